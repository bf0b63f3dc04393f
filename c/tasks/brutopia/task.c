// The limits, the parser and the descriptor.
#include "tasks/brutopia/brutopia.h"

enum { TRIP_BATCH = 2048 };

const Limit BRUTOPIA_STATIONS = {
    .name = "stations", .min = 1, .max = 1000000000, .floor = 1, .cap = 2000000000, .max_inferred = true};
const Limit BRUTOPIA_FRIENDS = {
    .name = "friends", .min = 0, .max = 1000000, .floor = 0, .cap = 10000000, .max_inferred = true};

COLD _Noreturn static void reject_backwards(Reader *in, Spot start, const Trip *trips, int32_t first) {
    int32_t i = 0;
    while (trips[i].from < trips[i].to) i++;
    reject(in, spot_after(start, 2 * i + 1), "backwards",
           PARAMS({"friend", first + i + 1}, {"from", trips[i].from}, {"to", trips[i].to}));
}

NOINLINE static void read_trips(Reader *in, Train *train, int32_t first, int32_t count, Trip *trips) {
    const Spot start = spot_next(in);
    read_many(in, (int32_t *)trips, 2 * count, "station", 0, train->stations - 1);
    int32_t *restrict on = train->on + first, *restrict off = train->off + first;
    int32_t shortest = 1;
    for (int32_t i = 0; i < count; i++) {
        on[i] = trips[i].from;
        off[i] = trips[i].to;
        shortest = min32(shortest, off[i] - on[i]);
    }
    if (shortest < 1) reject_backwards(in, start, trips, first);
}

static void *brutopia_parse(Job *job) {
    Train *train = NEW(Train, 1);
    train->stations = read_limited(job->in, &BRUTOPIA_STATIONS);
    train->count = read_limited(job->in, &BRUTOPIA_FRIENDS);
    expect_rows(job->in, train->count, 2, 0);
    train->on = NEW_UNSET(int32_t, train->count);
    train->off = NEW_UNSET(int32_t, train->count);
    if (job->trace || job->shrinking) train->trips = NEW_UNSET(Trip, train->count);
    Trip *batch = NEW_UNSET(Trip, TRIP_BATCH);
    for (int32_t first = 0; first < train->count; first += TRIP_BATCH)
        read_trips(job->in, train, first, min32(TRIP_BATCH, train->count - first),
                   train->trips ? train->trips + first : batch);
    return train;
}

const Task brutopia_task = {
    .id = "brutopia",
    .title = "Brutopia statsbaner",
    .seconds = 3,
    .megabytes = 64,
    .limits = (const Limit *const[]){&BRUTOPIA_STATIONS, &BRUTOPIA_FRIENDS, NULL},
    .parse = brutopia_parse,
    .solve = brutopia_solve,
    .check = brutopia_check,
    .shrink = brutopia_shrink,
    .shapes = BRUTOPIA_SHAPES,
    .min_size = 0,
    .usual_size = 10,
    .max_size = 1000000,
    .groups = BRUTOPIA_GROUPS,
};
