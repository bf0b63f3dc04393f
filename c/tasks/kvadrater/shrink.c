#include "tasks/kvadrater/kvadrater.h"

COLD void kvadrater_write(Writer *out, const Game *game) {
    WRITE_LINE(out, game->rows, game->columns, game->move_count);
    for (int32_t i = 0; i < game->move_count; i++) WRITE_LINE(out, game->moves[i].row, game->moves[i].column);
}

COLD static int32_t close_gap(int32_t place, int32_t first, int32_t removed) {
    return place > first ? max32(first + 1, place - removed) : place;
}

COLD void kvadrater_shrink(Writer *out, Shrinker *shrinker, void *instance) {
    Game *game = instance;
    int32_t first, removed;
    shrink_list(shrinker, game->moves, &game->move_count, sizeof(Square));
    if (shrink_range(shrinker, game->rows, &first, &removed)) {
        game->rows -= removed;
        for (int32_t i = 0; i < game->move_count; i++)
            game->moves[i].row = close_gap(game->moves[i].row, first, removed);
    }
    if (shrink_range(shrinker, game->columns, &first, &removed)) {
        game->columns -= removed;
        for (int32_t i = 0; i < game->move_count; i++)
            game->moves[i].column = close_gap(game->moves[i].column, first, removed);
    }
    for (int32_t i = 0; i < game->move_count; i++) {
        shrink_number(shrinker, &game->moves[i].row, 1);
        shrink_number(shrinker, &game->moves[i].column, 1);
    }
    kvadrater_write(out, game);
}
