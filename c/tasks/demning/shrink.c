#include "tasks/demning/demning.h"

// Rows or columns to leave out.
typedef struct {
    int32_t first, removed;
} Cut;

COLD void demning_write_heading(Writer *out, Heading head) {
    WRITE_LINE(out, head.rows, head.columns);
    WRITE_LINE(out, head.dam.row, head.dam.column);
    WRITE_LINE(out, head.level);
}

// The first and the last stay, as they are the valley's wall.
COLD static Cut offer_cut(Shrinker *shrinker, int32_t count) {
    Cut cut = {0, 0};
    shrink_range(shrinker, count - 2, &cut.first, &cut.removed);
    cut.first++;
    return cut;
}

COLD static int32_t before_cut(Cut cut, int32_t place) { return place < cut.first ? place : place + cut.removed; }
COLD static int32_t after_cut(Cut cut, int32_t place) {
    return place < cut.first ? place : max32(cut.first, place - cut.removed);
}

// Low cells are offered to become dry land or to be just under water, and dry land to be a plain 9.
COLD static void offer_heights(Shrinker *shrinker, Terrain *terrain) {
    const int32_t level = terrain->head.level;
    for (int32_t i = 0; i < terrain->head.rows * terrain->head.columns; i++) {
        uint8_t *height = &terrain->heights[i];
        if (*height < 9 && shrink_turn(shrinker)) *height = 9;
        if (*height < level - 1 && shrink_turn(shrinker)) *height = (uint8_t)(level - 1);
    }
}

COLD void demning_shrink(Writer *out, Shrinker *shrinker, void *instance) {
    Terrain terrain = demning_terrain(instance);
    const Heading old = terrain.head;
    const Cut rows = offer_cut(shrinker, old.rows), columns = offer_cut(shrinker, old.columns);
    const int32_t sunk = old.level > 1 && shrink_turn(shrinker); // the water and all the land, by one
    offer_heights(shrinker, &terrain);

    const Location dam = {after_cut(rows, old.dam.row), after_cut(columns, old.dam.column)};
    const Heading head = {old.rows - rows.removed, old.columns - columns.removed, dam, old.level - sunk};
    demning_write_heading(out, head);
    for (Location at = {0, 0}; at.row < head.rows; at.row++) {
        for (at.column = 0; at.column < head.columns; at.column++) {
            const bool is_dam = at.row == dam.row && at.column == dam.column;
            const Location from =
                is_dam ? old.dam : (Location){before_cut(rows, at.row), before_cut(columns, at.column)};
            const int32_t height = terrain.heights[from.row * old.columns + from.column];
            write_char(out, (char)('0' + (height == 9 ? 9 : max32(height - sunk, 0))));
        }
        write_char(out, '\n');
    }
}
