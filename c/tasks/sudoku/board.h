// The candidates of all 81 cells in nine vectors, so that one instruction works on all nine boxes.
//
// A `Boxes` holds a set of digits for each box. It has a lane for each band (three boxes side by side), and in the
// lane a 10-bit field for each stack (three boxes above each other). The tenth bit catches carries, so the fields do
// arithmetic without disturbing each other. The fourth lane stays zero.
#ifndef NIO_SUDOKU_BOARD_H
#define NIO_SUDOKU_BOARD_H

#include "core/simd.h"
#include "tasks/sudoku/sudoku.h"

typedef u32x4 Boxes;

typedef struct {
    Boxes cells[3][3]; // by row and column within the box
} Board;

typedef enum { BOARD_IMPOSSIBLE, BOARD_OPEN, BOARD_SOLVED } BoardState;

enum { FIELD_BITS = 10, CARRY = 1 << 9 };

ALWAYS_INLINE Boxes in_every_box(uint32_t value) {
    const uint32_t band = value | value << FIELD_BITS | value << 2 * FIELD_BITS;
    return (Boxes){band, band, band, 0};
}

ALWAYS_INLINE bool boxes_differ(Boxes a, Boxes b) { return simd_any((u8x16)(a ^ b)); }

// Adding 511 carries into the tenth bit of just those fields that are not empty.
ALWAYS_INLINE Boxes carry_if_any(Boxes sets) { return (sets + in_every_box(ALL_DIGITS)) & in_every_box(CARRY); }
ALWAYS_INLINE Boxes one_if_any(Boxes sets) { return carry_if_any(sets) >> 9; }
ALWAYS_INLINE Boxes all_if_any(Boxes sets) { return carry_if_any(sets) - one_if_any(sets); }

// The usual x & (x - 1): within nine bits, adding 511 subtracts one.
ALWAYS_INLINE Boxes without_lowest(Boxes sets) { return sets & (sets + in_every_box(ALL_DIGITS)); }

// Gives each box the set of its neighbour, wrapping round. The first two leave stray bits above the third field.
ALWAYS_INLINE Boxes from_right(Boxes sets) { return sets >> FIELD_BITS | sets << 2 * FIELD_BITS; }
ALWAYS_INLINE Boxes from_left(Boxes sets) { return sets >> 2 * FIELD_BITS | sets << FIELD_BITS; }
ALWAYS_INLINE Boxes from_below(Boxes sets) { return __builtin_shufflevector(sets, sets, 1, 2, 0, 3); }
ALWAYS_INLINE Boxes from_above(Boxes sets) { return __builtin_shufflevector(sets, sets, 2, 0, 1, 3); }

static inline uint32_t candidates_of(const Board *board, uint32_t cell) {
    return board->cells[cell / 9 % 3][cell % 3][cell / 27] >> (cell / 3 % 3 * FIELD_BITS) & ALL_DIGITS;
}

static inline void remove_candidates(Board *board, uint32_t cell, uint32_t digits) {
    board->cells[cell / 9 % 3][cell % 3][cell / 27] &= ~(digits << (cell / 3 % 3 * FIELD_BITS));
}

// Removes the candidates that can be ruled out without guessing.
BoardState sudoku_deduce(Board *board);

// The open cell to guess in.
int32_t sudoku_choose_cell(const Board *board);

#endif
