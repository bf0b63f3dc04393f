// The largest free square, without looking at a single cell. O(M²) for M moves, whatever the board's size.
//
// The best square cannot slide down, as ties go to the lowest row, so it rests on the floor or on a played square.
// Seen from such a row, the free space above is a histogram whose bars change only at the sides of played squares,
// and the largest square under a histogram takes one pass with a stack.
#include "tasks/kvadrater/kvadrater.h"

typedef struct {
    int32_t column, height;
} Bar;

// The board cut into strips at the sides of the played squares. Strip i runs from edges[i] up to edges[i + 1].
typedef struct {
    int32_t count;
    int32_t *edges;
    int32_t *strip_at; // by the column where it begins
    int32_t *ceilings; // per strip, the lowest row that is blocked, seen from the current row
    Bar *stack;
} Strips;

static int32_t top_of(Square square) { return square.row + square.side; }

int32_t kvadrater_grow(const Game *game, int32_t row, int32_t column) {
    int32_t side = min32(game->rows - row, game->columns - column) + 1;
    for (int32_t i = 0; i < game->move_count; i++) {
        const Square played = game->moves[i];
        const bool in_the_way = (top_of(played) > row) & (played.column + played.side > column);
        side = min32(side, in_the_way ? max32(played.row - row, played.column - column) : side);
    }
    return max32(side, 0);
}

static Strips cut_into_strips(const Game *game) {
    const int32_t most = 2 * game->move_count + 2;
    Strips strips = {-1, NEW(int32_t, most), NEW(int32_t, game->columns + 2), NEW(int32_t, most), NEW(Bar, most)};
    strips.strip_at[1] = strips.strip_at[game->columns + 1] = true;
    for (int32_t i = 0; i < game->move_count; i++) {
        const Square played = game->moves[i];
        strips.strip_at[played.column] = strips.strip_at[played.column + played.side] = true;
    }
    for (int32_t column = 1; column <= game->columns + 1; column++) {
        if (!strips.strip_at[column]) continue;
        strips.strip_at[column] = ++strips.count;
        strips.edges[strips.count] = column;
    }
    // The ceiling after the last strip stays 0, a wall that empties the stack.
    for (int32_t i = 0; i < strips.count; i++) strips.ceilings[i] = game->rows + 1;
    return strips;
}

static Square *sort_by_top(const Game *game) {
    Square *sorted = NEW_UNSET(Square, game->move_count);
    for (int32_t i = 0; i < game->move_count; i++) {
        int32_t place = i;
        for (; place > 0 && top_of(sorted[place - 1]) < top_of(game->moves[i]); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = game->moves[i];
    }
    return sorted;
}

static bool beats(Square a, Square b) {
    if (a.side != b.side) return a.side > b.side;
    return a.row != b.row ? a.row < b.row : a.column < b.column;
}

// The stack holds bars of rising height. A lower bar ends those above it, and each of them is then as wide as it gets.
NOINLINE static Square best_on_row(const Strips *strips, int32_t row, Square best) {
    int32_t depth = 0;
    for (int32_t i = 0; i <= strips->count; i++) {
        Bar bar = {strips->edges[i], strips->ceilings[i] - row};
        while (depth > 0 && strips->stack[depth - 1].height >= bar.height) {
            const Bar ended = strips->stack[--depth];
            const Square square = {row, ended.column, min32(ended.height, strips->edges[i] - ended.column)};
            if (beats(square, best)) best = square;
            bar.column = ended.column;
        }
        if (bar.height >= max32(best.side, 1)) strips->stack[depth++] = bar;
    }
    return best;
}

static Square find_best(const Game *game) {
    Strips strips = cut_into_strips(game);
    const Square *highest_first = sort_by_top(game);
    Square best = {0, 0, 0};
    for (int32_t i = 0; i < game->move_count; i++) {
        const Square played = highest_first[i];
        if (i == 0 || top_of(played) != top_of(highest_first[i - 1])) best = best_on_row(&strips, top_of(played), best);
        const int32_t past = strips.strip_at[played.column + played.side];
        for (int32_t strip = strips.strip_at[played.column]; strip < past; strip++) strips.ceilings[strip] = played.row;
    }
    return best_on_row(&strips, 1, best);
}

void kvadrater_solve(Job *job, void *instance) {
    Game *game = instance;
    game->best = find_best(game);
    if (game->best.side > 0)
        WRITE_LINE(job->out, game->best.row, game->best.column, game->best.side);
    else
        write_text(job->out, "game over\n");
    if (job->trace) kvadrater_explain(job->trace, game);
}
