// The regions that a walker can move within, found 64 cells at a time. O(n·m / 64) words, plus the cliffs.
//
// This is run-based labelling of connected components.
// A run is a stretch of a row with no cliff in it. Runs that touch are joined, and on most maps there are far fewer
// runs than cells. Each set of cells below is a row of bits, one bit for each cell of the map.
#include "core/simd.h"
#include "lib/disjoint.h"
#include "tasks/fjellklatring/fjellklatring.h"

typedef struct {
    int32_t words;
    uint64_t *row_starts;
    uint64_t *starts;     // cells that begin a run
    uint64_t *open_north; // cells with a step to the north that can be taken
    int32_t *runs_before; // per word
    int32_t count;
    int32_t *links; // disjoint sets of runs, and later the region of each run
} Runs;

// The cells among these 64 that differ by more than `limit` from the cell `back` places before them.
ALWAYS_INLINE uint64_t find_cliffs(const int32_t *heights, int32_t back, int32_t limit) {
    uint64_t cliffs = 0;
    for (int32_t i = 0; i < 64; i += 16) {
        i32x4 steep[4];
        for (int32_t j = 0; j < 4; j++) {
            const int32_t *four = heights + i + 4 * j;
            const u32x4 rise = (u32x4)simd_load(four) - (u32x4)simd_load(four - back);
            steep[j] = rise + (uint32_t)limit > 2 * (uint32_t)limit;
        }
        const i16x8 low = simd_narrow(steep[0], steep[1]), high = simd_narrow(steep[2], steep[3]);
        const i8x16 lanes =
            __builtin_shufflevector((i8x16)low, (i8x16)high, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        cliffs |= (uint64_t)simd_bits(lanes) << i;
    }
    return cliffs;
}

// The bits of a word that stand for cells before `end`.
static inline uint64_t cells_before(int32_t end, int32_t word) {
    const int32_t count = end - 64 * word;
    return count >= 64 ? UINT64_MAX : ((uint64_t)1 << max32(count, 0)) - 1;
}

static inline uint64_t cells_below_top_row(const Mountains *map, int32_t word) {
    return cells_before(map->cells, word) & ~cells_before(map->columns, word);
}

static inline int32_t run_of(const Runs *runs, uint32_t cell) {
    return runs->runs_before[cell / 64] + __builtin_popcountll(runs->starts[cell / 64] << (63 - cell % 64)) - 1;
}

NOINLINE static Runs find_runs(const Mountains *map, int32_t limit) {
    const int32_t words = divide_up(map->cells, 64), lead = map->columns / 64 + 1; // empty words above the top row
    Runs runs = {words,
                 NEW(uint64_t, words),
                 NEW(uint64_t, lead + words) + lead,
                 NEW_UNSET(uint64_t, words),
                 NEW_UNSET(int32_t, words),
                 0,
                 NULL};
    for (int32_t cell = 0; cell < map->cells; cell += map->columns)
        runs.row_starts[cell / 64] |= (uint64_t)1 << cell % 64;
    for (int32_t word = 0; word < words; word++) {
        const int32_t *heights = map->heights + 64 * word;
        runs.starts[word] = (find_cliffs(heights, 1, limit) | runs.row_starts[word]) & cells_before(map->cells, word);
        runs.open_north[word] = ~find_cliffs(heights, map->columns, limit) & cells_below_top_row(map, word);
        runs.runs_before[word] = runs.count;
        runs.count += __builtin_popcountll(runs.starts[word]);
    }
    runs.links = disjoint_sets(runs.count);
    return runs;
}

// Of several open steps side by side between the same two runs, only the first needs joining.
NOINLINE static void join_runs(const Mountains *map, const Runs *runs) {
    const int32_t words_up = map->columns / 64, bits_up = map->columns % 64;
    for (int32_t word = 0; word < runs->words; word++) {
        const uint64_t *above = runs->starts + word - words_up, open = runs->open_north[word];
        const uint64_t starts_above = above[0] << bits_up | above[-1] >> 1 >> (63 - bits_up);
        uint64_t first_steps = open & (runs->starts[word] | starts_above | ~(open << 1));
        for (; first_steps; first_steps &= first_steps - 1) {
            const int32_t cell = 64 * word + lowest_bit(first_steps);
            join_sets(runs->links, run_of(runs, cell), run_of(runs, cell - map->columns));
        }
    }
}

// A run's parent is an earlier run, so one pass in order brings each run to its root, and another to its number.
NOINLINE static Regions number_regions(const Mountains *map, const Runs *runs) {
    Regions regions = {0};
    int32_t *links = runs->links, *numbers = NEW(int32_t, runs->count); // from 1, by root
    for (int32_t run = 0; run < runs->count; run++) links[run] = links[links[run]];
    for (int32_t i = 0; i < map->sight_count; i++) {
        int32_t *number = &numbers[links[run_of(runs, map->sights[i])]];
        if (*number) continue;
        *number = ++regions.with_sights;
        if (*number == 2) regions.stranded = map->sights[i];
    }
    regions.count = regions.with_sights;
    for (int32_t run = 0; run < runs->count; run++) {
        int32_t *number = &numbers[links[run]];
        regions.count += *number == 0;
        *number = *number ? *number : regions.count;
        links[run] = *number - 1;
    }
    return regions;
}

// Appends those of the cliffs that lie between two regions, and returns the new end of the list.
NOINLINE static Pass *add_passes(const Mountains *map, const Runs *runs, int32_t word, uint64_t cliffs, int32_t back,
                                 Pass *next) {
    for (; cliffs; cliffs &= cliffs - 1) {
        const int32_t cell = 64 * word + lowest_bit(cliffs), climb = climb_between(map, cell, cell - back);
        const int32_t a = runs->links[run_of(runs, cell)], b = runs->links[run_of(runs, cell - back)];
        *next = (Pass){climb, a, b};
        next += a != b;
    }
    return next;
}

Regions fjellklatring_regions(const Mountains *map, int32_t limit) {
    const Runs runs = find_runs(map, limit);
    join_runs(map, &runs);
    Regions regions = number_regions(map, &runs);
    if (regions.with_sights < 2) return regions;

    Pass *next = regions.passes = NEW_UNSET(Pass, runs.count + map->cells);
    for (int32_t word = 0; word < runs.words; word++) {
        next = add_passes(map, &runs, word, runs.starts[word] & ~runs.row_starts[word], 1, next);
        next =
            add_passes(map, &runs, word, ~runs.open_north[word] & cells_below_top_row(map, word), map->columns, next);
    }
    regions.pass_count = (int32_t)(next - regions.passes);
    return regions;
}
