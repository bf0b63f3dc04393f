// Where to guess: minimum remaining values, and then the highest degree.
//
// The fewer candidates a cell has, the likelier the guess is right. Among equals, the cell that sees
// most open cells does most, as its digit sets off the longest chain of deductions.
#include "tasks/sudoku/board.h"

// Sets all bits of the open cells with the fewest candidates: those that run out first as all lose one at a time.
ALWAYS_INLINE Board tightest_cells(const Board *board) {
    Board left, tightest;
    for (int32_t r = 0; r < 3; r++)
        for (int32_t c = 0; c < 3; c++) left.cells[r][c] = without_lowest(board->cells[r][c]);
    for (Boxes found = {0}; !simd_any((u8x16)found);)
        for (int32_t r = 0; r < 3; r++)
            for (int32_t c = 0; c < 3; c++) {
                const Boxes before = left.cells[r][c];
                left.cells[r][c] = without_lowest(before);
                tightest.cells[r][c] = all_if_any(before) & ~all_if_any(left.cells[r][c]);
                found |= tightest.cells[r][c];
            }
    return tightest;
}

// For each cell, how many open cells share a unit with it.
ALWAYS_INLINE Board open_cells_seen(const Board *board) {
    Boxes in_row[3] = {{0}}, in_column[3] = {{0}};
    for (int32_t r = 0; r < 3; r++)
        for (int32_t c = 0; c < 3; c++) {
            const Boxes open = one_if_any(without_lowest(board->cells[r][c]));
            in_row[r] += open;
            in_column[c] += open;
        }
    Board seen;
    for (int32_t r = 0; r < 3; r++)
        for (int32_t c = 0; c < 3; c++)
            seen.cells[r][c] = in_row[0] + in_row[1] + in_row[2] + from_left(in_row[r]) + from_right(in_row[r]) +
                               from_above(in_column[c]) + from_below(in_column[c]);
    return seen;
}

NOINLINE int32_t sudoku_choose_cell(const Board *board) {
    const Board tightest = tightest_cells(board), scores = open_cells_seen(board);
    u32x4 best = {0}; // a score, with the cell's number in the low byte
    for (uint32_t r = 0; r < 3; r++)
        for (uint32_t c = 0; c < 3; c++)
            for (uint32_t stack = 0; stack < 3; stack++) {
                const u32x4 score = (scores.cells[r][c] & tightest.cells[r][c]) >> stack * FIELD_BITS & ALL_DIGITS;
                best = simd_max_u32(best, score << 8 | ((u32x4){0, 27, 54, 0} + (r * 9 + stack * 3 + c)));
            }
    return simd_max_u32(best, simd_max_u32(from_above(best), from_below(best)))[0] & 0xFF;
}
