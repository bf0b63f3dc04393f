// Sudoku by hand: find a dead end or a forced digit, and failing that the safest guess.
#include "tasks/sudoku/pencil.h"

COLD void sudoku_place(Pencil *pencil, int32_t cell, int32_t digit) {
    const int32_t units[] = {cell / 27 * 3 + cell % 9 / 3, 9 + cell / 9, 18 + cell % 9};
    for (int32_t u = 0; u < COUNT(units); u++)
        for (int32_t i = 0; i < 9; i++) pencil->candidates[sudoku_unit_cell(units[u], i)] &= ~digit_bit(digit);
    pencil->candidates[cell] = 0;
    pencil->grid.digits[cell] = digit;
}

COLD Pencil sudoku_pencil_in(const Grid *grid) {
    Pencil pencil = {.grid = *grid};
    for (int32_t cell = 0; cell < CELLS; cell++) pencil.candidates[cell] = ALL_DIGITS;
    for (int32_t cell = 0; cell < CELLS; cell++)
        if (grid->digits[cell]) sudoku_place(&pencil, cell, grid->digits[cell]);
    return pencil;
}

// About the empty cell with the fewest candidates.
COLD static Move move_in_cell(const Pencil *pencil) {
    Move move = NO_MOVE;
    for (int32_t cell = 0, fewest = 10; cell < CELLS; cell++) {
        const int32_t count = __builtin_popcount(pencil->candidates[cell]);
        if (pencil->grid.digits[cell] || count >= fewest) continue;
        if (count == 0) return (Move){NO_CANDIDATE, cell, 0, -1};
        move = (Move){count == 1 ? ONLY_CANDIDATE : GUESS, cell, lowest_digit(pencil->candidates[cell]), -1};
        fewest = count;
    }
    return move;
}

// About a digit that has no place in the unit, or just one.
COLD static Move move_in_unit(const Pencil *pencil, int32_t unit) {
    uint32_t placed = 0, once = 0, twice = 0;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t cell = sudoku_unit_cell(unit, i);
        if (pencil->grid.digits[cell]) placed |= digit_bit(pencil->grid.digits[cell]);
        twice |= once & pencil->candidates[cell];
        once |= pencil->candidates[cell];
    }
    if ((placed | once) != ALL_DIGITS) return (Move){NO_PLACE, -1, lowest_digit(~(placed | once)), unit};
    for (int32_t i = 0; i < 9; i++) {
        const int32_t cell = sudoku_unit_cell(unit, i);
        const uint32_t only_here = pencil->candidates[cell] & ~twice;
        if (only_here) return (Move){ONLY_PLACE, cell, lowest_digit(only_here), unit};
    }
    return NO_MOVE;
}

COLD Move sudoku_next_move(const Pencil *pencil) {
    Move best = move_in_cell(pencil);
    for (int32_t unit = 0; unit < UNITS; unit++) {
        const Move move = move_in_unit(pencil, unit);
        if (move.reason < best.reason) best = move;
    }
    return best;
}
