// A town shrinks by pulling the two ends of a road together, which leaves it a tree.
#include "lib/disjoint.h"
#include "tasks/flyttehjelp/flyttehjelp.h"

enum { MOST_FOR_PAIRS = 40 };

COLD static void contract(const Town *town, int32_t *merged, int32_t road) {
    join_sets(merged, town->roads[2 * road], town->roads[2 * road + 1]);
}

// Numbers the merged corners from 0 again, in their old order.
COLD static void write_merged(Writer *out, const Town *town, int32_t *merged) {
    int32_t *names = NEW(int32_t, town->count), count = 0;
    for (int32_t corner = 0; corner < town->count; corner++) {
        const int32_t root = find_root(merged, corner);
        names[corner] = root == corner ? count++ : names[root];
    }
    WRITE_LINE(out, count);
    for (int32_t i = 0; i < 2 * (town->count - 1); i += 2) {
        const int32_t a = names[town->roads[i]], b = names[town->roads[i + 1]];
        if (a != b) WRITE_LINE(out, a, b);
    }
}

COLD void flyttehjelp_shrink(Writer *out, Shrinker *shrinker, void *instance) {
    const Town *town = instance;
    const int32_t roads = town->count - 1;
    int32_t *merged = disjoint_sets(town->count), first, removed;
    if (shrink_range(shrinker, roads, &first, &removed))
        for (int32_t road = first; road < first + removed; road++) contract(town, merged, road);
    // A longest path must lose two roads at once, or the town gets two centres.
    for (int32_t a = 0; a < min32(roads, MOST_FOR_PAIRS); a++)
        for (int32_t b = 0; b < a; b++)
            if (shrink_turn(shrinker)) {
                contract(town, merged, a);
                contract(town, merged, b);
            }
    write_merged(out, town, merged);
}
