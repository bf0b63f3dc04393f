// The solution to teach: a table of the square that each cell would give. O(H·W).
//
// A free cell gives a square one larger than the least of its neighbours above, to the right and diagonally between,
// so the table fills from the top right corner and needs only two rows at a time.
#include "lib/sampling.h"
#include "tasks/kvadrater/kvadrater.h"

enum { MOST_CELL_STEPS = 160, MOST_ROW_STEPS = 100, MOST_MOVE_STEPS = 100 };

typedef struct {
    const Game *game;
    Trace *cell_trace;     // NULL if the board is too large for a step per cell
    uint16_t *above, *row; // by column
    Square best;
} Table;

static void explain_moves(Trace *trace, const Game *game) {
    const int32_t group = max32(1, divide_up(game->move_count, MOST_MOVE_STEPS));
    for (int32_t first = 0; first < game->move_count; first += group) {
        const int32_t played = min32(first + group, game->move_count);
        const Square move = game->moves[played - 1];
        trace_step(trace, group == 1 ? "move" : "moves",
                   PARAMS({"first", first + 1}, {"played", played}, {"row", move.row}, {"column", move.column},
                          {"side", move.side}));
    }
    TRACE_ARRAY("moves", (const int32_t *)game->moves, 3 * game->move_count);
}

static void mark_free_cells(Table *table, int32_t row) {
    const Game *game = table->game;
    for (int32_t column = 1; column <= game->columns; column++) table->row[column] = true;
    for (int32_t i = 0; i < game->move_count; i++) {
        const Square played = game->moves[i];
        if (row >= played.row && row < played.row + played.side)
            memset(table->row + played.column, 0, sizeof *table->row * (size_t)played.side);
    }
}

NOINLINE static void fill_row(Table *table, int32_t row) {
    mark_free_cells(table, row);
    for (int32_t column = table->game->columns; column >= 1; column--) {
        if (!table->row[column]) continue;
        const int32_t up = table->above[column], right = table->row[column + 1], diagonal = table->above[column + 1];
        const int32_t side = 1 + min32(min32(up, diagonal), right);
        table->row[column] = (uint16_t)side;
        // Later cells are lower or further left, so they win ties.
        if (side >= table->best.side) table->best = (Square){row, column, side};
        if (table->cell_trace)
            trace_step(table->cell_trace, "cell",
                       PARAMS({"row", row}, {"column", column}, {"up", up}, {"right", right}, {"diagonal", diagonal},
                              {"side", side}, {"bestRow", table->best.row}, {"bestColumn", table->best.column},
                              {"bestSide", table->best.side}));
    }
}

static void keep_samples(const Table *table, const Sampling *sampling, int32_t row, uint16_t *sides) {
    const int32_t sample_row = sample_row_of(sampling, row - 1);
    for (int32_t i = 0; sample_row >= 0 && i < sampling->columns; i++)
        sides[sample_row * sampling->columns + i] = table->row[1 + sampling->left + i * sampling->stride];
}

void kvadrater_explain(Trace *trace, const Game *game) {
    const Sampling sampling = sample_grid(trace, game->rows, game->columns);
    uint16_t *sides = NEW(uint16_t, sampling.rows * sampling.columns);
    Table table = {.game = game, .above = NEW(uint16_t, game->columns + 2), .row = NEW(uint16_t, game->columns + 2)};
    if (game->rows * game->columns <= MOST_CELL_STEPS) table.cell_trace = trace;
    const int32_t band = divide_up(game->rows, MOST_ROW_STEPS);

    explain_moves(trace, game);
    for (int32_t row = game->rows; row >= 1; row--) {
        fill_row(&table, row);
        keep_samples(&table, &sampling, row, sides);
        if (!table.cell_trace && (row - 1) % band == 0)
            trace_step(trace, "rows",
                       PARAMS({"row", row}, {"from", min32(row + band - 1, game->rows)}, {"bestRow", table.best.row},
                              {"bestColumn", table.best.column}, {"bestSide", table.best.side}));
        uint16_t *filled = table.row;
        table.row = table.above;
        table.above = filled;
    }
    trace_step(trace, table.best.side > 0 ? "best" : "full",
               PARAMS({"bestRow", table.best.row}, {"bestColumn", table.best.column}, {"bestSide", table.best.side}));
    TRACE_ARRAY("sides", sides, sampling.rows * sampling.columns);
}
