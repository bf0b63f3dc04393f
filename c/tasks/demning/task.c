// The limits, the rules for the dam and the edge, and the descriptor.
#include "tasks/demning/demning.h"

static const Limit ROWS = {.name = "rows", .min = 3, .max = 10000, .floor = 1, .cap = 20000};
static const Limit COLUMNS = {.name = "columns", .min = 3, .max = 10000, .floor = 1, .cap = 20000};
static const Limit LEVEL = {.name = "level", .min = 1, .max = 9, .floor = 1, .cap = 9};

// A number that fits only the other side is let through for now, as the map may show that the two are swapped.
COLD static int32_t read_coordinate(Reader *in, const char *field, int32_t side, int32_t other_side) {
    skip_space(in);
    reader_ahead(in, 8);
    int32_t value = 0;
    for (int32_t i = 0; i < 6 && is_digit(in->cursor[i]); i++) value = 10 * value + (in->cursor[i] - '0');
    return read_int(in, field, 0, (value >= side && value < other_side ? other_side : side) - 1);
}

static bool on_edge(Heading head, Location at) {
    return at.row == 0 || at.column == 0 || at.row == head.rows - 1 || at.column == head.columns - 1;
}

static bool is_low(const Valley *valley, Location at) {
    if (!demning_on_map(valley->head, at)) return false;
    return valley->low[demning_tile_at(valley, at)].lanes[tile_lane(at.row)] >> at.column % TILE & 1;
}

COLD static void check_dam(const Valley *valley, Spot at) {
    const Heading head = valley->head;
    const Location dam = head.dam, swapped = {dam.column, dam.row};
    const bool on_map = demning_on_map(head, dam), low = is_low(valley, dam);
    if (low && on_edge(head, dam)) return;
    const int32_t height = on_map ? demning_read_again(valley, dam.row, 0, valley->across)[dam.column] - '0' : 0;
    const Param *params =
        PARAMS({"row", dam.row}, {"column", dam.column}, {"height", height}, {"level", head.level}, {"rows", head.rows},
               {"columns", head.columns}, {"lastRow", head.rows - 1}, {"lastColumn", head.columns - 1},
               {"swapped", is_low(valley, swapped) && on_edge(head, swapped)});
    if (!low && was_noticed(valley->in, "sizes_swapped", NULL)) reject(valley->in, (Spot){0}, "sizes_swapped", params);
    if (!on_map) reject(valley->in, spot_after(at, dam.row < head.rows), "dam_outside", params);
    if (!low) reject(valley->in, at, "dam_too_high", params);
    notice(valley->in, at, "dam_inland", params);
}

COLD static void check_edge(const Valley *valley) {
    const Heading head = valley->head;
    for (Location at = {0, 0}; at.row < head.rows; at.row++) {
        const int32_t leap = at.row == 0 || at.row == head.rows - 1 ? 1 : max32(head.columns - 1, 1);
        for (at.column = 0; at.column < head.columns; at.column += leap) {
            if (!is_low(valley, at) || (at.row == head.dam.row && at.column == head.dam.column)) continue;
            notice(valley->in, demning_spot_of(valley, at), "low_edge",
                   PARAMS({"row", at.row}, {"column", at.column}, {"level", head.level}));
            return;
        }
    }
}

COLD static void *demning_parse(Job *job) {
    Reader *in = job->in;
    Valley *valley = NEW(Valley, 1);
    Heading *head = &valley->head;
    valley->in = in;
    head->rows = read_limited(in, &ROWS);
    head->columns = read_limited(in, &COLUMNS);
    const Spot dam_at = spot_next(in);
    head->dam.row = read_coordinate(in, "damRow", head->rows, head->columns);
    head->dam.column = read_coordinate(in, "damColumn", head->columns, head->rows);
    head->level = read_limited(in, &LEVEL);
    demning_read_map(valley);

    const uint32_t end = reader_offset(in);
    check_dam(valley, dam_at);
    check_edge(valley);
    reader_seek(in, end);
    return valley;
}

const Task demning_task = {
    .id = "demning",
    .title = "Demningen",
    .limits = (const Limit *const[]){&ROWS, &COLUMNS, &LEVEL, NULL},
    .parse = demning_parse,
    .solve = demning_solve,
    .check = demning_check,
    .shrink = demning_shrink,
    .shapes = DEMNING_SHAPES,
    .min_size = 3,
    .usual_size = 18,
    .max_size = 10000,
    .groups = DEMNING_GROUPS,
};
