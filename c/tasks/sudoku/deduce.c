// Reasoning about the whole board at once, in some 300 vector instructions a round and with almost no branches.
//
// A triad is a row or a column of a box: three cells. Each digit lies in one row triad and one column triad of every
// box, and most of the work is done on those. A round has three rules:
//  1. A cell with one candidate takes that digit from the box's other triads.
//  2. Across a band, a digit needs a different row in each of the three boxes. It leaves a triad if the other two
//     boxes could not then share the other two rows. Likewise for the columns of a stack.
//  3. A digit with one row and one column left in a box belongs where they cross.
// Together they find all that players call naked singles, hidden singles and locked candidates.
#include "tasks/sudoku/board.h"

// For each triad, the digits that are in any of its cells.
typedef struct {
    Boxes rows[3], columns[3];
} Triads;

ALWAYS_INLINE Triads triads_of(const Board *board) {
    Triads triads;
    for (int32_t i = 0; i < 3; i++) {
        triads.rows[i] = board->cells[i][0] | board->cells[i][1] | board->cells[i][2];
        triads.columns[i] = board->cells[0][i] | board->cells[1][i] | board->cells[2][i];
    }
    return triads;
}

ALWAYS_INLINE Boxes other_two(const Boxes triads[3], int32_t i) { return triads[(i + 1) % 3] | triads[(i + 2) % 3]; }

// Rule 1.
ALWAYS_INLINE Triads free_triads(const Board *board, const Board *singles) {
    Triads triads = triads_of(board);
    const Triads taken = triads_of(singles);
    for (int32_t i = 0; i < 3; i++) {
        triads.rows[i] &= ~other_two(taken.rows, i);
        triads.columns[i] &= ~other_two(taken.columns, i);
    }
    return triads;
}

// Rule 2.
ALWAYS_INLINE Boxes fits_band(const Boxes rows[3], int32_t i) {
    const Boxes a = rows[(i + 1) % 3], b = rows[(i + 2) % 3];
    return rows[i] & ((from_left(a) & from_right(b)) | (from_right(a) & from_left(b)));
}

ALWAYS_INLINE Boxes fits_stack(const Boxes columns[3], int32_t i) {
    const Boxes a = columns[(i + 1) % 3], b = columns[(i + 2) % 3];
    return columns[i] & ((from_above(a) & from_below(b)) | (from_below(a) & from_above(b)));
}

ALWAYS_INLINE void keep_fitting(Board *board, const Triads *triads) {
    for (int32_t r = 0; r < 3; r++)
        for (int32_t c = 0; c < 3; c++)
            board->cells[r][c] &= fits_band(triads->rows, r) & fits_stack(triads->columns, c);
}

// Rule 3. Returns false if a box has no place for some digit.
ALWAYS_INLINE bool settle_only_places(Board *board) {
    const Triads triads = triads_of(board);
    for (int32_t r = 0; r < 3; r++)
        for (int32_t c = 0; c < 3; c++) {
            const Boxes only_here = board->cells[r][c] & ~(other_two(triads.rows, r) | other_two(triads.columns, c));
            board->cells[r][c] = only_here | (board->cells[r][c] & ~all_if_any(only_here));
        }
    return !boxes_differ(triads.rows[0] | other_two(triads.rows, 0), in_every_box(ALL_DIGITS));
}

// Stops after a round that settles no cell: by then a guess is worth more than another round.
NOINLINE BoardState sudoku_deduce(Board *result) {
    Board board = *result, singles;
    for (Boxes open_before = in_every_box(ALL_DIGITS);;) {
        Boxes open = {0}; // how many cells of each box have several candidates
        Boxes none_empty = in_every_box(CARRY);
        for (int32_t r = 0; r < 3; r++)
            for (int32_t c = 0; c < 3; c++) {
                const Boxes cell = board.cells[r][c];
                none_empty &= carry_if_any(cell);
                open += one_if_any(without_lowest(cell));
                singles.cells[r][c] = cell & ~all_if_any(without_lowest(cell));
            }
        if (boxes_differ(none_empty, in_every_box(CARRY))) return BOARD_IMPOSSIBLE;
        if (!boxes_differ(open, open_before)) {
            *result = board;
            return simd_any((u8x16)open) ? BOARD_OPEN : BOARD_SOLVED;
        }
        open_before = open;

        const Triads triads = free_triads(&board, &singles);
        keep_fitting(&board, &triads);
        if (!settle_only_places(&board)) return BOARD_IMPOSSIBLE;
    }
}
