// Trails that show the answer at work: the shortest walk from the first sight to each of the others.
#include "tasks/fjellklatring/fjellklatring.h"

// A breadth-first search. Returns the cell that each cell was reached from, plus 1.
COLD static int32_t *search_from_first_sight(const Mountains *map, uint64_t last) {
    int32_t *came_from = NEW(int32_t, map->cells), *queue = NEW_UNSET(int32_t, map->cells), queued = 1;
    queue[0] = map->sights[0];
    came_from[queue[0]] = queue[0] + 1;
    for (int32_t i = 0; i < queued; i++) {
        int32_t around[4];
        for (int32_t j = cells_around(map, queue[i], around) - 1; j >= 0; j--) {
            if (came_from[around[j]] || step_key(map, queue[i], around[j]) > last) continue;
            came_from[around[j]] = queue[i] + 1;
            queue[queued++] = around[j];
        }
    }
    return came_from;
}

COLD uint8_t *fjellklatring_trails(const Mountains *map, uint64_t last) {
    uint8_t *marks = NEW(uint8_t, map->cells);
    if (map->sight_count == 0) return marks;
    const int32_t *came_from = search_from_first_sight(map, last);
    marks[map->sights[0]] = TRAIL_CELL;
    for (int32_t i = 0; i < map->sight_count; i++) {
        marks[map->sights[i]] |= TRAIL_SIGHT;
        for (int32_t cell = map->sights[i]; !(marks[cell] & TRAIL_CELL); cell = came_from[cell] - 1) {
            const int32_t previous = came_from[cell] - 1;
            marks[cell] |= TRAIL_CELL;
            marks[min32(cell, previous)] |= abs32(cell - previous) == map->columns ? TRAIL_SOUTH : TRAIL_EAST;
        }
    }
    return marks;
}
