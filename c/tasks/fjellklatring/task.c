// The limits, the parser and the descriptor.
#include "core/simd.h"
#include "tasks/fjellklatring/fjellklatring.h"

static const Limit ROWS = {.name = "rows", .min = 1, .max = 500, .floor = 1, .cap = 5000, .max_inferred = true};
static const Limit COLUMNS = {.name = "columns", .min = 1, .max = 500, .floor = 1, .cap = 5000, .max_inferred = true};
static const Limit CELLS = {.name = "cells", .min = 1, .max = 250000, .floor = 1, .cap = 3000000, .max_inferred = true};
const Limit FJELLKLATRING_HEIGHT = {.name = "height", .min = 0, .max = 1000000000, .floor = 0, .cap = 2000000000};

// Takes flags eight at a time while each is one digit after one space or line break. Returns the next cell to read.
NOINLINE static int32_t read_plain_flags(Reader *in, Mountains *map, int32_t cell) {
    const int32_t stop = cell + min32(map->cells - cell, (reader_ahead(in, 64) - 1) / 2);
    const uint8_t *text = in->cursor;
    int32_t *sight = map->sights + map->sight_count;
    for (; cell + 8 <= stop; cell += 8, text += 16) {
        const u16x8 pairs = (u16x8)simd_load(text), as_ones = pairs | 1 << 8;
        const i16x8 plain =
            (as_ones == ('1' << 8 | ' ')) | (as_ones == ('1' << 8 | '\n')) | (as_ones == ('1' << 8 | '\t'));
        if (simd_any((u8x16)~plain) || (text[16] != ' ' && (uint8_t)(text[16] - '\t') > '\r' - '\t')) break;
        for (uint32_t ones = simd_bits((i8x16)pairs == '1'); ones; ones &= ones - 1)
            *sight++ = cell + lowest_bit(ones) / 2;
    }
    in->cursor = text;
    map->sight_count = (int32_t)(sight - map->sights);
    return cell;
}

static void read_flags(Reader *in, Mountains *map) {
    int32_t flags[256], batch = 4;
    for (int32_t cell = 0; cell < map->cells;) {
        // What the fast way leaves is read the usual way, in larger batches the less the fast way gets done.
        const int32_t reached = read_plain_flags(in, map, cell);
        batch = reached > cell ? 8 : min32(2 * batch, COUNT(flags));
        const int32_t count = min32(batch, map->cells - reached);
        read_many(in, flags, count, "flag", 0, 1);
        for (int32_t i = 0; i < count; i++)
            if (flags[i]) map->sights[map->sight_count++] = reached + i;
        cell = reached + count;
    }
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
    map->sights = NEW_UNSET(int32_t, map->cells);
    const Spot flags_at = spot_next(job->in);
    read_flags(job->in, map);
    if (map->sight_count == 0) notice(job->in, flags_at, "no_sight", NULL);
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
