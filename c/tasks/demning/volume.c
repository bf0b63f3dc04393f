// Adds up the water once it is known which cells are flooded.
#include "tasks/demning/demning.h"

NOINLINE void demning_add_depths(const Valley *valley, int32_t row, const uint8_t *digits, int32_t first, int32_t past,
                                 u8x16 *sums) {
    const Valley map = *valley; // a copy, which the stores below cannot change
    const u8x16 level = (u8x16){0} + (uint8_t)('0' + map.head.level);
    const u8x16 own_bit = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    for (int32_t i = first; i < past; i++) {
        const u8x16 bits = (u8x16)((u16x8){0} + demning_wet(&map, row / TILE * map.stride + i, row));
        const u8x16 spread = __builtin_shufflevector(bits, bits, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
        sums[i] += (level - simd_load(digits + i * TILE)) & (u8x16)((spread & own_bit) == own_bit);
    }
}

int32_t demning_take_sum(u8x16 *sums) {
    const u64x2 pairs = (u64x2)add_pairs(*sums);
    *sums = (u8x16){0};
    return (int32_t)((pairs[0] + pairs[1]) * 0x0001000100010001U >> 48);
}

static bool is_all_flooded(const Valley *valley, int32_t band) {
    for (int32_t tile = band * valley->stride; tile < band * valley->stride + valley->across; tile++)
        if (valley->states[tile] != TILE_FULL && tile_any(valley->low[tile])) return false;
    return true;
}

NOINLINE static int32_t band_volume(const Valley *valley, int32_t band, u8x16 *sums) {
    if (is_all_flooded(valley, band)) return valley->capacity[band];
    const uint8_t *states = valley->states + band * valley->stride;
    int32_t first = 0, past = valley->across; // the tiles that have water
    while (past > 0 && states[past - 1] <= TILE_BASIN) past--;
    while (first < past && states[first] <= TILE_BASIN) first++;

    int32_t volume = 0;
    for (int32_t row = band * TILE; past > 0 && row < min32((band + 1) * TILE, valley->head.rows); row++)
        demning_add_depths(valley, row, demning_read_again(valley, row, first, past), first, past, sums);
    for (int32_t i = first; i < past; i++) volume += demning_take_sum(&sums[i]);
    return volume;
}

int64_t demning_volume(const Valley *valley) {
    u8x16 *sums = NEW(u8x16, valley->across);
    int64_t volume = 0;
    for (int32_t band = 0; band < valley->bands; band++) volume += band_volume(valley, band, sums);
    return volume;
}

COLD int64_t demning_capacity(const Valley *valley) {
    int64_t capacity = 0;
    for (int32_t band = 0; band < valley->bands; band++) capacity += valley->capacity[band];
    return capacity;
}

int32_t demning_count_wet(const Valley *valley, int32_t tile) {
    int32_t count = 0;
    for (int32_t row = 0; row < TILE; row++) count += __builtin_popcount(demning_wet(valley, tile, row));
    return count;
}
