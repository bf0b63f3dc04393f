// Depth-first search: deduce all that is cheap to deduce (deduce.c), guess one digit, and repeat.
//
// The search is exponential at worst, so what counts is where it guesses. A cell with two candidates and many open
// neighbours does most: either digit sets off a chain of deductions. The hardest known puzzles then take about 50
// guesses each. A nearly empty grid can still hide a contradiction far from where the guesses fall, so a search that
// drags on starts afresh in a warier way: guesses in random places, and a test of each unit (matching.c).
#include "tasks/sudoku/board.h"

enum { QUICK_GUESSES = 1000, FIRST_WARY_GUESSES = 64 };

// A pair is a cell with two candidates. Returns the one that sees most open cells, or -1 if there is no pair.
static int32_t busiest_pair(const Board *board) {
    Boxes open_in_row[3] = {{0}}, open_in_column[3] = {{0}};
    for (int32_t r = 0; r < 3; r++)
        for (int32_t c = 0; c < 3; c++) {
            const Boxes open = one_if_any(without_lowest(board->cells[r][c]));
            open_in_row[r] += open;
            open_in_column[c] += open;
        }
    const Boxes open_in_box = open_in_row[0] + open_in_row[1] + open_in_row[2];

    u32x4 best = {0}; // a score, with the cell's number in the low byte
    for (uint32_t r = 0; r < 3; r++)
        for (uint32_t c = 0; c < 3; c++) {
            const Boxes rest = without_lowest(board->cells[r][c]);
            const Boxes is_pair = all_if_any(rest) & ~all_if_any(without_lowest(rest));
            const Boxes seen = open_in_box + from_left(open_in_row[r]) + from_right(open_in_row[r]) +
                               from_above(open_in_column[c]) + from_below(open_in_column[c]);
            for (uint32_t stack = 0; stack < 3; stack++) {
                const u32x4 cells = (u32x4){0, 27, 54, 0} + (r * 9 + stack * 3 + c);
                best = simd_max_u32(best, ((seen & is_pair) >> stack * FIELD_BITS & ALL_DIGITS) << 8 | cells);
            }
        }
    const uint32_t winner = simd_max_u32(best, simd_max_u32(from_above(best), from_below(best)))[0];
    return winner >> 8 ? (int32_t)(winner & 0xFF) : -1;
}

// An open cell with the fewest candidates, at random among equals.
NOINLINE static int32_t tightest_cell(const Board *board, Random *random) {
    int32_t best = 0, best_rank = INT32_MAX;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        const int32_t count = __builtin_popcount(candidates_of(board, cell));
        const int32_t rank = count > 1 ? count << 16 | (uint16_t)random_bits(random) : INT32_MAX;
        if (rank >= best_rank) continue;
        best = cell;
        best_rank = rank;
    }
    return best;
}

static void load_board(Board *board, const Grid *grid) {
    static const uint32_t CANDIDATES[] = {ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    *board = (Board){0};
    for (int32_t row = 0; row < 9; row++)
        for (int32_t c = 0; c < 3; c++) {
            const uint8_t *digits = grid->digits + row * 9 + c;
            board->cells[row % 3][c][row / 3] =
                CANDIDATES[digits[0]] | CANDIDATES[digits[3]] << FIELD_BITS | CANDIDATES[digits[6]] << 2 * FIELD_BITS;
        }
}

static void store_board(const Board *board, Grid *grid) {
    for (int32_t row = 0; row < 9; row++)
        for (int32_t column = 0; column < 9; column++)
            grid->digits[row * 9 + column] = lowest_digit(candidates_of(board, row * 9 + column));
}

// The stack holds the boards that are still to be tried. Returns false if it runs out of guesses.
NOINLINE static bool try_search(const Grid *puzzle, int32_t wanted, Completions *found, int32_t guesses, bool wary) {
    Board stack[CELLS + 1];
    Random random = {.state = (uint64_t)guesses};
    load_board(stack, puzzle);
    found->count = 0;
    for (int32_t depth = 0; depth >= 0 && found->count < wanted;) {
        Board *board = &stack[depth];
        const BoardState state = sudoku_deduce(board);
        if (state == BOARD_SOLVED) store_board(board, &found->grids[found->count++]);
        if (state != BOARD_OPEN || (wary && sudoku_has_crowded_unit(board))) {
            depth--;
            continue;
        }
        if (guesses-- == 0) return false;
        found->guesses++;
        int32_t cell = wary ? -1 : busiest_pair(board);
        if (cell < 0) cell = tightest_cell(board, &random);

        // Either the cell has its lowest candidate, or it has not.
        const uint32_t guess = digit_bit(lowest_digit(candidates_of(board, cell)));
        stack[++depth] = *board;
        remove_candidates(&stack[depth], cell, ALL_DIGITS & ~guess);
        remove_candidates(board, cell, guess);
    }
    return true;
}

void sudoku_search(const Grid *puzzle, int32_t wanted, Completions *found) {
    found->guesses = 0;
    if (try_search(puzzle, wanted, found, QUICK_GUESSES, false)) return;
    for (int32_t guesses = FIRST_WARY_GUESSES; !try_search(puzzle, wanted, found, guesses, true);)
        guesses += guesses / 2;
}
