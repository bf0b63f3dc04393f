// Says what is wrong with a move.
#include "tasks/kvadrater/kvadrater.h"

COLD int32_t kvadrater_owner(const Game *game, int32_t row, int32_t column) {
    for (int32_t i = 0; i < game->move_count; i++) {
        const Square played = game->moves[i];
        if (row >= played.row && row < played.row + played.side && column >= played.column &&
            column < played.column + played.side)
            return i + 1;
    }
    return 0;
}

COLD void kvadrater_check(Reader *answer, const void *instance) {
    const Game *game = instance;
    const Square best = game->best;
    skip_space(answer);
    const Spot at = spot_next(answer);
    if (reader_ahead(answer, 1) > 0 && (*answer->cursor == 'g' || *answer->cursor == 'G')) {
        if (best.side > 0) reject(answer, at, "not_over", PARAMS({"row", best.row}, {"column", best.column}));
        return;
    }
    if (best.side == 0) reject(answer, at, "is_over", NULL);

    const int32_t row = read_int(answer, "row", 1, game->rows);
    const int32_t column = read_int(answer, "column", 1, game->columns);
    const int32_t claimed = read_int(answer, "side", 0, INT32_MAX);
    const int32_t side = kvadrater_grow(game, row, column);
    const Param *params = PARAMS({"row", row}, {"column", column}, {"side", side}, {"claimed", claimed},
                                 {"best", best.side}, {"move", kvadrater_owner(game, row, column)});
    if (side == 0) reject(answer, at, "taken", params);
    if (side < best.side) reject(answer, at, "smaller", params);
    if (side != claimed) reject(answer, answer->last, "wrong_side", params);
    if (row != best.row || column != best.column) reject(answer, at, "tie", params);
}
