// The limits, the parser and the descriptor.
#include "tasks/fjellklatring/fjellklatring.h"

static const Limit ROWS = {.name = "rows", .min = 1, .max = 500, .floor = 1, .cap = 5000, .max_inferred = true};
static const Limit COLUMNS = {.name = "columns", .min = 1, .max = 500, .floor = 1, .cap = 5000, .max_inferred = true};
static const Limit CELLS = {.name = "cells", .min = 1, .max = 250000, .floor = 1, .cap = 3000000, .max_inferred = true};
const Limit FJELLKLATRING_HEIGHT = {.name = "height", .min = 0, .max = 1000000000, .floor = 0, .cap = 2000000000};

// The list of sights is written over the flags, as it never gets ahead of them.
NOINLINE static void read_sights(Reader *in, Mountains *map) {
    const Spot start = spot_next(in);
    int32_t *flags = NEW_UNSET(int32_t, map->cells), count = 0;
    read_many(in, flags, map->cells, "flag", 0, 1);
    for (int32_t cell = 0, cells = map->cells; cell < cells; cell++) {
        const int32_t flag = flags[cell];
        flags[count] = cell;
        count += flag;
    }
    if (count == 0) notice(in, start, "no_sight", NULL);
    map->sights = flags;
    map->sight_count = count;
}

static void *fjellklatring_parse(Job *job) {
    Mountains *map = NEW(Mountains, 1);
    map->rows = read_limited(job->in, &ROWS);
    map->columns = read_limited(job->in, &COLUMNS);
    map->cells = map->rows * map->columns;
    // Below the cap, the rows or the columns have drawn the notice already.
    if (map->cells > CELLS.cap) hold_to_limit(job->in, job->in->last, &CELLS, map->cells);
    expect_rows(job->in, 2 * map->rows, map->columns, 0);

    const int32_t before = map->columns + HEIGHTS_MARGIN;
    map->heights = NEW_UNSET(int32_t, before + map->cells + HEIGHTS_MARGIN) + before;
    memset(map->heights - before, 0, sizeof(int32_t) * (size_t)before);
    memset(map->heights + map->cells, 0, sizeof(int32_t) * HEIGHTS_MARGIN);
    read_many_limited(job->in, map->heights, map->cells, &FJELLKLATRING_HEIGHT);
    read_sights(job->in, map);
    return map;
}

const Task fjellklatring_task = {
    .id = "fjellklatring",
    .title = "Fjellklatring",
    .seconds = 3,
    .megabytes = 64,
    .limits = (const Limit *const[]){&ROWS, &COLUMNS, &CELLS, &FJELLKLATRING_HEIGHT, NULL},
    .parse = fjellklatring_parse,
    .solve = fjellklatring_solve,
    .check = fjellklatring_check,
    .shrink = fjellklatring_shrink,
    .shapes = FJELLKLATRING_SHAPES,
    .min_size = 1,
    .usual_size = 12,
    .max_size = 500,
    .groups = FJELLKLATRING_GROUPS,
};
