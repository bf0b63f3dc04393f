// Generated maps and the test set. The size is the map's longer side. Maps are drawn a row at a time.
#include "tasks/demning/demning.h"

enum { UNIT = 256 }; // fractions are in 256ths

typedef struct {
    Heading head;
    Random *random;
    uint64_t seed; // for what must be the same in several rows
    int32_t *land; // room for a row, in fractions of a height
} Sketch;

typedef void DrawRow(const Sketch *sketch, int32_t row, uint8_t *heights);

static uint32_t scramble(const Sketch *sketch, int32_t a, int32_t b) {
    return (uint32_t)random_bits(&(Random){sketch->seed + ((uint64_t)a << 32) + (uint64_t)b});
}

// Random heights from 0 to `choices` - 1.
NOINLINE static void draw_noise(const Sketch *sketch, uint8_t *heights, uint32_t choices) {
    uint64_t bits = 0;
    for (int32_t column = 0; column < sketch->head.columns; column++, bits >>= 8) {
        if (column % 8 == 0) bits = random_bits(sketch->random);
        heights[column] = (uint8_t)((bits & 0xFF) * choices >> 8);
    }
}

// Keeps the rules whatever was drawn: a high edge, and a low dam with a low cell inside it.
COLD static void write_map(Writer *out, Random *random, Heading head, DrawRow *draw_row) {
    const Sketch sketch = {head, random, random_bits(random), NEW(int32_t, head.columns)};
    const Location inside = {clamp32(head.dam.row, 1, head.rows - 2), clamp32(head.dam.column, 1, head.columns - 2)};
    uint8_t *heights = NEW(uint8_t, head.columns + TILE);
    demning_write_heading(out, head);
    for (int32_t row = 0; row < head.rows; row++) {
        draw_row(&sketch, row, heights);
        const int32_t leap = row == 0 || row == head.rows - 1 ? 1 : head.columns - 1;
        for (int32_t i = 0; i < head.columns; i += leap) heights[i] = (uint8_t)max32(heights[i], head.level);
        if (row == head.dam.row) heights[head.dam.column] = (uint8_t)random_int(random, head.level / 2, head.level - 1);
        if (row == inside.row) heights[inside.column] = (uint8_t)min32(heights[inside.column], head.level - 1);
        for (int32_t i = 0; i < head.columns; i += TILE) simd_store(heights + i, simd_load(heights + i) | '0');
        write_bytes(out, heights, (size_t)head.columns);
        write_char(out, '\n');
    }
}

static int32_t blend(int32_t from, int32_t to, int32_t part) { return from + (to - from) * part / UNIT; }

// Adds smooth hills from -height to height, with a random height every `width` cells.
NOINLINE static void add_hills(const Sketch *sketch, int32_t row, int32_t width, int32_t height) {
    const int32_t part = row % width * UNIT / width, band = row / width + (width << 14);
    int32_t left = 0;
    for (int32_t start = -width; start < sketch->head.columns; start += width) {
        const int32_t above = (int32_t)(scramble(sketch, band, start) % (2 * UNIT));
        const int32_t below = (int32_t)(scramble(sketch, band + 1, start) % (2 * UNIT));
        const int32_t right = (blend(above, below, part) - UNIT) * height, slope = (right - left) / width;
        const int32_t count = start < 0 ? 0 : min32(width, sketch->head.columns - start);
        for (int32_t i = 0; i < count; i++) sketch->land[start + i] += (left + slope * i) >> 8;
        left = right;
    }
}

// The river runs from the dam on the left, in a zigzag that the hills round off.
static int32_t river_row(Heading head, int32_t column) {
    const int32_t turn = (column * 5 * UNIT / head.columns + UNIT) % (4 * UNIT);
    return head.rows / 2 + (abs32(turn - 2 * UNIT) - UNIT) * head.rows / (5 * UNIT);
}

NOINLINE static void draw_valley(const Sketch *sketch, int32_t row, uint8_t *heights) {
    const Heading head = sketch->head;
    const int32_t piece = divide_up(head.columns, 256);
    for (int32_t start = 0; start < head.columns; start += piece) {
        const int32_t from_river = abs32(row - river_row(head, start)) * 15 * UNIT / head.rows;
        const int32_t to_edge = min32(min32(row, head.rows - 1 - row), head.columns - 1 - start);
        const int32_t land =
            2 * UNIT + min32(from_river, 4 * UNIT) + max32(0, 4 * UNIT - to_edge * 30 * UNIT / head.rows);
        for (int32_t i = start; i < min32(start + piece, head.columns); i++) sketch->land[i] = land;
    }
    for (int32_t width = head.columns / 8 + 1, height = 3 * UNIT; width > 1 && height > UNIT / 2;
         width /= 3, height = height * 3 / 5)
        add_hills(sketch, row, width, height);
    for (int32_t start = 0; start < head.columns; start += piece) {
        // The river cuts a gorge through any hill in its way.
        const int32_t gorge = head.level - 1 + max32(0, abs32(row - river_row(head, start)) - piece) * 90 / head.rows;
        for (int32_t i = start; i < min32(start + piece, head.columns); i++)
            heights[i] = (uint8_t)clamp32(sketch->land[i] >> 8, 0, min32(gorge, 9));
    }
}

static void draw_lake(const Sketch *sketch, int32_t row, uint8_t *heights) {
    (void)row;
    draw_noise(sketch, heights, (uint32_t)sketch->head.level);
}

// The top row is a ditch, so that the water is sure to get in.
static void draw_marsh(const Sketch *sketch, int32_t row, uint8_t *heights) {
    draw_noise(sketch, heights, row == 1 ? (uint32_t)sketch->head.level : 10);
}

// Rings of wall and water by turns. Each is broken at its top left corner, where the water passes to the next.
static void draw_spiral(const Sketch *sketch, int32_t row, uint8_t *heights) {
    const Heading head = sketch->head;
    draw_lake(sketch, row, heights);
    for (int32_t column = 0; column < head.columns; column++) {
        const int32_t ring = min32(min32(row, column), min32(head.rows - 1 - row, head.columns - 1 - column));
        if ((ring % 2 == 0) != (column == ring && row == ring + 1)) heights[column] = 9;
    }
}

static void draw_comb(const Sketch *sketch, int32_t row, uint8_t *heights) {
    draw_lake(sketch, row, heights);
    for (int32_t column = 2; row != sketch->head.rows - 2 && column < sketch->head.columns; column += 2)
        heights[column] = 9;
}

// The sidewinder maze: each run of rooms in a row has one door to the row above. The top row is a single run.
static void draw_maze(const Sketch *sketch, int32_t row, uint8_t *heights) {
    draw_lake(sketch, row, heights);
    const int32_t columns = sketch->head.columns;
    for (int32_t start = 1, end; row != 1 && start < columns; start = end + 1) {
        const uint32_t bits = scramble(sketch, row / 2, start);
        end = min32(start + 1 + 2 * (int32_t)(bits & 3), columns - 1);
        const int32_t door = start + 2 * (int32_t)((bits >> 16) * (uint32_t)((end - start + 1) / 2) >> 16);
        for (int32_t i = row % 2 ? end : start; i <= end; i++)
            if (i != door) heights[i] = 9;
    }
}

// The low cells touch only at their corners.
static void draw_chequers(const Sketch *sketch, int32_t row, uint8_t *heights) {
    draw_lake(sketch, row, heights);
    for (int32_t column = 2 + row % 2; column < sketch->head.columns; column += 2) heights[column] = 9;
}

COLD static void write_square(Writer *out, Random *random, int32_t size, int32_t level, DrawRow *draw_row) {
    write_map(out, random, (Heading){size, size, {1, 0}, level}, draw_row);
}

COLD static void valley_shape(Writer *out, Random *random, int32_t size) {
    const int32_t rows = size - (size - 1) / 4;
    write_map(out, random, (Heading){rows, size, {rows / 2, 0}, 5}, draw_valley);
}

COLD static void lake(Writer *out, Random *random, int32_t size) { write_square(out, random, size, 9, draw_lake); }
COLD static void marsh(Writer *out, Random *random, int32_t size) {
    write_square(out, random, size, random_int(random, 6, 7), draw_marsh);
}
COLD static void spiral(Writer *out, Random *random, int32_t size) { write_square(out, random, size, 6, draw_spiral); }
COLD static void comb(Writer *out, Random *random, int32_t size) { write_square(out, random, size, 4, draw_comb); }
COLD static void maze(Writer *out, Random *random, int32_t size) { write_square(out, random, size, 3, draw_maze); }
COLD static void chequers(Writer *out, Random *random, int32_t size) {
    write_square(out, random, size, 8, draw_chequers);
}

// Three cells across, with the dam at the far end.
COLD static void canal(Writer *out, Random *random, int32_t size) {
    const Heading wide = {3, size, {1, size - 1}, 1}, tall = {size, 3, {size - 1, 1}, 2};
    write_map(out, random, random_int(random, 0, 1) ? wide : tall, draw_lake);
}

// About two cells in three are under water, at any level.
static void draw_puddles(const Sketch *sketch, int32_t row, uint8_t *heights) {
    (void)row;
    draw_noise(sketch, heights, (uint32_t)min32(sketch->head.level * 3 / 2 + 1, 10));
}

// Either side may be the longer, and the dam is anywhere on the edge.
COLD static void puddles(Writer *out, Random *random, int32_t size) {
    const int32_t across = random_int(random, max32(size / 2, 3), size), tall = random_int(random, 0, 1);
    Heading head = {.rows = tall ? size : across, .columns = tall ? across : size};
    head.level = random_int(random, 1, 9);
    head.dam.row = random_int(random, 0, head.rows - 1);
    head.dam.column = random_int(random, 0, head.columns - 1);
    const int32_t edge = random_int(random, 0, 3);
    if (edge < 2)
        head.dam.row = edge * (head.rows - 1);
    else
        head.dam.column = (edge - 2) * (head.columns - 1);
    write_map(out, random, head, draw_puddles);
}

const Shape DEMNING_SHAPES[] = {
    {"valley", valley_shape}, {"lake", lake},         {"marsh", marsh}, {"spiral", spiral},   {"comb", comb},
    {"maze", maze},           {"chequers", chequers}, {"canal", canal}, {"puddles", puddles}, {NULL, NULL},
};

const Group DEMNING_GROUPS[] = {
    {20,
     CASES({"lake", 3, 1}, {"valley", 10, 1}, {"marsh", 10, 2}, {"chequers", 8, 3}, {"spiral", 9, 4}, {"canal", 10, 5},
           {"puddles", 3, 7}, {"puddles", 8, 459}, {"marsh", 9, 12}, {"marsh", 9, 228}, {"puddles", 9, 594})},
    {25, CASES({"valley", 100, 1}, {"marsh", 100, 2}, {"comb", 99, 3}, {"maze", 99, 4}, {"chequers", 100, 5},
               {"puddles", 30, 1}, {"puddles", 100, 2})},
    {30, CASES({"marsh", 1000, 1}, {"spiral", 1000, 2}, {"comb", 1000, 3}, {"maze", 999, 4})},
    {25, CASES({"canal", 10000, 1}, {"canal", 10000, 2}, {"valley", 3000, 3}, {"lake", 10000, 4})},
    {0, NULL},
};
