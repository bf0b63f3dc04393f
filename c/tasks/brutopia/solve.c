// Follow the train, and buy a ticket only when none is spare. O(N) with a radix sort.
//
// It does not matter who hands a ticket to whom, so the stations where friends get on and those where they get off
// can be sorted apart. Spare tickets are handed on in the order in which they came free, which makes the sorted `off`
// a queue: a friend takes the ticket at its head if the holder has left by now, and otherwise buys one. When the
// train runs empty, the tickets still in the queue are lost.
#include "lib/sort.h"
#include "tasks/brutopia/brutopia.h"

enum { SWEEP_SLICE = 1 << 14 };

bool brutopia_board(const Train *train, Sweep *sweep, int32_t i) {
    if (brutopia_after_gap(train, i)) sweep->giver = i;
    const bool must_buy = train->off[sweep->giver] > train->on[i];
    sweep->bought += must_buy;
    sweep->giver += !must_buy;
    return must_buy;
}

NOINLINE static Sweep board_slice(const Train *train, Sweep sweep, int32_t first, int32_t past) {
    for (int32_t i = first; i < past; i++) brutopia_board(train, &sweep, i);
    return sweep;
}

void brutopia_solve(Job *job, void *instance) {
    Train *train = instance;
    int32_t *spare = NEW_UNSET(int32_t, train->count);
    // A picture needs every stop in its true place.
    if (job->trace || !brutopia_sort_roughly(train, spare)) {
        sort_numbers(train->on, train->count, spare);
        sort_numbers(train->off, train->count, spare);
    }

    Sweep sweep = {0, 0};
    for (int32_t i = 0; i < train->count; i += SWEEP_SLICE)
        sweep = board_slice(train, sweep, i, min32(i + SWEEP_SLICE, train->count));
    train->tickets = sweep.bought;
    WRITE_LINE(job->out, train->tickets);
    if (job->trace) brutopia_explain(job->trace, train);
}
