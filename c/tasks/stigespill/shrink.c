#include "tasks/stigespill/stigespill.h"

COLD void stigespill_write(Writer *out, const Race *race) {
    const Board *board = &race->board;
    WRITE_LINE(out, board->ladder_count, race->throw_count);
    for (int32_t i = 0; i < board->ladder_count; i++) WRITE_LINE(out, board->ladders[i].from, board->ladders[i].to);
    for (int32_t i = 0; i < race->throw_count; i++) WRITE_LINE(out, race->throws[i]);
}

// The way to the goal is long. This puts one round in place of the first `skipped` throws, with a new ladder for each
// player to where he then stood. Ladders in the way of the new ones go.
COLD static void take_shortcut(Race *race, int32_t skipped) {
    const Outcome then = stigespill_play(race, skipped);
    const Board old = race->board;
    stigespill_clear(&race->board);
    race->throws += skipped - 2;
    race->throw_count -= skipped - 2;
    for (int32_t player = MARTIN; player <= LISE; player++) {
        const bool together = then.squares[MARTIN] == then.squares[LISE];
        race->throws[player] = together ? 1 : 1 + player;
        if (player == MARTIN || !together)
            stigespill_add(&race->board, (Ladder){START + race->throws[player], then.squares[player]});
    }
    for (const Ladder *ladder = old.ladders; ladder < old.ladders + old.ladder_count; ladder++)
        if (min32(ladder->from, ladder->to) > START + 2 && ladder->to != then.squares[MARTIN] &&
            ladder->to != then.squares[LISE])
            stigespill_add(&race->board, *ladder);
}

COLD void stigespill_shrink(Writer *out, Shrinker *shrinker, void *instance) {
    Race *race = instance;
    Board *board = &race->board;
    shrink_list(shrinker, race->throws, &race->throw_count, sizeof *race->throws);
    for (int32_t skipped = (race->throw_count - 1) / 2 * 2; skipped >= 4 && !shrinker_is_done(shrinker); skipped -= 2)
        if (shrink_turn(shrinker)) take_shortcut(race, skipped);
    shrink_list(shrinker, board->ladders, &board->ladder_count, sizeof(Ladder));
    for (int32_t i = 0; i < race->throw_count; i++) shrink_number(shrinker, &race->throws[i], 1);
    for (int32_t i = 0; i < board->ladder_count; i++) shrink_number(shrinker, &board->ladders[i].to, START);
    stigespill_write(out, race);
}
