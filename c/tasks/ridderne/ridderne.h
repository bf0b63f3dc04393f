#ifndef NIO_RIDDERNE_H
#define NIO_RIDDERNE_H

#include "core/task.h"

enum {
    MODULUS = 1000003,
    MOST_KINDS = 1000, // in a wardrobe that we solve
};

typedef struct {
    int32_t count;
    int32_t *kinds;
} Wardrobe;

// A stretch of neighbours who all own one kind. Knights count from 0.
typedef struct {
    int32_t kind, start;
} Run;

// The runs that a knight ends, by lacking their kind.
typedef struct {
    int32_t count;
    Run *runs;
} Endings;

// A kind that the first knight owns.
typedef struct {
    int32_t kind;
    int32_t ended_by;   // the first knight who lacks it, or the number of knights
    int32_t last_start; // the first of the knights at the end who all own it, or the number of knights
    int32_t in_a_row;   // the dressings that begin with it, if the last knight were free to match the first
    int32_t in_a_ring;  // and those that are left when he is not
} Opening;

typedef struct {
    int32_t knight_count;
    Wardrobe *wardrobes;
    Endings *endings;  // by knight, and at last the runs that reach the end
    Opening *openings; // one for each of the first knight's kinds
    int32_t opening_count;
    int32_t in_a_row, in_a_ring;
} Ring;

extern const Shape RIDDERNE_SHAPES[];
extern const Group RIDDERNE_GROUPS[];

// Finds the endings and the openings, given each knight in turn.
typedef struct RunFinder RunFinder;
RunFinder *ridderne_begin_runs(Ring *ring);
// Removes repeats from the knight's wardrobe, and returns where the first one stood, or -1.
int32_t ridderne_extend_runs(RunFinder *finder, int32_t knight);
void ridderne_finish_runs(RunFinder *finder);

// One kind per knight with no neighbours alike, or NULL if that cannot be done.
int32_t *ridderne_dress(const Ring *ring);

void ridderne_write_wardrobe(Writer *out, Wardrobe wardrobe);

void ridderne_solve(Job *job, void *instance);
void ridderne_explain(Trace *trace, Ring *ring);
void ridderne_check(Reader *answer, const void *instance);
void ridderne_shrink(Writer *out, Shrinker *shrinker, void *instance);

#endif
