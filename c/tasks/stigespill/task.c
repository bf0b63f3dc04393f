// The limits, the parser and the descriptor.
#include "core/simd.h"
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

static void read_ladder(Reader *in, Board *board, bool *touched) {
    const Spot at = spot_next(in);
    const int32_t from = read_int(in, "from", START, GOAL - 1);
    const Ladder ladder = {from, read_int(in, "to", START, GOAL)};
    if (touched[from] || touched[ladder.to])
        for (int32_t i = 0; i < board->ladder_count; i++) compare_ladders(in, at, ladder, board->ladders[i]);
    if (ladder.to == from) notice(in, spot_after(at, 1), "goes_nowhere", PARAMS({"from", from}));
    touched[from] = touched[ladder.to] = true;
    stigespill_add(board, ladder);
}

// Eight at a time, for as long as each stands alone on its line. Returns how many it has read.
NOINLINE static int32_t read_plain_throws(Reader *in, int32_t *throws, int32_t count) {
    reader_ahead(in, 17);
    int32_t done = 0;
    const uint8_t *text = in->cursor;
    for (; done + 8 <= count && text[16] == '\n'; done += 8, text += 16) { // the spaces after the chunk end the loop
        const u16x8 lines = (u16x8)simd_load(text), pips = (lines >> 8) - '0';
        if (simd_any((u8x16)(((lines & 0xFF) != '\n') | (pips - 1 >= (uint16_t)DIE_FACES)))) break;
        simd_store(throws + done, (u8x16)__builtin_shufflevector(pips, (u16x8){0}, 0, 8, 1, 9, 2, 10, 3, 11));
        simd_store(throws + done + 4, (u8x16)__builtin_shufflevector(pips, (u16x8){0}, 4, 12, 5, 13, 6, 14, 7, 15));
    }
    in->cursor = text;
    return done;
}

static void *stigespill_parse(Job *job) {
    Race *race = NEW(Race, 1);
    const int32_t ladder_count = read_limited(job->in, &LADDERS);
    race->throw_count = read_limited(job->in, &THROWS);
    expect_rows(job->in, ladder_count, 2, race->throw_count);
    bool touched[GOAL + 1] = {false};
    stigespill_clear(&race->board);
    while (race->board.ladder_count < ladder_count) read_ladder(job->in, &race->board, touched);
    race->throws = NEW_UNSET(int32_t, race->throw_count);
    int32_t done = 0;
    for (int32_t more = 1; more > 0; done += more)
        more = read_plain_throws(job->in, race->throws + done, race->throw_count - done);
    read_many(job->in, race->throws + done, race->throw_count - done, "throw", 1, DIE_FACES);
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
