// Depth-first search: deduce all that is cheap to deduce (deduce.c), guess one digit (choose.c), and repeat.
//
// It is exponential at worst, but the hardest known puzzles take about 50 guesses each. A nearly empty grid can still
// hide a contradiction far from where the guesses fall. So a search that drags on is handed to one that is slower
// per guess but learns a clause from each conflict (learning.c).
#include "tasks/sudoku/board.h"

enum { PATIENCE = 1000 }; // guesses

// A lane holds three cells of a row, one from each stack.
ALWAYS_INLINE uint32_t lane_from(const uint8_t *digits) {
    static const uint32_t CANDIDATES[] = {ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    return CANDIDATES[digits[0]] | CANDIDATES[digits[3]] << FIELD_BITS | CANDIDATES[digits[6]] << 2 * FIELD_BITS;
}

static void load_board(Board *board, const Grid *grid) {
    for (int32_t r = 0; r < 3; r++)
        for (int32_t c = 0; c < 3; c++) {
            const uint8_t *digits = grid->digits + r * 9 + c;
            board->cells[r][c] = (Boxes){lane_from(digits), lane_from(digits + 27), lane_from(digits + 54), 0};
        }
}

static void store_board(const Board *board, Grid *grid) {
    for (int32_t r = 0; r < 3; r++)
        for (int32_t c = 0; c < 3; c++)
            for (int32_t band = 0; band < 3; band++)
                for (int32_t stack = 0; stack < 3; stack++)
                    grid->digits[band * 27 + r * 9 + stack * 3 + c] =
                        lowest_digit(board->cells[r][c][band] >> stack * FIELD_BITS);
}

// Plain assignment would be a call to the browser's own memcpy, which costs as much as a round of deduction.
static void copy_board(Board *copy, const Board *board) {
    for (int32_t r = 0; r < 3; r++)
        for (int32_t c = 0; c < 3; c++) copy->cells[r][c] = board->cells[r][c];
}

// The stack holds the boards that are still to be tried. Returns false if it gives up.
NOINLINE static bool try_search(const Grid *puzzle, int32_t wanted, Completions *found, bool may_give_up) {
    Board stack[CELLS + 1];
    load_board(stack, puzzle);
    found->count = 0;
    for (int32_t depth = 0; depth >= 0 && found->count < wanted;) {
        Board *board = &stack[depth];
        const BoardState state = sudoku_deduce(board);
        if (state == BOARD_SOLVED) store_board(board, &found->grids[found->count++]);
        if (state != BOARD_OPEN) {
            depth--;
            continue;
        }
        if (++found->guesses > PATIENCE && may_give_up) return false;

        // Either the cell has its lowest candidate, or it has not.
        const int32_t cell = sudoku_choose_cell(board);
        const uint32_t guess = digit_bit(lowest_digit(candidates_of(board, cell)));
        copy_board(&stack[++depth], board);
        remove_candidates(&stack[depth], cell, ALL_DIGITS & ~guess);
        remove_candidates(board, cell, guess);
    }
    return true;
}

void sudoku_search(const Grid *puzzle, int32_t wanted, Completions *found) {
    found->guesses = 0;
    if (try_search(puzzle, wanted, found, true) || sudoku_search_learning(puzzle, wanted, found)) return;
    try_search(puzzle, wanted, found, false); // the learner ran out of room, and a slow answer beats none
}
