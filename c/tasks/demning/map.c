// Reads the map's digits, sixteen at a time, into one bit a cell.
#include "tasks/demning/demning.h"

typedef struct {
    u8x16 highest; // above 9 once a byte was no digit
    u16x8 depths;
} RowScan;

// Returns the depth that each cell would have under water.
ALWAYS_INLINE u8x16 scan_sixteen(RowScan *scan, u8x16 digits, u8x16 level, uint16_t *low_bits) {
    *low_bits = (uint16_t)simd_bits((i8x16)(digits - level));
    scan->highest = simd_max_u8(scan->highest, digits - '0');
    return simd_excess(level, digits);
}

// Marks the row's low cells. Returns false if the bytes are not all digits.
NOINLINE static bool scan_row(Valley *valley, int32_t row, const uint8_t *text) {
    const u8x16 level = (u8x16){0} + (uint8_t)('0' + valley->head.level);
    const uint8_t *end = text + valley->head.columns;
    const int32_t lane = tile_lane(row);
    Tile *tile = valley->low + row / TILE * valley->stride;
    RowScan scan = {{0}, {0}};
    for (; end - text >= 4 * TILE; text += 4 * TILE, tile += 4) {
        u8x16 depths = {0};
        for (int32_t i = 0; i < 4; i++)
            depths += scan_sixteen(&scan, simd_load(text + i * TILE), level, &tile[i].lanes[lane]);
        scan.depths += add_pairs(depths);
    }
    for (; text < end; text += TILE, tile++) {
        const i8x16 places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
        const u8x16 inside = (u8x16)(places < (int8_t)(end - text));
        const u8x16 digits = (simd_load(text) & inside) | (level & ~inside);
        scan.depths += add_pairs(scan_sixteen(&scan, digits, level, &tile->lanes[lane]));
    }
    if (simd_any((u8x16)(scan.highest > 9))) return false;
    for (int32_t i = 0; i < 8; i++) valley->capacity[row / TILE] += scan.depths[i];
    return true;
}

// Takes "1 2 3 4 5 6 7 8 " in one go, as spreadsheets give whole maps like that.
static bool take_eight_spaced(Reader *in, uint8_t *digits) {
    if (reader_ahead(in, 16) < 16) return false;
    const u8x16 bytes = simd_load(in->cursor);
    if (simd_bits(bytes - '0' > 9) != 0xAAAA || simd_bits((bytes == ' ') | (bytes == '\t')) != 0xAAAA) return false;
    simd_store(digits, __builtin_shufflevector(bytes, bytes, 0, 2, 4, 6, 8, 10, 12, 14, 0, 0, 0, 0, 0, 0, 0, 0));
    in->cursor += 16;
    return true;
}

// Collects a row that has white space in it. Returns whether it stood on one line.
NOINLINE static bool gather_row(const Valley *valley, int32_t row) {
    Reader *in = valley->in;
    bool one_line = true;
    for (int32_t column = 0; column < valley->head.columns;) {
        if (column + 8 < valley->head.columns && take_eight_spaced(in, valley->digits + column)) {
            column += 8;
            continue;
        }
        if (reader_at_end(in) || !is_digit(*in->cursor)) one_line &= !skip_space(in);
        if (reader_at_end(in) || !is_digit(*in->cursor)) {
            const Message message = {.code = reader_at_end(in) ? "map_ends" : "not_a_height",
                                     .at = spot_character(in),
                                     .params = PARAMS({"row", row}, {"column", column}, {"rows", valley->head.rows})};
            if (reader_at_end(in)) demning_check_layout(in, valley->head, valley->texts[0].offset);
            reject_with(in, &message);
        }
        valley->digits[column++] = *in->cursor++;
    }
    return one_line;
}

// Returns whether the row had a line to itself.
static bool read_row(Valley *valley, int32_t row) {
    Reader *in = valley->in;
    const int32_t columns = valley->head.columns;
    RowText *text = &valley->texts[row];
    text->offset = reader_offset(in);
    text->unbroken = reader_ahead(in, columns) >= columns && scan_row(valley, row, in->cursor);
    bool one_line = true;
    if (text->unbroken) {
        in->cursor += columns;
    } else {
        one_line = gather_row(valley, row);
        scan_row(valley, row, valley->digits);
    }
    return (skip_space(in) || reader_at_end(in)) && one_line;
}

NOINLINE static void find_basins(Valley *valley, int32_t band) {
    const Tile *low = valley->low + band * valley->stride;
    uint8_t *states = valley->states + band * valley->stride;
    for (int32_t i = 0, across = valley->across; i < across; i++)
        states[i] = tile_any(tile_without(tile_whole(), low[i])) ? TILE_DRY : TILE_BASIN;
}

COLD static void make_room(Valley *valley) {
    valley->texts = NEW_UNSET(RowText, valley->head.rows);
    valley->digits = NEW(uint8_t, valley->head.columns + TILE);
    valley->bands = divide_up(valley->head.rows, TILE);
    valley->across = divide_up(valley->head.columns, TILE);
    valley->stride = valley->across + 1;
    valley->capacity = NEW(int32_t, valley->bands);
    valley->low = NEW_UNSET(Tile, (valley->bands + 2) * valley->stride) + valley->stride;
    memset(valley->low - valley->stride, 0, sizeof(Tile) * (size_t)valley->stride);
    memset(valley->low + (valley->bands - 1) * valley->stride, 0, 2 * sizeof(Tile) * (size_t)valley->stride);
    for (int32_t band = 0; band < valley->bands; band++)
        valley->low[band * valley->stride + valley->across] = (Tile){0};
    valley->states = NEW(uint8_t, (valley->bands + 2) * valley->stride) + valley->stride;
}

COLD void demning_read_map(Valley *valley) {
    Reader *in = valley->in;
    make_room(valley);
    bool a_line_a_row = true;
    skip_space(in);
    for (int32_t row = 0; row < valley->head.rows; row++) {
        a_line_a_row &= read_row(valley, row);
        if (row % TILE == TILE - 1) find_basins(valley, row / TILE);
    }
    if (a_line_a_row && reader_at_end(in)) return;
    const uint32_t end = reader_offset(in);
    demning_check_layout(in, valley->head, valley->texts[0].offset);
    reader_seek(in, end);
}

const uint8_t *demning_read_again(const Valley *valley, int32_t row, int32_t first, int32_t past) {
    const RowText text = valley->texts[row];
    if (text.unbroken) {
        const uint32_t from = (uint32_t)first * TILE, to = (uint32_t)min32(past * TILE, valley->head.columns);
        host_read(STREAM_INPUT, text.offset + from, valley->digits + from, to - from);
    } else {
        skip_space(valley->in);
        if (reader_offset(valley->in) != text.offset) reader_seek(valley->in, text.offset);
        gather_row(valley, row);
    }
    return valley->digits;
}

COLD Spot demning_spot_of(const Valley *valley, Location at) {
    reader_seek(valley->in, valley->texts[at.row].offset);
    for (int32_t column = 0; column < at.column; column++) {
        valley->in->cursor++;
        skip_space(valley->in);
    }
    return spot_character(valley->in);
}

COLD Terrain demning_terrain(const Valley *valley) {
    const Heading head = valley->head;
    const Terrain terrain = {head, NEW_UNSET(uint8_t, head.rows * head.columns)};
    for (int32_t row = 0; row < head.rows; row++) {
        const uint8_t *digits = demning_read_again(valley, row, 0, valley->across);
        for (int32_t column = 0; column < head.columns; column++)
            terrain.heights[row * head.columns + column] = digits[column] - '0';
    }
    return terrain;
}
