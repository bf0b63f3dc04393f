// The median of the x's and the median of the y's. O(N).
//
// A walk is its x part plus its y part, so each axis can be settled alone. Moving the meeting one street up an axis
// saves a block for each friend ahead and costs one for each of the others. That pays until at least half of the
// friends are no longer ahead, which is at the lower median.
//
// The median needs no sorting. Cut the range into buckets, count the friends in each, and go on in the bucket that
// holds the middle one (radix select). On the contest's grid each street gets a bucket, so one round is enough.
#include "tasks/motested/motested.h"

enum { MOST_BUCKETS = 1 << 15 };

// Both ends are included.
typedef struct {
    int32_t low, high;
} Range;

NOINLINE int32_t *motested_along(const Town *town, int32_t axis) {
    int32_t *streets = NEW_UNSET(int32_t, town->count);
    for (int32_t i = 0, count = town->count; i < count; i++) streets[i] = town->friends[i].on[axis];
    return streets;
}

NOINLINE static Range range_of(const int32_t *streets, int32_t count) {
    Range range = {INT32_MAX, INT32_MIN};
    for (int32_t i = 0; i < count; i++) range = (Range){min32(range.low, streets[i]), max32(range.high, streets[i])};
    return range;
}

// A bucket is 2^shift streets wide.
NOINLINE static int32_t *count_in_buckets(const int32_t *streets, int32_t count, Range range, int32_t shift) {
    int32_t *sizes = NEW(int32_t, ((range.high - range.low) >> shift) + 1);
    for (int32_t i = 0; i < count; i++)
        if (streets[i] >= range.low && streets[i] <= range.high) sizes[(streets[i] - range.low) >> shift]++;
    return sizes;
}

static int32_t lower_median(const int32_t *streets, int32_t count) {
    Range range = range_of(streets, count);
    int32_t rank = (count - 1) / 2; // how many in the range come before the median
    while (range.low < range.high) {
        int32_t shift = 0, bucket = 0;
        while ((range.high - range.low) >> shift >= MOST_BUCKETS) shift++;
        const int32_t *sizes = count_in_buckets(streets, count, range, shift);
        while (rank >= sizes[bucket]) rank -= sizes[bucket++];
        range.low += bucket << shift;
        range.high = range.low + (1 << shift) - 1;
    }
    return range.low;
}

void motested_solve(Job *job, void *instance) {
    Town *town = instance;
    for (int32_t axis = 0; axis < AXES; axis++)
        town->best.on[axis] = lower_median(motested_along(town, axis), town->count);
    write_row(job->out, town->best.on, AXES);
    if (job->trace) motested_explain(job->trace, town);
}
