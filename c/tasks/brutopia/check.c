// Says where too few tickets run out, or that fewer will do.
#include "tasks/brutopia/brutopia.h"

// Returns the boarding that follows the first empty stretch, or 0, and finds the most riders at any one time.
COLD static int32_t find_first_gap(const Train *train, int32_t *peak) {
    int32_t gap = 0;
    for (int32_t i = 0; i < train->count; i++) {
        *peak += train->off[i - *peak] > train->on[i];
        if (gap == 0 && brutopia_after_gap(train, i)) gap = i;
    }
    return gap;
}

COLD void brutopia_check(Reader *answer, const void *instance) {
    const Train *train = instance;
    const int32_t claimed = read_int(answer, "tickets", 0, INT32_MAX), best = train->tickets;
    if (claimed > best) reject(answer, answer->last, "too_many", PARAMS({"claimed", claimed}, {"best", best}));
    if (claimed == best) return;

    int32_t peak = 0;
    const int32_t gap = find_first_gap(train, &peak);
    if (claimed == peak)
        reject(answer, answer->last, "overall_peak",
               PARAMS({"claimed", claimed}, {"best", best}, {"from", train->off[gap - 1]}, {"to", train->on[gap]},
                      IS_A_GUESS));

    // Follow the train to the end of the first run that there are too few tickets for.
    Sweep sweep = {0, 0};
    int32_t busiest = 0;
    for (int32_t i = 0; i < train->count && (sweep.bought <= claimed || !brutopia_after_gap(train, i)); i++)
        if (brutopia_board(train, &sweep, i)) busiest = train->on[i];
    reject(answer, answer->last, "too_few",
           PARAMS({"claimed", claimed}, {"needed", sweep.bought}, {"station", busiest}));
}
