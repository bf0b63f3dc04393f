#ifndef NIO_KVADRATER_H
#define NIO_KVADRATER_H

#include "core/task.h"

// By its bottom left cell. Rows and columns count from 1.
typedef struct {
    int32_t row, column, side;
} Square;

typedef struct {
    int32_t rows, columns, move_count;
    Square *moves;
    Square best; // side 0 on a full board
} Game;

extern const Limit KVADRATER_MOVES;
extern const Shape KVADRATER_SHAPES[];
extern const Group KVADRATER_GROUPS[];

// The side of the square that a move on this cell gives, or 0 if the cell is taken.
int32_t kvadrater_grow(const Game *game, int32_t row, int32_t column);

// The number, from 1, of the move that took this cell, or 0.
int32_t kvadrater_owner(const Game *game, int32_t row, int32_t column);

void kvadrater_write(Writer *out, const Game *game);

void kvadrater_solve(Job *job, void *instance);
void kvadrater_explain(Trace *trace, const Game *game);
void kvadrater_check(Reader *answer, const void *instance);
void kvadrater_shrink(Writer *out, Shrinker *shrinker, void *instance);

#endif
