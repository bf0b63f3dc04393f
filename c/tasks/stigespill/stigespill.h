#ifndef NIO_STIGESPILL_H
#define NIO_STIGESPILL_H

#include "core/task.h"

enum { START = 1, GOAL = 100, DIE_FACES = 6, MARTIN = 0, LISE = 1, NO_WINNER = -1 };

typedef struct {
    int32_t from, to;
} Ladder;

typedef struct {
    int32_t ladder_count;
    Ladder ladders[GOAL];               // no two start on one square
    uint8_t leads_to[GOAL + DIE_FACES]; // where a player ends up after landing on each square
} Board;

typedef struct {
    int32_t played; // the throws up to the winning one
    int32_t winner;
    int32_t squares[2]; // by player
} Outcome;

typedef struct {
    Board board;
    int32_t throw_count;
    int32_t *throws;
    Outcome outcome;
} Race;

extern const Shape STIGESPILL_SHAPES[];
extern const Group STIGESPILL_GROUPS[];

void stigespill_clear(Board *board);
void stigespill_add(Board *board, Ladder ladder);

// Plays the first `count` throws.
Outcome stigespill_play(const Race *race, int32_t count);

void stigespill_write(Writer *out, const Race *race);

void stigespill_solve(Job *job, void *instance);
void stigespill_explain(Trace *trace, const Race *race);
void stigespill_check(Reader *answer, const void *instance);
void stigespill_shrink(Writer *out, Shrinker *shrinker, void *instance);

#endif
