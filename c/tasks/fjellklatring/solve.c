// The least climb that joins all the sights, without sorting the steps. Expected O(n·m), but for the disjoint sets.
//
// Every sight must be left somehow, which gives a lower bound on H. The steps up to that bound are taken at once
// (regions.c), and only the passes between the regions remain. Then comes a binary search that shrinks the map as it
// goes: guess the median pass. If that joins the sights, every steeper pass can be forgotten. If not, every gentler
// pass is taken for good. Either way half of the passes are gone, so all rounds together cost twice the first.
#include "lib/disjoint.h"
#include "tasks/fjellklatring/fjellklatring.h"

enum { SAMPLES = 15 };

NOINLINE static int32_t lower_bound(const Mountains *map) {
    int32_t bound = 0;
    for (int32_t i = 0; i < map->sight_count; i++) {
        int32_t around[4], gentlest = INT32_MAX;
        for (int32_t j = cells_around(map, map->sights[i], around) - 1; j >= 0; j--)
            gentlest = min32(gentlest, climb_between(map, map->sights[i], around[j]));
        bound = max32(bound, gentlest);
    }
    return bound;
}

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

// Moves the passes up to `guess` to the front, and returns how many they are.
NOINLINE static int32_t gentle_first(Pass *passes, int32_t count, int32_t guess) {
    int32_t gentle = 0;
    for (int32_t i = 0; i < count; i++) {
        const Pass pass = passes[i];
        passes[i] = passes[gentle];
        passes[gentle] = pass;
        gentle += pass.climb <= guess;
    }
    return gentle;
}

// Returns how many fewer groups the sights are in afterwards. As the regions with sights have the lowest numbers and
// the lower root wins, a group that holds a sight has such a region as its root.
NOINLINE static int32_t take_passes(const Regions *regions, int32_t count, int32_t *groups) {
    int32_t joined = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t hung = join_sets(groups, regions->passes[i].a, regions->passes[i].b);
        joined += hung >= 0 && hung < regions->with_sights;
    }
    return joined;
}

// Undoes the round, and keeps the passes below the guess.
NOINLINE static void keep_gentler(Regions *regions, int32_t gentle, int32_t guess, int32_t *groups) {
    int32_t kept = 0;
    for (int32_t i = 0; i < gentle; i++) {
        const Pass pass = regions->passes[i];
        groups[pass.a] = pass.a;
        groups[pass.b] = pass.b;
        regions->passes[kept] = pass;
        kept += pass.climb < guess;
    }
    regions->pass_count = kept;
}

// Lets each group be one region from now on, and keeps the steeper passes that still lead somewhere new.
NOINLINE static void keep_steeper(Regions *regions, int32_t gentle, int32_t *groups) {
    int32_t kept = 0;
    for (int32_t i = gentle; i < regions->pass_count; i++) {
        const Pass pass = regions->passes[i];
        const int32_t a = find_root(groups, pass.a), b = find_root(groups, pass.b);
        regions->passes[kept] = (Pass){pass.climb, a, b};
        kept += a != b;
    }
    regions->pass_count = kept;
}

static int32_t least_climb(const Mountains *map) {
    int32_t best = lower_bound(map);
    Regions regions = fjellklatring_regions(map, best);
    int32_t *groups = disjoint_sets(regions.count), joins_needed = regions.with_sights - 1;
    Random random = {0};
    while (regions.pass_count > 0) {
        const int32_t guess = guess_climb(&regions, &random);
        const int32_t gentle = gentle_first(regions.passes, regions.pass_count, guess);
        const int32_t joined = take_passes(&regions, gentle, groups);
        if (joined == joins_needed) {
            best = guess;
            keep_gentler(&regions, gentle, guess, groups);
        } else {
            joins_needed -= joined;
            keep_steeper(&regions, gentle, groups);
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
