// The limits, the answer and the descriptor.
#include "tasks/sudoku/sudoku.h"

const Limit SUDOKU_DIGIT = {.name = "digit", .min = 0, .max = 9, .floor = 0, .cap = 9};
const Limit SUDOKU_PUZZLES = {.name = "puzzles", .min = 1, .max = 1, .floor = 1, .cap = 100000};

// Clashing givens leave no completion, so there is no need to look for them until the search has failed.
COLD _Noreturn static void reject_puzzle(Reader *in, const Puzzles *puzzles, int32_t puzzle) {
    const Grid *grid = &puzzles->grids[puzzle];
    Clash clash;
    if (!sudoku_find_clash(grid, &clash)) reject(in, sudoku_cell_spot(in, puzzles, puzzle, 0), "no_completion", NULL);
    reject(in, sudoku_cell_spot(in, puzzles, puzzle, clash.second), "clash",
           PARAMS({"puzzle", puzzles->count > 1 ? puzzle + 1 : 0}, {"digit", grid->digits[clash.first]},
                  CLASH_PARAMS(clash)));
}

static void sudoku_solve(Job *job, void *instance) {
    const Puzzles *puzzles = instance;
    for (int32_t puzzle = 0; puzzle < puzzles->count; puzzle++) {
        Completions found;
        sudoku_search(&puzzles->grids[puzzle], 1, &found);
        if (found.count == 0) reject_puzzle(job->in, puzzles, puzzle);
        sudoku_write(job->out, &found.grids[0], puzzles->count > 1);
    }
    if (job->trace) sudoku_explain(job->trace, puzzles);
}

const Task sudoku_task = {
    .id = "sudoku",
    .title = "Sudoku",
    .limits = (const Limit *const[]){&SUDOKU_DIGIT, &SUDOKU_PUZZLES, NULL},
    .parse = sudoku_parse,
    .solve = sudoku_solve,
    .check = sudoku_check,
    .several_answers = true,
    .shrink = sudoku_shrink,
    .shapes = SUDOKU_SHAPES,
    .min_size = 0,
    .usual_size = 50,
    .max_size = 64, // no puzzle with fewer than 17 givens has just one solution
    .groups = SUDOKU_GROUPS,
};
