// A short cut for friends who are listed in order along both axes: the medians are then in the middle of the list.
#include "core/simd.h"
#include "tasks/motested/motested.h"

enum { ORDER_SLICE = 1 << 10 };

// Compares each friend with the next. Returns bit `axis` if a coordinate rises there, and bit 2 + `axis` if one falls.
NOINLINE static uint32_t find_turns(const Crossing *friends, int32_t steps) {
    i32x4 rises = {0}, falls = {0}; // x, y, x, y
    for (int32_t i = 0; i < steps; i += 2) {
        const i32x4 change = (i32x4)simd_load(friends + i + 1) - (i32x4)simd_load(friends + i);
        falls |= change;
        rises |= -change;
    }
    uint32_t turns = 0;
    for (int32_t lane = 0; lane < 4; lane++) turns |= ((rises[lane] < 0) | (falls[lane] < 0) << 2) << lane % AXES;
    return turns;
}

COLD bool motested_read_off(const Town *town, Crossing *best) {
    const int32_t steps = town->count - 1;
    if (steps < ORDER_SLICE) return false;
    uint32_t turns = 0;
    for (int32_t i = 0; i < steps; i += ORDER_SLICE) {
        turns |= find_turns(town->friends + min32(i, steps - ORDER_SLICE), ORDER_SLICE); // the last slice overlaps
        if (turns & turns >> 2) return false;
    }
    for (int32_t axis = 0; axis < AXES; axis++)
        best->on[axis] = min32(town->friends[steps / 2].on[axis], town->friends[town->count / 2].on[axis]);
    return true;
}
