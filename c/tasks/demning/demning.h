#ifndef NIO_DEMNING_H
#define NIO_DEMNING_H

#include "core/task.h"
#include "tasks/demning/tile.h"

typedef struct {
    int32_t row, column;
} Location;

// The numbers that come before the map.
typedef struct {
    int32_t rows, columns;
    Location dam;
    int32_t level;
} Heading;

// Where a row of the map stands in the input.
typedef struct {
    uint32_t offset;
    bool unbroken; // there is no white space between its digits
} RowText;

typedef enum {
    TILE_DRY,
    TILE_BASIN, // dry, and low in every cell: the first drop fills it
    TILE_QUEUED,
    TILE_PARTLY,
    TILE_FULL, // all its low cells are flooded
} TileState;

// The heights are not kept, only whether each is below the water level. They are read again where they matter.
typedef struct {
    Heading head;
    Reader *in;
    RowText *texts;
    uint8_t *digits; // room for one row

    // A band is a row of tiles. The tile of a cell is at band * stride + column / TILE, with empty tiles all round.
    int32_t bands, across, stride;
    Tile *low, *wet;   // read `wet` through demning_wet
    uint8_t *states;   // a TileState per tile
    int32_t *capacity; // per band, what it would hold if all its low cells were flooded
    int32_t *reached;  // per tile, the wave that first came to it, from 1; only for a trace
    int64_t volume;
} Valley;

// A map small enough to keep, with a byte a cell.
typedef struct {
    Heading head;
    uint8_t *heights;
} Terrain;

// A flood that went cell by cell.
typedef struct {
    int32_t count;
    int32_t *cells; // in the order of flooding
    int32_t *wave;  // per cell of the map: 1 at the dam, and 0 where it stays dry
} Waves;

enum { MOST_KEPT_CELLS = 512 * 512 };

extern const Shape DEMNING_SHAPES[];
extern const Group DEMNING_GROUPS[];

static inline bool demning_on_map(Heading head, Location at) {
    return at.row >= 0 && at.row < head.rows && at.column >= 0 && at.column < head.columns;
}

static inline int32_t demning_tile_at(const Valley *valley, Location at) {
    return at.row / TILE * valley->stride + at.column / TILE;
}

// The flooded cells in one row of a tile. Only a tile that flooded in part needs memory of its own for them.
static inline uint16_t demning_wet(const Valley *valley, int32_t tile, int32_t row) {
    const TileState state = valley->states[tile];
    return state <= TILE_BASIN ? 0 : (state == TILE_FULL ? valley->low : valley->wet)[tile].lanes[tile_lane(row)];
}

static inline u16x8 add_pairs(u8x16 bytes) { return ((u16x8)bytes & 0xFF) + ((u16x8)bytes >> 8); }

void demning_read_map(Valley *valley);
void demning_check_layout(Reader *in, Heading head, uint32_t map_offset);

// Reads a row again. The result holds digit characters, at least those of the tiles from `first` up to `past`.
const uint8_t *demning_read_again(const Valley *valley, int32_t row, int32_t first, int32_t past);
Spot demning_spot_of(const Valley *valley, Location at);
Terrain demning_terrain(const Valley *valley);

// Adds the depths of a row's flooded cells to their columns' sums, for the tiles from `first` up to `past`.
void demning_add_depths(const Valley *valley, int32_t row, const uint8_t *digits, int32_t first, int32_t past,
                        u8x16 *sums);

// Adds up the sums of a tile's columns, and clears them.
int32_t demning_take_sum(u8x16 *sums);

int64_t demning_volume(const Valley *valley);
int64_t demning_capacity(const Valley *valley); // what the map would hold if all its low cells were flooded
int32_t demning_count_wet(const Valley *valley, int32_t tile);

// With 8 directions in place of 4, water also runs diagonally, which the checker knows as a usual mistake.
Waves demning_waves(const Terrain *terrain, int32_t directions);

void demning_write_heading(Writer *out, Heading head);

void demning_solve(Job *job, void *instance);
int64_t demning_explain(Trace *trace, const Valley *valley);
void demning_check(Reader *answer, const void *instance);
void demning_shrink(Writer *out, Shrinker *shrinker, void *instance);

#endif
