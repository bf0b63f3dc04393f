// A breadth-first flood over tiles of 16 × 16 cells, with two bits of memory a cell. O(h·b).
//
// The water is spread through a whole tile with a few vector operations, and what reaches the tile's rim spills into
// its neighbours. A tile may be visited again from another side, but it is never in the queue twice, so no shape of
// map can outgrow the memory.
//
// The flood needs no depths. A band whose low cells all flood holds what was added up while reading it, and only a
// band that floods in part is read once more.
#include "tasks/demning/demning.h"

enum { VISITS_PER_CALL = 256 };

typedef struct {
    const Tile *low;
    Tile *wet;
    uint8_t *states;
    int32_t *queue; // a ring
    uint32_t ring_mask, head, tail;
    uint32_t wave_end; // the place in the queue where the next wave begins
    int32_t wave;
} Flood;

ALWAYS_INLINE void enqueue(Flood *flood, int32_t tile) { flood->queue[flood->tail++ & flood->ring_mask] = tile; }

// Fills the tile if it is a basin. Returns whether it is full now.
ALWAYS_INLINE bool pour(Flood *flood, int32_t tile) {
    if (flood->states[tile] != TILE_BASIN) return flood->states[tile] == TILE_FULL;
    flood->states[tile] = TILE_FULL;
    enqueue(flood, tile);
    return true;
}

ALWAYS_INLINE void spill(Flood *flood, int32_t tile, Tile touched) {
    if (!tile_any(touched) || pour(flood, tile)) return;
    const TileState state = flood->states[tile];
    const Tile wet = state == TILE_DRY ? (Tile){0} : flood->wet[tile];
    const Tile fresh = tile_without(tile_both(touched, flood->low[tile]), wet);
    if (!tile_any(fresh)) return;
    flood->wet[tile] = tile_either(wet, fresh);
    if (state != TILE_QUEUED) enqueue(flood, tile);
    flood->states[tile] = TILE_QUEUED;
}

ALWAYS_INLINE Tile fill_tile(Tile wet, Tile low) {
    for (wet = tile_flow_straight(wet, low);;) {
        const Tile further = tile_flow(wet, low);
        if (!tile_any(tile_without(further, wet))) return wet;
        wet = further;
    }
}

// For a tile that the water has just come to. Only such tiles begin a wave, so every wave floods something new.
ALWAYS_INLINE int32_t wave_of_newest(Flood *flood) {
    if (flood->head > flood->wave_end) {
        flood->wave++;
        flood->wave_end = flood->tail;
    }
    return flood->wave;
}

NOINLINE static void visit_tiles(const Valley *valley, Flood *progress) {
    Flood flood = *progress;
    const int32_t stride = valley->stride;
    int32_t *reached = valley->reached;
    for (int32_t i = 0; i < VISITS_PER_CALL && flood.head != flood.tail; i++) {
        const int32_t tile = flood.queue[flood.head++ & flood.ring_mask];
        if (reached && !reached[tile]) reached[tile] = wave_of_newest(&flood);
        Tile wet = tile_whole(); // a basin is full from the start
        if (flood.states[tile] == TILE_QUEUED) {
            const Tile low = flood.low[tile];
            flood.wet[tile] = wet = fill_tile(flood.wet[tile], low);
            flood.states[tile] = tile_any(tile_without(low, wet)) ? TILE_PARTLY : TILE_FULL;
        }
        spill(&flood, tile - stride, tile_touched_above(wet));
        spill(&flood, tile - 1, tile_touched_left(wet));
        spill(&flood, tile + 1, tile_touched_right(wet));
        spill(&flood, tile + stride, tile_touched_below(wet));
    }
    *progress = flood;
}

COLD static void flood_from_dam(Valley *valley) {
    const int32_t tiles = (valley->bands + 2) * valley->stride;
    Flood flood = {.low = valley->low, .ring_mask = UINT32_MAX >> __builtin_clz((uint32_t)tiles)};
    flood.wet = valley->wet = NEW_UNSET(Tile, tiles) + valley->stride;
    flood.states = valley->states;
    flood.queue = NEW_UNSET(int32_t, flood.ring_mask + 1);
    const Location dam = valley->head.dam;
    const int32_t first = demning_tile_at(valley, dam);
    flood.wet[first] = (Tile){0};
    flood.wet[first].lanes[tile_lane(dam.row)] = (uint16_t)(1 << dam.column % TILE);
    flood.states[first] = TILE_QUEUED;
    enqueue(&flood, first);
    while (flood.head != flood.tail) visit_tiles(valley, &flood);
}

void demning_solve(Job *job, void *instance) {
    Valley *valley = instance;
    if (job->trace) valley->reached = NEW(int32_t, valley->bands * valley->stride);
    flood_from_dam(valley);
    valley->volume = job->trace ? demning_explain(job->trace, valley) : demning_volume(valley);
    write_int(job->out, valley->volume);
    write_char(job->out, '\n');
}
