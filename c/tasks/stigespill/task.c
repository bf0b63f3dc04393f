// The limits, the parser and the descriptor.
#include "tasks/stigespill/stigespill.h"

static const Limit LADDERS = {.name = "ladders", .min = 0, .max = 49, .floor = 0, .cap = 500};
static const Limit THROWS = {.name = "throws", .min = 0, .max = 1999, .floor = 0, .cap = 1000000, .max_inferred = true};

COLD static void compare_ladders(Reader *in, Spot at, Ladder ladder, Ladder earlier) {
    const Param *params =
        PARAMS({"from", ladder.from}, {"to", ladder.to}, {"otherFrom", earlier.from}, {"otherTo", earlier.to});
    if (ladder.from == earlier.from) reject(in, at, "same_start", params);
    if (ladder.from == earlier.to) reject(in, at, "starts_on_end", params);
    if (ladder.to == earlier.from) reject(in, spot_after(at, 1), "ends_on_start", params);
    if (ladder.to == earlier.to) notice(in, spot_after(at, 1), "same_end", params);
}

static void read_ladder(Reader *in, Board *board) {
    const Spot at = spot_next(in);
    const int32_t from = read_int(in, "from", START, GOAL - 1);
    const Ladder ladder = {from, read_int(in, "to", START, GOAL)};
    for (int32_t i = 0; i < board->ladder_count; i++) compare_ladders(in, at, ladder, board->ladders[i]);
    if (ladder.to == from) notice(in, spot_after(at, 1), "goes_nowhere", PARAMS({"from", from}));
    stigespill_add(board, ladder);
}

static void *stigespill_parse(Job *job) {
    Race *race = NEW(Race, 1);
    const int32_t ladder_count = read_limited(job->in, &LADDERS);
    race->throw_count = read_limited(job->in, &THROWS);
    expect_rows(job->in, ladder_count, 2, race->throw_count);
    stigespill_clear(&race->board);
    while (race->board.ladder_count < ladder_count) read_ladder(job->in, &race->board);
    race->throws = NEW_UNSET(int32_t, race->throw_count);
    read_many(job->in, race->throws, race->throw_count, "throw", 1, DIE_FACES);
    return race;
}

const Task stigespill_task = {
    .id = "stigespill",
    .title = "Stigespill",
    .seconds = 1,
    .megabytes = 64,
    .limits = (const Limit *const[]){&LADDERS, &THROWS, NULL},
    .parse = stigespill_parse,
    .solve = stigespill_solve,
    .check = stigespill_check,
    .shrink = stigespill_shrink,
    .shapes = STIGESPILL_SHAPES,
    .min_size = 0,
    .usual_size = 32,
    .max_size = 1999,
    .groups = STIGESPILL_GROUPS,
};
