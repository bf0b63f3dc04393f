// Counting without a table of kinds. O(R·n·√n) at worst, and O(R·n) when few runs end at each knight.
//
// Fix the first knight's kind, and let ways[k][c] count the dressings of knights 0 to k that end in kind c. If k owns
// c, then ways[k][c] = total[k − 1] − ways[k − 1][c]. Now flip the sign of every odd knight's counts, and this reads
//
//     ways[k][c] = ways[k − 1][c] − total[k − 1]:
//
// all kinds change by the same amount. So keep one sum of those changes, the drift. A kind's count is how far the
// drift has moved since its run of owners began, and is looked at only when that run ends. Runs that begin and end
// together count as one bundle, which leaves about √(2n) bundles per knight.
//
// The first knight's kind makes just one difference: its count is 1 higher during its first run. The same sums thus
// serve all his kinds at once, each in a lane of a vector.
#include "core/simd.h"
#include "tasks/ridderne/ridderne.h"

enum { LANES = 4 };

// Each array has `width` vectors, which is a lane per opening.
typedef struct {
    int32_t width;
    i32x4 *ended_by, *total;
    i32x4 *drift; // one array per knight: the sum of the changes before his
} Counts;

// Leaves the same remainder, and lies within 0.6 moduli of 0: three such numbers times MOST_KINDS fit in 32 bits.
ALWAYS_INLINE i32x4 reduce(i32x4 value) {
    const int32_t reciprocal = (int32_t)((1LL << 32) / MODULUS) + 1;
    return value - (((value >> 16) * reciprocal + (1 << 15)) >> 16) * MODULUS;
}

NOINLINE static void seat_knight(Counts counts, int32_t knight, int32_t kinds, Endings endings) {
    i32x4 *drift = counts.drift + knight * counts.width, *total = counts.total;
    for (int32_t i = 0; i < counts.width; i++) {
        drift[counts.width + i] = reduce(drift[i] - total[i]);
        total[i] = total[i] * (1 - kinds) + (counts.ended_by[i] == knight); // a true comparison is -1
    }
    for (int32_t next = 0; next < endings.count; next++) {
        const Bundle bundle = endings.bundles[next];
        const i32x4 *drift_at_start = counts.drift + bundle.start * counts.width;
        for (int32_t i = 0; i < counts.width; i++) total[i] -= (drift[i] - drift_at_start[i]) * bundle.count;
    }
    for (int32_t i = 0; i < counts.width; i++) total[i] = reduce(total[i]);
}

static Counts count_in_a_row(const Ring *ring) {
    const int32_t width = divide_up(ring->opening_count, LANES);
    const Counts counts = {width, NEW(i32x4, width), NEW(i32x4, width),
                           NEW_UNSET(i32x4, (ring->knight_count + 1) * width)};
    memset(counts.drift, 0, sizeof(i32x4) * 2 * (size_t)width);
    for (int32_t i = 0; i < ring->opening_count; i++) {
        counts.ended_by[i / LANES][i % LANES] = ring->openings[i].ended_by;
        counts.total[i / LANES][i % LANES] = 1;
    }
    for (int32_t knight = 1; knight < ring->knight_count; knight++)
        seat_knight(counts, knight, ring->wardrobes[knight].count, ring->endings[knight]);
    return counts;
}

static int32_t modulo(int32_t value) { return (value % MODULUS + MODULUS) % MODULUS; }

// Takes away the dressings in which the last knight matches the first.
static void close_ring(Ring *ring, Counts counts) {
    const int32_t end = ring->knight_count, sign = end % 2 == 1 ? 1 : -1;
    for (int32_t i = 0; i < ring->opening_count; i++) {
        Opening *opening = &ring->openings[i];
        const i32x4 *drift = counts.drift + i / LANES;
        const i32x4 moved = drift[end * counts.width] - drift[opening->last_start * counts.width];
        const int32_t matching = end == 1 ? 0 : moved[i % LANES] + (opening->ended_by == end);
        opening->in_a_row = modulo(sign * counts.total[i / LANES][i % LANES]);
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
