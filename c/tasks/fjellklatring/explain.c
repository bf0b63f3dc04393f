// The solution to teach, Kruskal's algorithm: take the steps from the gentlest up, joining the regions at their two
// ends, until one region holds every sight. O(n·m·log(n·m)).
#include "lib/disjoint.h"
#include "lib/sampling.h"
#include "lib/sort.h"
#include "tasks/fjellklatring/fjellklatring.h"

enum { MOST_RISES = 160, NEVER = UINT16_MAX };

// Disjoint sets that remember their past. Paths are never shortened, so each link can tell when it was made; hanging
// the smaller tree under the larger keeps them short all the same.
typedef struct {
    int32_t *parents, *sizes;
    uint16_t *linked;  // the step of the trace at which a cell got its parent
    uint16_t *sighted; // the step at which its tree got a sight, if that was while it was a root
    int32_t regions, sight_groups, step;
} History;

static int32_t top_of_tree(const History *history, int32_t cell) {
    while (history->linked[cell] != NEVER) cell = history->parents[cell];
    return cell;
}

// Takes two different roots.
static void merge_regions(History *history, int32_t a, int32_t b) {
    const int32_t large = history->sizes[a] >= history->sizes[b] ? a : b, small = a + b - large;
    history->parents[small] = large;
    history->sizes[large] += history->sizes[small];
    history->linked[small] = (uint16_t)history->step;
    history->regions--;
    if (history->sighted[small] == NEVER) return;
    if (history->sighted[large] == NEVER)
        history->sighted[large] = (uint16_t)history->step;
    else
        history->sight_groups--;
}

// The step from which two cells are in one region. Links get later towards the root, so the earlier link goes first.
NOINLINE static uint16_t when_joined(const History *history, int32_t a, int32_t b) {
    uint16_t step = 0;
    while (a != b && step != NEVER) {
        const bool a_first = history->linked[a] != history->linked[b] ? history->linked[a] < history->linked[b]
                                                                      : history->sizes[a] < history->sizes[b];
        int32_t *lower = a_first ? &a : &b;
        step = history->linked[*lower];
        *lower = history->parents[*lower];
    }
    return step;
}

// The step from which a cell's region holds a sight.
NOINLINE static uint16_t when_sighted(const History *history, int32_t cell) {
    uint16_t step = 0;
    for (; history->sighted[cell] == NEVER && step != NEVER; cell = history->parents[cell])
        step = history->linked[cell];
    return (uint16_t)max32(step, history->sighted[cell]);
}

static int32_t far_end(const Mountains *map, int32_t place) { return place / 2 + (place % 2 ? map->columns : 1); }

// Returns the places of the steps in order (see step_key). Steps steeper than the answer never get their turn.
COLD static int32_t *sorted_steps(const Mountains *map, int32_t *count) {
    int32_t *climbs = NEW_UNSET(int32_t, 2 * map->cells), *places = NEW_UNSET(int32_t, 2 * map->cells);
    for (int32_t place = 0; place < 2 * map->cells; place++) {
        const int32_t end = far_end(map, place);
        if (end >= map->cells || (place % 2 == 0 && end % map->columns == 0)) continue;
        climbs[*count] = climb_between(map, place / 2, end);
        places[*count] = place;
        *count += climbs[*count] <= map->answer;
    }
    int32_t *order = sort_with_origins(climbs, *count);
    for (int32_t i = 0; i < *count; i++) order[i] = places[order[i]];
    return order;
}

// The steps that have joined regions since the last report. The last of them leads from cell a to cell b.
typedef struct {
    int32_t joins, gentlest, climb, a, b;
} Rise;

COLD static void report_rise(Trace *trace, const Mountains *map, History *history, const char *kind, Rise *rise) {
    trace_step(trace, kind,
               PARAMS({"joins", rise->joins}, {"gentlest", rise->gentlest}, {"climb", rise->climb}, {"a", rise->a},
                      {"b", rise->b}, {"heightA", map->heights[rise->a]}, {"heightB", map->heights[rise->b]},
                      {"regions", history->regions}, {"groups", history->sight_groups}));
    history->step++;
    rise->joins = 0;
}

// A step of the trace holds all the steps of one climb, or of several on a large map. The deciding step stands alone.
// Returns its key.
COLD static uint64_t raise_limit(Trace *trace, const Mountains *map, History *history) {
    int32_t count = 0;
    const int32_t *places = sorted_steps(map, &count);
    const int32_t least_joins = min32(count, map->cells) / MOST_RISES + 1;
    Rise rise = {0};
    for (int32_t i = 0; history->sight_groups > 1; i++) {
        const int32_t a = places[i] / 2, b = far_end(map, places[i]), climb = climb_between(map, a, b);
        const int32_t top_a = top_of_tree(history, a), top_b = top_of_tree(history, b);
        if (top_a == top_b) continue;
        const bool decides =
            history->sight_groups == 2 && history->sighted[top_a] != NEVER && history->sighted[top_b] != NEVER;
        if (decides ? rise.joins > 0 : climb > rise.climb && rise.joins >= least_joins)
            report_rise(trace, map, history, "rise", &rise);
        merge_regions(history, top_a, top_b);
        rise = (Rise){rise.joins + 1, rise.joins > 0 ? rise.gentlest : climb, climb, a, b};
    }
    report_rise(trace, map, history, "decide", &rise);
    return step_key(map, rise.a, rise.b);
}

// For each sample: its height, its marks (see TRAIL_CELL), and in "when" the steps from which it is joined to the next
// sample to the east, to the next to the south, to any sight and to the first sight.
COLD static void send_samples(Trace *trace, const Mountains *map, const History *history, const uint8_t *cell_marks) {
    const Sampling grid = sample_grid(trace, map->rows, map->columns);
    const int32_t count = grid.rows * grid.columns;
    int32_t *heights = NEW_UNSET(int32_t, count);
    uint8_t *marks = NEW(uint8_t, count);
    uint16_t *when = NEW_UNSET(uint16_t, 4 * count);
    for (int32_t i = 0; i < count; i++) {
        const int32_t row = grid.top + i / grid.columns * grid.stride;
        const int32_t column = grid.left + i % grid.columns * grid.stride, cell = row * map->columns + column;
        const int32_t down = min32(grid.stride, map->rows - row), across = min32(grid.stride, map->columns - column);
        heights[i] = map->heights[cell];
        for (int32_t j = 0; j < down * across; j++)
            marks[i] |= cell_marks[cell + j / across * map->columns + j % across];
        when[4 * i] = column + across < map->columns ? when_joined(history, cell, cell + across) : 0;
        when[4 * i + 1] = row + down < map->rows ? when_joined(history, cell, cell + down * map->columns) : 0;
        when[4 * i + 2] = when_sighted(history, cell);
        when[4 * i + 3] = map->sight_count > 0 ? when_joined(history, cell, map->sights[0]) : NEVER;
    }
    TRACE_ARRAY("heights", heights, count);
    TRACE_ARRAY("marks", marks, count);
    TRACE_ARRAY("when", when, 4 * count);
}

COLD void fjellklatring_explain(Trace *trace, const Mountains *map) {
    const int32_t cells = map->cells;
    History history = {disjoint_sets(cells),
                       NEW_UNSET(int32_t, cells),
                       NEW_UNSET(uint16_t, cells),
                       NEW_UNSET(uint16_t, cells),
                       cells,
                       map->sight_count,
                       2};
    int32_t lowest = INT32_MAX, highest = 0;
    for (int32_t cell = 0; cell < cells; cell++) {
        history.sizes[cell] = 1;
        history.linked[cell] = history.sighted[cell] = NEVER;
        lowest = min32(lowest, map->heights[cell]);
        highest = max32(highest, map->heights[cell]);
    }
    for (int32_t i = 0; i < map->sight_count; i++) history.sighted[map->sights[i]] = 0;

    const Param *facts = PARAMS({"sights", map->sight_count}, {"cells", cells}, {"lowest", lowest},
                                {"highest", highest}, {"climb", map->answer});
    trace_facts(trace, facts);
    uint64_t last = 0;
    if (map->sight_count >= 2) {
        trace_step(trace, "start", facts);
        last = raise_limit(trace, map, &history);
    }
    trace_step(trace, map->sight_count >= 2 ? "trails" : "alone", facts);
    send_samples(trace, map, &history, fjellklatring_trails(map, last));
}
