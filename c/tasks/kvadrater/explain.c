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
    uint16_t *owners;      // by column, the number of the move that took the cell in this row, or 0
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

static void find_owners(Table *table, int32_t row) {
    const Game *game = table->game;
    memset(table->owners + 1, 0, sizeof *table->owners * (size_t)game->columns);
    for (int32_t i = 0; i < game->move_count; i++) {
        const Square played = game->moves[i];
        if (row < played.row || row >= played.row + played.side) continue;
        for (int32_t step = 0; step < played.side; step++) table->owners[played.column + step] = (uint16_t)(i + 1);
    }
}

NOINLINE static void fill_row(Table *table, int32_t row) {
    find_owners(table, row);
    for (int32_t column = table->game->columns; column >= 1; column--) {
        table->row[column] = 0;
        if (table->owners[column]) continue;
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

static void keep_samples(const uint16_t *by_column, const Sampling *sampling, int32_t row, uint16_t *samples) {
    const int32_t sample_row = sample_row_of(sampling, row - 1);
    for (int32_t i = 0; sample_row >= 0 && i < sampling->columns; i++)
        samples[sample_row * sampling->columns + i] = by_column[1 + sampling->left + i * sampling->stride];
}

void kvadrater_explain(Trace *trace, const Game *game) {
    const Sampling sampling = sample_grid(trace, game->rows, game->columns);
    const int32_t samples = sampling.rows * sampling.columns, width = game->columns + 2;
    uint16_t *sides = NEW(uint16_t, samples), *owners = NEW(uint16_t, samples);
    Table table = {
        .game = game, .above = NEW(uint16_t, width), .row = NEW(uint16_t, width), .owners = NEW(uint16_t, width)};
    if (game->rows * game->columns <= MOST_CELL_STEPS) table.cell_trace = trace;
    const int32_t band = divide_up(game->rows, MOST_ROW_STEPS);

    explain_moves(trace, game);
    for (int32_t row = game->rows; row >= 1; row--) {
        fill_row(&table, row);
        keep_samples(table.row, &sampling, row, sides);
        keep_samples(table.owners, &sampling, row, owners);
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
    TRACE_ARRAY("sides", sides, samples);
    TRACE_ARRAY("owners", owners, samples);
}
