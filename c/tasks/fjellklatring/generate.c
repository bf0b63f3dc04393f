// Generated maps and the test set. The size is the map's longer side.
#include "tasks/fjellklatring/fjellklatring.h"

typedef struct {
    int32_t rows, columns, cells;
    int32_t *heights, *flags;
} Sketch;

NOINLINE COLD static Sketch rough_ground(Random *random, int32_t rows, int32_t columns, int32_t roughness) {
    const Sketch sketch = {rows, columns, rows * columns, NEW(int32_t, rows * columns), NEW(int32_t, rows * columns)};
    for (int32_t cell = 0; cell < sketch.cells; cell++) sketch.heights[cell] = random_int(random, 0, roughness);
    return sketch;
}

// Adds up to `sights` more sights at random, and writes the map.
NOINLINE COLD static void finish(Writer *out, Random *random, const Sketch *sketch, int32_t sights) {
    for (int32_t i = 0; i < sights; i++) sketch->flags[random_int(random, 0, sketch->cells - 1)] = 1;
    WRITE_LINE(out, sketch->rows, sketch->columns);
    for (int32_t row = 0; row < 2 * sketch->rows; row++) {
        const int32_t *grid = row < sketch->rows ? sketch->heights : sketch->flags;
        write_row(out, grid + row % sketch->rows * sketch->columns, sketch->columns);
    }
}

// A bell-shaped hill.
COLD static void raise_hill(const Sketch *sketch, int32_t top, int32_t radius, int32_t height) {
    const int32_t top_row = top / sketch->columns, top_column = top % sketch->columns;
    const int64_t foot = radius * radius;
    for (int32_t row = max32(top_row - radius, 0); row < min32(top_row + radius, sketch->rows); row++)
        for (int32_t column = max32(top_column - radius, 0); column < min32(top_column + radius, sketch->columns);
             column++) {
            const int64_t inside =
                foot - (row - top_row) * (row - top_row) - (column - top_column) * (column - top_column);
            if (inside > 0) sketch->heights[row * sketch->columns + column] += height * inside * inside / (foot * foot);
        }
}

// A peak with a sight in each quarter of the map, under ever more and smaller hills.
COLD static void peaks(Writer *out, Random *random, int32_t size) {
    const Sketch sketch = rough_ground(random, size - size / 4, size, 9);
    for (int32_t quarter = 0, radius = size / 3 + 1; quarter < 4; quarter++) {
        const int32_t row = sketch.rows * (quarter / 2 * 45 + random_int(random, 12, 42)) / 100;
        const int32_t top = row * size + size * (quarter % 2 * 45 + random_int(random, 12, 42)) / 100;
        raise_hill(&sketch, top, radius, random_int(random, 6 * radius, 17 * radius));
        sketch.flags[top] = 1;
    }
    for (int32_t radius = size / 6, hills = 20; radius > 2; radius /= 2, hills *= 4)
        for (int32_t i = 0; i < hills; i++) {
            const int32_t top = random_int(random, 0, sketch.cells - 1);
            raise_hill(&sketch, top, radius, random_int(random, 3 * radius, 8 * radius));
        }
    finish(out, random, &sketch, size / 50);
}

COLD static void noise(Writer *out, Random *random, int32_t size) {
    const Sketch sketch = rough_ground(random, size, size, FJELLKLATRING_HEIGHT.max);
    finish(out, random, &sketch, random_int(random, 0, 1) ? 2 : 2 + sketch.cells / 10);
}

// One corridor through every other row, with a sight at each end: as deep a search as the map allows.
COLD static void switchbacks(Writer *out, Random *random, int32_t size) {
    const Sketch sketch = rough_ground(random, size, size, 9);
    for (int32_t cell = 0; cell < sketch.cells; cell++) {
        const int32_t row = cell / size, gap = row % 4 == 1 ? size - 1 : 0;
        if (row % 2 && cell % size != gap) sketch.heights[cell] += random_int(random, 20, 90);
    }
    sketch.flags[0] = sketch.flags[(size - 1) / 2 * 2 * size + size / 2] = 1;
    finish(out, random, &sketch, 0);
}

// The lowest and the highest ground as on a chequerboard, where only a diagonal step would be easy.
COLD static void cliffs(Writer *out, Random *random, int32_t size) {
    const Sketch sketch = rough_ground(random, size, size, 0);
    for (int32_t cell = 0; cell < sketch.cells; cell++)
        sketch.heights[cell] = (cell / size + cell % size) % 2 * FJELLKLATRING_HEIGHT.max;
    finish(out, random, &sketch, size);
}

// Every cell is a sight, and a search has to visit them all.
COLD static void plateau(Writer *out, Random *random, int32_t size) {
    const Sketch sketch = rough_ground(random, size, size, random_int(random, 0, 3));
    for (int32_t cell = 0; cell < sketch.cells; cell++) sketch.flags[cell] = 1;
    finish(out, random, &sketch, 0);
}

COLD static void ridge(Writer *out, Random *random, int32_t size) {
    const int32_t across = random_int(random, 1, min32(size, 2)), upright = random_int(random, 0, 1);
    const Sketch sketch = rough_ground(random, upright ? size : across, upright ? across : size, 10 * size);
    finish(out, random, &sketch, 3);
}

// Just one sight, so there is nowhere to walk.
COLD static void lonely(Writer *out, Random *random, int32_t size) {
    const Sketch sketch = rough_ground(random, divide_up(size, 2), size, 99);
    random_bits(random); // passing over one number keeps each seed's sight where it has always been
    finish(out, random, &sketch, 1);
}

// Few different heights, so that many steps are equally steep, and a handful of sights anywhere.
COLD static void hillocks(Writer *out, Random *random, int32_t size) {
    const int32_t across = random_int(random, divide_up(size, 2), size), tall = random_int(random, 0, 1);
    const int32_t roughness = random_int(random, 2, 30);
    const Sketch sketch = rough_ground(random, tall ? size : across, tall ? across : size, roughness);
    finish(out, random, &sketch, random_int(random, 2, 6));
}

const Shape FJELLKLATRING_SHAPES[] = {
    {"peaks", peaks}, {"noise", noise},   {"switchbacks", switchbacks}, {"cliffs", cliffs}, {"plateau", plateau},
    {"ridge", ridge}, {"lonely", lonely}, {"hillocks", hillocks},       {NULL, NULL},
};

const Group FJELLKLATRING_GROUPS[] = {
    {20, CASES({"lonely", 1, 1}, {"lonely", 6, 1}, {"lonely", 7, 2}, {"peaks", 10, 2}, {"switchbacks", 9, 3},
               {"plateau", 5, 4}, {"ridge", 10, 5}, {"ridge", 9, 6}, {"hillocks", 3, 704}, {"hillocks", 8, 904},
               {"ridge", 10, 86})},
    {30, CASES({"peaks", 50, 1}, {"noise", 40, 2}, {"noise", 50, 3}, {"cliffs", 30, 4}, {"switchbacks", 50, 5},
               {"hillocks", 30, 6})},
    {50, CASES({"ridge", 500, 1}, {"peaks", 500, 2}, {"noise", 500, 3}, {"noise", 300, 4}, {"switchbacks", 500, 5},
               {"plateau", 500, 6})},
    {0, NULL},
};
