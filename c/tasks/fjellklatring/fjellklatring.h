#ifndef NIO_FJELLKLATRING_H
#define NIO_FJELLKLATRING_H

#include "core/task.h"

// The heights have this many zeros after them, and a row more before them, so that vector loads need no bounds check.
enum { HEIGHTS_MARGIN = 64 };

// Cells are numbered row by row, from 0.
typedef struct {
    int32_t rows, columns, cells;
    int32_t *heights;
    int32_t sight_count;
    int32_t *sights; // in rising order
    int32_t answer;
} Mountains;

static inline int32_t climb_between(const Mountains *map, int32_t a, int32_t b) {
    return abs32(map->heights[a] - map->heights[b]);
}

// Writes the cells next to this one, and returns how many there are.
static inline int32_t cells_around(const Mountains *map, int32_t cell, int32_t around[4]) {
    const int32_t column = cell % map->columns;
    int32_t count = 0;
    if (cell >= map->columns) around[count++] = cell - map->columns;
    if (column > 0) around[count++] = cell - 1;
    if (column + 1 < map->columns) around[count++] = cell + 1;
    if (cell + map->columns < map->cells) around[count++] = cell + map->columns;
    return count;
}

// A step between two regions.
typedef struct {
    int32_t climb, a, b;
} Pass;

// The parts of the map that one can walk within. Those with a sight are numbered first, the first sight's as 0.
typedef struct {
    int32_t count, with_sights;
    int32_t pass_count;
    Pass *passes;
    int32_t stranded; // the first sight outside region 0, if there is one
} Regions;

extern const Limit FJELLKLATRING_HEIGHT;
extern const Shape FJELLKLATRING_SHAPES[];
extern const Group FJELLKLATRING_GROUPS[];

// No more than the answer, for a map with two sights or more.
int32_t fjellklatring_lower_bound(const Mountains *map);

// For a walker who manages climbs up to `limit`. The passes are left out if the sights are all in one region.
Regions fjellklatring_regions(const Mountains *map, int32_t limit);

// Per cell, 1 for a sight and 0 for the rest.
int32_t *fjellklatring_flags(const Mountains *map);

// A byte per cell, of these bits: short trails that join all the sights, using no step later in order than `last`.
enum { TRAIL_CELL = 1, TRAIL_EAST = 2, TRAIL_SOUTH = 4, TRAIL_SIGHT = 8 };
uint8_t *fjellklatring_trails(const Mountains *map, uint64_t last);

// Steps are ordered by their climb, and then by their place: twice the upper or left cell, plus 1 if it leads south.
static inline uint64_t step_key(const Mountains *map, int32_t a, int32_t b) {
    return (uint64_t)climb_between(map, a, b) << 32 | (uint32_t)(2 * min32(a, b) + (abs32(a - b) == map->columns));
}

void fjellklatring_solve(Job *job, void *instance);
void fjellklatring_explain(Trace *trace, const Mountains *map);
void fjellklatring_check(Reader *answer, const void *instance);
void fjellklatring_shrink(Writer *out, Shrinker *shrinker, void *instance);

#endif
