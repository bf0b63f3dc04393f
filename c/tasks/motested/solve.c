// The median of the x's and the median of the y's. O(N + C) on a grid of C streets each way.
//
// A walk is its x part plus its y part, so each axis can be settled alone. Moving the meeting one street up an axis
// saves a block for each friend ahead and costs one for each of the others. That pays until at least half of the
// friends are no longer ahead, so we count the friends on each street and stop at the first where that is so.
#include "lib/sort.h"
#include "tasks/motested/motested.h"

enum { COUNT_SLICE = 1 << 12 };

static void count_friend(Crossing place, int32_t *on_x, int32_t *on_y) {
    on_x[place.on[AXIS_X]]++;
    on_y[place.on[AXIS_Y]]++;
}

NOINLINE static void count_friends(const Crossing *friends, int32_t count, int32_t *on_x, int32_t *on_y) {
    // From both ends at once: in sorted input, neighbours would have to wait for each other at the same counter.
    const Crossing *first = friends, *last = friends + count - 1;
    for (; first < last; first++, last--) {
        count_friend(*first, on_x, on_y);
        count_friend(*last, on_x, on_y);
    }
    if (first == last) count_friend(*first, on_x, on_y);
}

// A count for each street, indexed by its coordinate.
static int32_t *empty_streets(void) {
    return NEW(int32_t, MOTESTED_COORDINATE.max - MOTESTED_COORDINATE.min + 1) - MOTESTED_COORDINATE.min;
}

static int32_t middle_street(const int32_t *friends_on, int32_t count) {
    int32_t street = MOTESTED_COORDINATE.min;
    for (int32_t passed = friends_on[street]; 2 * passed < count;) passed += friends_on[++street];
    return street;
}

static Crossing medians_by_counting(const Town *town) {
    int32_t *on_x = empty_streets(), *on_y = empty_streets();
    for (int32_t i = 0; i < town->count; i += COUNT_SLICE)
        count_friends(town->friends + i, min32(COUNT_SLICE, town->count - i), on_x, on_y);
    return (Crossing){{middle_street(on_x, town->count), middle_street(on_y, town->count)}};
}

COLD int32_t *motested_along(const Town *town, int32_t axis) {
    int32_t *coordinates = NEW_UNSET(int32_t, town->count);
    for (int32_t i = 0; i < town->count; i++) coordinates[i] = town->friends[i].on[axis];
    return coordinates;
}

// Past the contest's grid there may be too many streets to count on.
COLD static Crossing medians_by_sorting(const Town *town) {
    Crossing medians;
    for (int32_t axis = 0; axis < AXES; axis++) {
        int32_t *coordinates = motested_along(town, axis);
        sort_numbers(coordinates, town->count, NEW_UNSET(int32_t, town->count));
        medians.on[axis] = coordinates[(town->count - 1) / 2];
    }
    return medians;
}

void motested_solve(Job *job, void *instance) {
    Town *town = instance;
    if (!motested_guess(town, &town->best))
        town->best = town->far_flung ? medians_by_sorting(town) : medians_by_counting(town);
    write_row(job->out, town->best.on, AXES);
    if (job->trace) motested_explain(job->trace, town);
}
