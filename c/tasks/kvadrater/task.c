// The limits, the parser and the descriptor.
#include "tasks/kvadrater/kvadrater.h"

static const Limit ROWS = {.name = "rows", .min = 1, .max = 1000, .floor = 1, .cap = 10000};
static const Limit COLUMNS = {.name = "columns", .min = 1, .max = 1000, .floor = 1, .cap = 10000};
const Limit KVADRATER_MOVES = {.name = "moves", .min = 0, .max = 100, .floor = 0, .cap = 5000};

static void read_move(Reader *in, Game *game) {
    const Spot at = spot_next(in);
    const int32_t row = read_int(in, "row", 1, game->rows);
    const int32_t column = read_int(in, "column", 1, game->columns);
    const int32_t side = kvadrater_grow(game, row, column);
    if (side == 0)
        reject(in, at, "taken", PARAMS({"row", row}, {"column", column}, {"move", kvadrater_owner(game, row, column)}));
    game->moves[game->move_count++] = (Square){row, column, side};
}

static void *kvadrater_parse(Job *job) {
    Game *game = NEW(Game, 1);
    game->rows = read_limited(job->in, &ROWS);
    game->columns = read_limited(job->in, &COLUMNS);
    const int32_t move_count = read_limited(job->in, &KVADRATER_MOVES);
    expect_rows(job->in, move_count, 2, 0);
    game->moves = NEW_UNSET(Square, move_count);
    while (game->move_count < move_count) read_move(job->in, game);
    return game;
}

const Task kvadrater_task = {
    .id = "kvadrater",
    .title = "Kvadrater",
    .limits = (const Limit *const[]){&ROWS, &COLUMNS, &KVADRATER_MOVES, NULL},
    .parse = kvadrater_parse,
    .solve = kvadrater_solve,
    .check = kvadrater_check,
    .shrink = kvadrater_shrink,
    .shapes = KVADRATER_SHAPES,
    .min_size = 1,
    .usual_size = 12,
    .max_size = 1000,
    .groups = KVADRATER_GROUPS,
};
