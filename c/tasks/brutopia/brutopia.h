#ifndef NIO_BRUTOPIA_H
#define NIO_BRUTOPIA_H

#include "core/task.h"

typedef struct {
    int32_t from, to;
} Trip;

typedef struct {
    int32_t stations, count;
    Trip *trips;       // as given; kept only for a picture or for shrinking
    int32_t *on, *off; // the stations where the friends get on and off; solving sorts each list by itself
    int32_t tickets;
} Train;

// How far the train has come.
typedef struct {
    int32_t bought;
    int32_t giver; // the first place in `off` whose ticket has been neither handed on nor lost
} Sweep;

extern const Limit BRUTOPIA_STATIONS, BRUTOPIA_FRIENDS;
extern const Shape BRUTOPIA_SHAPES[];
extern const Group BRUTOPIA_GROUPS[];

// Whether all who got on before number i have left at earlier stations, so that the train has run empty.
static inline bool brutopia_after_gap(const Train *train, int32_t i) {
    return i > 0 && train->off[i - 1] < train->on[i];
}

// Lets number i in the order of boarding get on. Returns whether a ticket had to be bought.
bool brutopia_board(const Train *train, Sweep *sweep, int32_t i);

// Sorts `on` and `off`, but moves stops that decide nothing: the empty stretches and each run's peak stay in place.
// Returns false, with nothing done, where that would not be quicker than a plain sort.
bool brutopia_sort_roughly(Train *train, int32_t *spare);

void brutopia_write(Writer *out, int32_t stations, const Trip *trips, int32_t count);

void brutopia_solve(Job *job, void *instance);
void brutopia_explain(Trace *trace, const Train *train);
void brutopia_check(Reader *answer, const void *instance);
void brutopia_shrink(Writer *out, Shrinker *shrinker, void *instance);

#endif
