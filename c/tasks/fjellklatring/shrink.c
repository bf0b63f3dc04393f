#include "tasks/fjellklatring/fjellklatring.h"

// A stretch of rows or columns to leave out.
typedef struct {
    int32_t first, count;
} Cut;

COLD int32_t *fjellklatring_flags(const Mountains *map) {
    int32_t *flags = NEW(int32_t, map->cells);
    for (int32_t i = 0; i < map->sight_count; i++) flags[map->sights[i]] = 1;
    return flags;
}

COLD static void write_cut_grid(Writer *out, const Mountains *map, int32_t *grid, Cut rows, Cut columns) {
    const int32_t after = columns.first + columns.count;
    for (int32_t row = 0; row < map->rows; row++) {
        if (row >= rows.first && row < rows.first + rows.count) continue;
        int32_t *values = grid + row * map->columns;
        memmove(values + columns.first, values + after, sizeof *values * (size_t)(map->columns - after));
        write_row(out, values, map->columns - columns.count);
    }
}

// Lowering or flattening the whole map keeps its shape, which a change to one height may not.
COLD static void shrink_heights(Shrinker *shrinker, Mountains *map) {
    int32_t lowest = INT32_MAX, highest = 0;
    for (int32_t cell = 0; cell < map->cells; cell++) {
        lowest = min32(lowest, map->heights[cell]);
        highest = max32(highest, map->heights[cell]);
    }
    const int32_t drop = lowest > 0 && shrink_turn(shrinker) ? lowest : 0;
    int32_t divisor = 1;
    for (int32_t offer = highest; offer > 1; offer /= 2)
        if (shrink_turn(shrinker)) divisor = offer;
    for (int32_t cell = 0; cell < map->cells; cell++) {
        map->heights[cell] = (map->heights[cell] - drop) / divisor;
        shrink_number(shrinker, &map->heights[cell], 0);
    }
}

COLD void fjellklatring_shrink(Writer *out, Shrinker *shrinker, void *instance) {
    Mountains *map = instance;
    Cut rows = {0, 0}, columns = {0, 0};
    shrink_range(shrinker, map->rows, &rows.first, &rows.count);
    shrink_range(shrinker, map->columns, &columns.first, &columns.count);
    shrink_list(shrinker, map->sights, &map->sight_count, sizeof *map->sights);
    shrink_heights(shrinker, map);
    WRITE_LINE(out, map->rows - rows.count, map->columns - columns.count);
    write_cut_grid(out, map, map->heights, rows, columns);
    write_cut_grid(out, map, fjellklatring_flags(map), rows, columns);
}
