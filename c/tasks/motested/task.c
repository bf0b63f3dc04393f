// The limits, the parser and the descriptor.
#include "tasks/motested/motested.h"

static const Limit FRIENDS = {.name = "friends", .min = 1, .max = 100000, .floor = 1, .cap = 1000000};
const Limit MOTESTED_COORDINATE = {
    .name = "coordinate", .min = -10000, .max = 10000, .floor = -1000000000, .cap = 1000000000};

static void *motested_parse(Job *job) {
    Town *town = NEW(Town, 1);
    town->count = read_limited(job->in, &FRIENDS);
    expect_rows(job->in, town->count, AXES, 0);
    town->friends = NEW_UNSET(Crossing, town->count);
    read_many_limited(job->in, (int32_t *)town->friends, AXES * town->count, &MOTESTED_COORDINATE);
    return town;
}

const Task motested_task = {
    .id = "motested",
    .title = "Møtestedet",
    .limits = (const Limit *const[]){&FRIENDS, &MOTESTED_COORDINATE, NULL},
    .parse = motested_parse,
    .solve = motested_solve,
    .check = motested_check,
    .shrink = motested_shrink,
    .shapes = MOTESTED_SHAPES,
    .min_size = 1,
    .usual_size = 8,
    .max_size = 100000,
    .groups = MOTESTED_GROUPS,
};
