// A set of cells in a square of 16 × 16, as one bit a cell.
//
// A row is a 16-bit lane, with the leftmost cell in the lowest bit. The even rows share one vector and the odd rows
// another, so that the rows above and below any row are both in the other vector.
#ifndef NIO_DEMNING_TILE_H
#define NIO_DEMNING_TILE_H

#include "core/simd.h"

enum { TILE = 16 };

typedef union {
    struct {
        u16x8 even, odd;
    };
    uint16_t lanes[TILE];
} Tile;

// The lane that holds this row of the map.
ALWAYS_INLINE int32_t tile_lane(int32_t row) { return (row & 1) * 8 + (row & 15) / 2; }

ALWAYS_INLINE Tile tile_whole(void) { return (Tile){{~(u16x8){0}, ~(u16x8){0}}}; }
ALWAYS_INLINE bool tile_any(Tile cells) { return simd_any((u8x16)(cells.even | cells.odd)); }
ALWAYS_INLINE Tile tile_both(Tile a, Tile b) { return (Tile){{a.even & b.even, a.odd & b.odd}}; }
ALWAYS_INLINE Tile tile_either(Tile a, Tile b) { return (Tile){{a.even | b.even, a.odd | b.odd}}; }
ALWAYS_INLINE Tile tile_without(Tile a, Tile b) { return (Tile){{a.even & ~b.even, a.odd & ~b.odd}}; }

// Every lane moves one place, and the lane that falls off one end comes back at the other.
ALWAYS_INLINE u16x8 lanes_down(u16x8 rows) { return __builtin_shufflevector(rows, rows, 7, 0, 1, 2, 3, 4, 5, 6); }
ALWAYS_INLINE u16x8 lanes_up(u16x8 rows) { return __builtin_shufflevector(rows, rows, 1, 2, 3, 4, 5, 6, 7, 0); }

static const u16x8 FIRST_LANE = {0xFFFF}, LAST_LANE = {0, 0, 0, 0, 0, 0, 0, 0xFFFF};

// The cells of a neighbouring tile that these cells touch.
ALWAYS_INLINE Tile tile_touched_left(Tile cells) { return (Tile){{cells.even << 15, cells.odd << 15}}; }
ALWAYS_INLINE Tile tile_touched_right(Tile cells) { return (Tile){{cells.even >> 15, cells.odd >> 15}}; }
ALWAYS_INLINE Tile tile_touched_above(Tile cells) { return (Tile){.odd = lanes_up(cells.even) & LAST_LANE}; }
ALWAYS_INLINE Tile tile_touched_below(Tile cells) { return (Tile){.even = lanes_down(cells.odd) & FIRST_LANE}; }

// Adding a bit to a run of ones carries it to the run's end, so water goes all the way to the right at once.
// To the left it goes up to two cells.
ALWAYS_INLINE u16x8 flow_sideways(u16x8 wet, u16x8 low) {
    const u16x8 rightwards = (wet + low) ^ low, leftwards = wet >> 1 | (wet >> 2 & low >> 1);
    return (wet | rightwards | leftwards) & low;
}

// Floods each row that is low all the way and has water in it.
ALWAYS_INLINE u16x8 flow_along_rows(u16x8 wet, u16x8 low) { return wet | (u16x8)((low == 0xFFFF) & (wet != 0)); }

// Lane by lane, what all the lanes have in common.
ALWAYS_INLINE u16x8 lanes_common(u16x8 rows) {
    rows &= __builtin_shufflevector(rows, rows, 4, 5, 6, 7, 0, 1, 2, 3);
    rows &= __builtin_shufflevector(rows, rows, 2, 3, 0, 1, 6, 7, 4, 5);
    return rows & lanes_up(rows);
}

// A head start: the water runs straight through the rows and columns that have nothing in the way.
ALWAYS_INLINE Tile tile_flow_straight(Tile wet, Tile low) {
    const u16x8 columns = lanes_common(low.even & low.odd) & ~lanes_common(~(wet.even | wet.odd));
    return (Tile){{flow_along_rows(wet.even, low.even) | columns, flow_along_rows(wet.odd, low.odd) | columns}};
}

// Lets the water run at least one cell further in each direction.
ALWAYS_INLINE Tile tile_flow(Tile wet, Tile low) {
    wet.even = flow_sideways(wet.even | ((wet.odd | (lanes_down(wet.odd) & ~FIRST_LANE)) & low.even), low.even);
    wet.odd = flow_sideways(wet.odd | ((wet.even | (lanes_up(wet.even) & ~LAST_LANE)) & low.odd), low.odd);
    return wet;
}

#endif
