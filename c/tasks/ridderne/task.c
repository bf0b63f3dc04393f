// The limits, the parser and the descriptor.
#include "tasks/ridderne/ridderne.h"

static const Limit KNIGHTS = {.name = "knights", .min = 2, .max = 1000, .floor = 1, .cap = 10000, .min_inferred = true};
static const Limit KINDS = {.name = "kinds", .min = 1, .max = 99, .floor = 0, .cap = MOST_KINDS};
static const Limit ARMOUR = {
    .name = "armour", .min = 0, .max = 99, .floor = 0, .cap = 1000000000, .min_inferred = true, .max_inferred = true};

// Too few knights or kinds draw notices of their own, which say what that means for the answer.
static int32_t read_count(Reader *in, Limit limit) {
    limit.min = limit.floor;
    return read_limited(in, &limit);
}

NOINLINE static void read_knight(Reader *in, Ring *ring, RunFinder *finder, int32_t knight) {
    const int32_t count = read_count(in, KINDS);
    if (count == 0) notice(in, in->last, "empty_wardrobe", PARAMS({"knight", knight + 1}));
    const Spot first = spot_next(in);
    ring->wardrobes[knight] = (Wardrobe){count, NEW_UNSET(int32_t, count)};
    read_many_limited(in, ring->wardrobes[knight].kinds, count, &ARMOUR);
    const int32_t repeat = ridderne_extend_runs(finder, knight);
    if (repeat >= 0) notice(in, spot_after(first, repeat), "listed_twice", PARAMS({"knight", knight + 1}));
}

static void *ridderne_parse(Job *job) {
    Ring *ring = NEW(Ring, 1);
    ring->knight_count = read_count(job->in, KNIGHTS);
    if (ring->knight_count == 1) notice(job->in, job->in->last, "lone_knight", NULL);
    expect_rows(job->in, ring->knight_count, COUNTED_ROWS, 0);
    ring->wardrobes = NEW_UNSET(Wardrobe, ring->knight_count);
    ring->endings = NEW_UNSET(Endings, ring->knight_count + 1);
    ring->openings = NEW_UNSET(Opening, MOST_KINDS);

    RunFinder *finder = ridderne_begin_runs(ring);
    for (int32_t knight = 0; knight < ring->knight_count; knight++) read_knight(job->in, ring, finder, knight);
    ridderne_finish_runs(finder);
    return ring;
}

const Task ridderne_task = {
    .id = "ridderne",
    .title = "Riddernes problem",
    .seconds = 1,
    .megabytes = 64,
    .limits = (const Limit *const[]){&KNIGHTS, &KINDS, &ARMOUR, NULL},
    .parse = ridderne_parse,
    .solve = ridderne_solve,
    .check = ridderne_check,
    .shrink = ridderne_shrink,
    .shapes = RIDDERNE_SHAPES,
    .min_size = 2,
    .usual_size = 6,
    .max_size = 1000,
    .groups = RIDDERNE_GROUPS,
};
