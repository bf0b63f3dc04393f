// A grid with pencil marks, and the moves that a person would see on it.
#ifndef NIO_SUDOKU_PENCIL_H
#define NIO_SUDOKU_PENCIL_H

#include "tasks/sudoku/sudoku.h"

typedef struct {
    Grid grid;
    uint16_t candidates[CELLS]; // none in a filled cell
} Pencil;

// The most urgent first.
typedef enum { NO_CANDIDATE, NO_PLACE, ONLY_CANDIDATE, ONLY_PLACE, GUESS, GRID_FULL } Reason;

typedef struct {
    Reason reason;
    int32_t cell, digit, unit; // -1, 0 and -1 where they do not apply
} Move;

#define NO_MOVE ((Move){GRID_FULL, -1, 0, -1})

Pencil sudoku_pencil_in(const Grid *grid);
void sudoku_place(Pencil *pencil, int32_t cell, int32_t digit);
Move sudoku_next_move(const Pencil *pencil);

#endif
