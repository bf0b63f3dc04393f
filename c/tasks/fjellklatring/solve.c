// The least climb that joins all the sights, without sorting the steps. Expected O(n·m), but for the disjoint sets.
//
// Every sight must be left somehow, which gives a lower bound on H (bound.c). The steps up to that bound are taken at
// once (regions.c), and only the passes between the regions remain. Then comes a binary search that shrinks the map
// as it goes: guess the median pass. If that joins the sights, every steeper pass can be forgotten. If not, every
// gentler pass is taken for good. Either way half of the passes are gone, so all rounds together cost twice the first.
// That is Camerini's algorithm for a minimum bottleneck spanning tree.
#include "lib/disjoint.h"
#include "tasks/fjellklatring/fjellklatring.h"

enum { SAMPLES = 15 };

// The median of a few random passes is near enough to the median of them all.
COLD static int32_t guess_climb(const Regions *regions, Random *random) {
    int32_t sorted[SAMPLES];
    for (int32_t i = 0; i < SAMPLES; i++) {
        const int32_t climb = regions->passes[random_int(random, 0, regions->pass_count - 1)].climb;
        int32_t place = i;
        for (; place > 0 && sorted[place - 1] > climb; place--) sorted[place] = sorted[place - 1];
        sorted[place] = climb;
    }
    return sorted[SAMPLES / 2];
}

// Copies the passes with a climb up to `limit`, and returns how many they are.
NOINLINE static int32_t copy_gentle(const Pass *passes, int32_t count, int32_t limit, Pass *target) {
    int32_t copied = 0;
    for (int32_t i = 0; i < count; i++) {
        const Pass pass = passes[i];
        target[copied] = pass;
        copied += pass.climb <= limit;
    }
    return copied;
}

// Returns how many fewer groups the sights are in afterwards. As the regions with sights have the lowest numbers and
// the lower root wins, a group that holds a sight has such a region as its root.
NOINLINE static int32_t take_passes(const Pass *passes, int32_t count, int32_t with_sights, int32_t *groups) {
    int32_t joined = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t hung = join_sets(groups, passes[i].a, passes[i].b);
        joined += hung >= 0 && hung < with_sights;
    }
    return joined;
}

NOINLINE static void undo_passes(const Pass *passes, int32_t count, int32_t *groups) {
    for (int32_t i = 0; i < count; i++) {
        groups[passes[i].a] = passes[i].a;
        groups[passes[i].b] = passes[i].b;
    }
}

// Lets each group be one region from now on, and keeps the passes that still lead somewhere new. Returns how many.
NOINLINE static int32_t contract_groups(Pass *passes, int32_t count, int32_t *groups) {
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        const Pass pass = {passes[i].climb, find_root(groups, passes[i].a), find_root(groups, passes[i].b)};
        passes[kept] = pass;
        kept += pass.a != pass.b;
    }
    return kept;
}

static int32_t least_climb(const Mountains *map) {
    int32_t best = fjellklatring_lower_bound(map);
    Regions regions = fjellklatring_regions(map, best);
    int32_t *groups = disjoint_sets(regions.count), joins_needed = regions.with_sights - 1;
    Pass *gentle = NEW_UNSET(Pass, regions.pass_count);
    Random random = {0};
    while (regions.pass_count > 0) {
        const int32_t guess = guess_climb(&regions, &random);
        const int32_t gentle_count = copy_gentle(regions.passes, regions.pass_count, guess, gentle);
        const int32_t joined = take_passes(gentle, gentle_count, regions.with_sights, groups);
        if (joined == joins_needed) {
            best = guess;
            undo_passes(gentle, gentle_count, groups);
            regions.pass_count = copy_gentle(gentle, gentle_count, guess - 1, regions.passes);
        } else {
            joins_needed -= joined;
            regions.pass_count = contract_groups(regions.passes, regions.pass_count, groups);
        }
    }
    return best;
}

void fjellklatring_solve(Job *job, void *instance) {
    Mountains *map = instance;
    map->answer = map->sight_count < 2 ? 0 : least_climb(map);
    WRITE_LINE(job->out, map->answer);
    if (job->trace) fjellklatring_explain(job->trace, map);
}
