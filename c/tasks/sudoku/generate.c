// Generated puzzles and the test set. All but the last shape have one solution, and the size is how many cells to
// empty, as far as the difficulty allows: a random grid has few left to give after 55.
#include "tasks/sudoku/pencil.h"

enum { MOST_DIGS = 30, EXPERT_ROUNDS = 150, EXPERT_SIZE = 50 };

typedef struct {
    Grid solution, puzzle;
    int32_t empty_count;
} Draft;

// The three boxes on the diagonal share no row or column, and however they are filled, the rest can be too.
COLD static Draft full_grid(Random *random) {
    Grid grid = {0};
    for (int32_t box = 0; box < 9; box += 4) {
        const int32_t *order = random_order(random, 9);
        for (int32_t i = 0; i < 9; i++) grid.digits[sudoku_unit_cell(box, i)] = order[i] + 1;
    }
    Completions found;
    sudoku_search(&grid, 1, &found);
    return (Draft){found.grids[0], found.grids[0], 0};
}

// Whether the puzzle can be solved with no harder reason than this. With guesses, that means it has one solution.
COLD static bool yields_to(const Grid *puzzle, Reason hardest) {
    Completions found;
    sudoku_search(puzzle, 2, &found);
    if (found.count != 1 || hardest == GUESS) return found.count == 1;
    Pencil pencil = sudoku_pencil_in(puzzle);
    Move move;
    while ((move = sudoku_next_move(&pencil)).reason <= hardest) sudoku_place(&pencil, move.cell, move.digit);
    return move.reason == GRID_FULL;
}

COLD static void set_cell(Draft *draft, int32_t cell, bool given) {
    draft->empty_count += (draft->puzzle.digits[cell] != 0) - given;
    draft->puzzle.digits[cell] = given ? draft->solution.digits[cell] : 0;
}

COLD static void try_emptying(Draft *draft, int32_t cell, int32_t twin, int32_t size, Reason hardest) {
    Draft emptier = *draft;
    set_cell(&emptier, cell, false);
    set_cell(&emptier, twin, false);
    if (emptier.empty_count > draft->empty_count && emptier.empty_count <= size && yields_to(&emptier.puzzle, hardest))
        *draft = emptier;
}

// Empties cells in opposite pairs, as newspapers do, and then one by one.
COLD static void dig(Draft *draft, Random *random, int32_t size, Reason hardest) {
    const int32_t *order = random_order(random, CELLS);
    for (int32_t i = 0; i < CELLS; i++)
        if (order[i] <= CELLS / 2) try_emptying(draft, order[i], CELLS - 1 - order[i], size, hardest);
    for (int32_t i = 0; i < CELLS; i++) try_emptying(draft, order[i], order[i], size, hardest);
}

// Gives digits back until `size` cells are empty: first those that leave a guess to be made, then any.
COLD static void refill(Draft *draft, Random *random, int32_t size) {
    const int32_t *order = random_order(random, CELLS);
    for (int32_t i = 0; i < 2 * CELLS && draft->empty_count > size; i++) {
        if (draft->puzzle.digits[order[i % CELLS]]) continue;
        Draft fuller = *draft;
        set_cell(&fuller, order[i % CELLS], true);
        if (i >= CELLS || !yields_to(&fuller.puzzle, ONLY_PLACE)) *draft = fuller;
    }
}

COLD static Draft dug_grid(Random *random, int32_t size, Reason hardest) {
    Draft draft = full_grid(random);
    dig(&draft, random, size, hardest);
    return draft;
}

COLD static Draft needing_a_guess(Random *random) {
    Draft draft = dug_grid(random, CELLS, GUESS);
    for (int32_t digs = 1; digs < MOST_DIGS && yields_to(&draft.puzzle, ONLY_PLACE); digs++)
        draft = dug_grid(random, CELLS, GUESS);
    return draft;
}

COLD static int32_t guesses_needed(const Draft *draft) {
    Completions found;
    sudoku_search(&draft->puzzle, 2, &found);
    return found.guesses;
}

COLD static void easy(Writer *out, Random *random, int32_t size) {
    const Draft draft = dug_grid(random, size, ONLY_CANDIDATE);
    sudoku_write(out, &draft.puzzle, false);
}

COLD static void medium(Writer *out, Random *random, int32_t size) {
    const Draft draft = dug_grid(random, size, ONLY_PLACE);
    sudoku_write(out, &draft.puzzle, false);
}

COLD static void hard(Writer *out, Random *random, int32_t size) {
    Draft draft = needing_a_guess(random);
    refill(&draft, random, size);
    sudoku_write(out, &draft.puzzle, false);
}

// Climbs towards more guesses, by giving a few digits back and digging again. A small size would undo that work.
COLD static void expert(Writer *out, Random *random, int32_t size) {
    Draft draft = needing_a_guess(random);
    for (int32_t round = 0; size >= EXPERT_SIZE && round < EXPERT_ROUNDS; round++) {
        Draft changed = draft;
        for (int32_t i = 0; i < 5; i++) set_cell(&changed, random_int(random, 0, CELLS - 1), true);
        dig(&changed, random, size, GUESS);
        if (guesses_needed(&changed) > guesses_needed(&draft)) draft = changed;
    }
    refill(&draft, random, size);
    sudoku_write(out, &draft.puzzle, false);
}

// The worst for a search that tries 1 to 9 in reading order: the top is bare, and the first row is 9 8 7 ... 1.
COLD static void bare(Writer *out, Random *random, int32_t size) {
    Draft draft = full_grid(random);
    uint8_t renamed[10];
    for (int32_t column = 0; column < 9; column++) renamed[draft.solution.digits[column]] = 9 - column;
    for (int32_t cell = 0; cell < CELLS; cell++) draft.puzzle.digits[cell] = renamed[draft.solution.digits[cell]];
    for (int32_t cell = 0; cell < CELLS; cell++) try_emptying(&draft, cell, cell, size, GUESS);
    sudoku_write(out, &draft.puzzle, false);
}

// Cells emptied at random, which soon leaves several completions. A program must print just one.
COLD static void several(Writer *out, Random *random, int32_t size) {
    Draft draft = full_grid(random);
    const int32_t *order = random_order(random, CELLS);
    for (int32_t i = 0; i < size; i++) set_cell(&draft, order[i], false);
    sudoku_write(out, &draft.puzzle, false);
}

const Shape SUDOKU_SHAPES[] = {
    {"medium", medium}, {"easy", easy},       {"hard", hard}, {"expert", expert},
    {"bare", bare},     {"several", several}, {NULL, NULL},
};

const Group SUDOKU_GROUPS[] = {
    {10, CASES({"easy", 0, 1}, {"easy", 1, 2}, {"easy", 4, 3}, {"bare", 5, 4})},
    {25, CASES({"easy", 20, 1}, {"easy", 35, 2}, {"easy", 45, 3}, {"easy", 50, 4}, {"several", 12, 168},
               {"easy", 45, 2}, {"bare", 45, 100004})},
    {35, CASES({"medium", 50, 1}, {"medium", 55, 2}, {"hard", 25, 3}, {"hard", 45, 4}, {"hard", 52, 5},
               {"several", 40, 2}, {"hard", 45, 3})},
    {30, CASES({"hard", 64, 1}, {"expert", 64, 2}, {"expert", 64, 3}, {"bare", 64, 12}, {"bare", 64, 85})},
    {0, NULL},
};
