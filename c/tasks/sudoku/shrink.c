// A smaller puzzle has fewer empty cells. They are filled from a solution, so one that was unique stays so.
#include "tasks/sudoku/sudoku.h"

COLD static void fill_some_cells(Shrinker *shrinker, Grid *grid) {
    uint8_t empty[CELLS];
    int32_t count = 0, first, filled;
    for (int32_t cell = 0; cell < CELLS; cell++)
        if (grid->digits[cell] == 0) empty[count++] = cell;
    if (!shrink_range(shrinker, count, &first, &filled)) return;
    Completions found;
    sudoku_search(grid, 1, &found);
    for (int32_t i = first; found.count > 0 && i < first + filled; i++)
        grid->digits[empty[i]] = found.grids[0].digits[empty[i]];
}

COLD void sudoku_shrink(Writer *out, Shrinker *shrinker, void *instance) {
    Puzzles *puzzles = instance;
    if (shrinker_is_done(shrinker))
        puzzles->count = 1; // only normalizing, and the contest's layout has room for one puzzle
    else if (puzzles->count > 1)
        shrink_list(shrinker, puzzles->grids, &puzzles->count, sizeof(Grid));
    else
        fill_some_cells(shrinker, puzzles->grids);
    for (int32_t i = 0; i < puzzles->count; i++) sudoku_write(out, &puzzles->grids[i], puzzles->count > 1);
}
