// The centre of a tree, by peeling off its leaves. O(N).
//
// The corner farthest from any other is a leaf. Removing all the leaves at once therefore brings every remaining
// corner one road closer to its farthest, and the best corner stays the best. Peel until one or two are left.
//
// No lists of neighbours are needed: a corner keeps only the number and the sum of its neighbours (see Corner), and
// by the time it is a leaf, the sum is its one neighbour.
#include "tasks/flyttehjelp/flyttehjelp.h"

// Each corner is written to the queue and kept only if it is a leaf, which spares a branch that is hard to predict.
NOINLINE static int32_t queue_leaves(const Corner *corners, int32_t count, int32_t *queue) {
    int32_t queued = 0;
    for (int32_t corner = 0; corner < count; corner++) {
        queue[queued] = corner;
        queued += road_count(corners[corner]) <= 1;
    }
    return queued;
}

// Returns how many corners are left in the middle, at the end of the queue, or 0 if the roads are no tree.
NOINLINE static int32_t peel(Corner *corners, int32_t count, int32_t *queue, int32_t queued) {
    int32_t peeled = 0;
    while (queued < count) {
        const int32_t layer_end = queued;
        if (peeled == layer_end) return 0; // a cycle has no leaf
        for (; peeled < layer_end; peeled++) {
            const int32_t leaf = queue[peeled];
            if (road_count(corners[leaf]) != 1) return 0; // cut off from the rest
            const int32_t neighbour = only_neighbour(corners[leaf]);
            const Corner rest = corners[neighbour] - road_to(leaf);
            corners[neighbour] = rest;
            queue[queued] = neighbour;
            queued += road_count(rest) == 1;
        }
    }
    return count - peeled;
}

void flyttehjelp_solve(Job *job, void *instance) {
    Town *town = instance;
    town->order = NEW_UNSET(int32_t, town->count + 1);
    const int32_t leaves = queue_leaves(town->corners, town->count, town->order);
    const int32_t left = peel(town->corners, town->count, town->order, leaves);
    if (left == 0) flyttehjelp_reject_cycle(job->in, town);

    int32_t *middle = town->order + town->count - left;
    town->centre = min32(middle[0], middle[left - 1]);
    town->rival = -1;
    if (left == 2) {
        town->rival = max32(middle[0], middle[1]);
        middle[0] = town->rival;
        middle[1] = town->centre;
        notice(job->in, town->count_at, "two_centres", PARAMS({"centre", town->centre}, {"rival", town->rival}));
    }
    WRITE_LINE(job->out, town->centre);
    if (job->trace) flyttehjelp_explain(job->trace, town);
}
