// Counting without a table of kinds. O(n) for each knight, and for each run that ends.
//
// Fix the first knight's kind, and let ways[k][c] count the dressings of knights 0 to k that end in kind c. If k owns
// c, then ways[k][c] = total[k − 1] − ways[k − 1][c]. Now flip the sign of every odd knight's counts, and this reads
//
//     ways[k][c] = ways[k − 1][c] − total[k − 1]:
//
// all kinds change by the same amount. So keep the prefix sums of those changes. A kind's count is the sum of the
// changes since its run of owners began, and is looked at only when that run ends.
//
// The first knight's kind makes just one difference: its count is 1 higher during its first run. All his kinds (the
// openings) are therefore counted side by side, in the same loops.
#include "tasks/ridderne/ridderne.h"

// Each row has a number per opening.
typedef struct {
    int32_t width;
    int32_t *total;
    int32_t *sums; // a row per knight: the sum of the changes before his
} Counts;

static int32_t modulo(int32_t value) { return (value % MODULUS + MODULUS) % MODULUS; }

// A total stays within 32 bits, as it takes one term below MODULUS for each kind of this knight and of the one before.
NOINLINE static void seat_knight(const Ring *ring, Counts counts, int32_t knight) {
    int32_t *total = counts.total, *sums = counts.sums + knight * counts.width, *next_sums = sums + counts.width;
    const int32_t kinds = ring->wardrobes[knight].count;
    for (int32_t i = 0; i < counts.width; i++) {
        const int32_t sum = sums[i] - total[i];
        next_sums[i] = sum < 0 ? sum + MODULUS : sum;
        total[i] -= kinds * total[i];
    }
    const Endings ended = ring->endings[knight];
    for (const Run *run = ended.runs; run < ended.runs + ended.count; run++) {
        const int32_t *sums_at_start = counts.sums + run->start * counts.width;
        for (int32_t i = 0; i < counts.width; i++) total[i] -= sums[i] - sums_at_start[i];
    }
    for (int32_t i = 0; i < counts.width; i++) {
        const int32_t rest = (total[i] - (ring->openings[i].ended_by == knight)) % MODULUS;
        total[i] = rest < 0 ? rest + MODULUS : rest;
    }
}

static Counts count_in_a_row(const Ring *ring) {
    const int32_t width = ring->opening_count;
    const Counts counts = {width, NEW_UNSET(int32_t, width), NEW(int32_t, (ring->knight_count + 1) * width)};
    for (int32_t i = 0; i < width; i++) counts.total[i] = 1;
    for (int32_t knight = 1; knight < ring->knight_count; knight++) seat_knight(ring, counts, knight);
    return counts;
}

// Takes away the dressings in which the last knight matches the first.
static void close_ring(Ring *ring, Counts counts) {
    const int32_t end = ring->knight_count, sign = end % 2 == 1 ? 1 : -1;
    for (int32_t i = 0; i < ring->opening_count; i++) {
        Opening *opening = &ring->openings[i];
        const int32_t changes =
            counts.sums[end * counts.width + i] - counts.sums[opening->last_start * counts.width + i];
        const int32_t matching = end == 1 ? 0 : changes + (opening->ended_by == end);
        opening->in_a_row = modulo(sign * counts.total[i]);
        opening->in_a_ring = modulo(opening->in_a_row - sign * matching);
        ring->in_a_row = modulo(ring->in_a_row + opening->in_a_row);
        ring->in_a_ring = modulo(ring->in_a_ring + opening->in_a_ring);
    }
}

void ridderne_solve(Job *job, void *instance) {
    Ring *ring = instance;
    close_ring(ring, count_in_a_row(ring));
    WRITE_LINE(job->out, ring->in_a_ring);
    if (job->trace) ridderne_explain(job->trace, ring);
}
