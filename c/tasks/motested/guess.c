// A short cut for friends who are listed more or less in order: guess that the medians are in the middle of the list.
// Checking a guess takes only comparisons, four at a time, which is several times quicker than counting by street.
#include "core/simd.h"
#include "tasks/motested/motested.h"

enum { CHECK_SLICE = 1 << 10 };

// How many friends are on either side of the guess. The lanes are x, y, x, y.
typedef struct {
    i32x4 below, above;
} Sides;

ALWAYS_INLINE void place_two(Sides *sides, i32x4 friends, i32x4 guess) {
    sides->below -= friends < guess;
    sides->above -= friends > guess;
}

NOINLINE static void count_sides(const Crossing *friends, int32_t count, Crossing guess, Sides *total) {
    const i32x4 twice = {guess.on[AXIS_X], guess.on[AXIS_Y], guess.on[AXIS_X], guess.on[AXIS_Y]};
    Sides sides = *total;
#pragma GCC unroll 4
    for (int32_t i = 0; i < count / 2; i++) place_two(&sides, (i32x4)simd_load(friends + 2 * i), twice);
    const Crossing odd = count % 2 ? friends[count - 1] : guess;
    place_two(&sides, (i32x4){odd.on[AXIS_X], odd.on[AXIS_Y], twice[2], twice[3]}, twice);
    *total = sides;
}

COLD bool motested_guess(const Town *town, Crossing *best) {
    const int32_t count = town->count;
    for (int32_t axis = 0; axis < AXES; axis++)
        best->on[axis] = min32(town->friends[(count - 1) / 2].on[axis], town->friends[count / 2].on[axis]);
    Sides sides = {{0}, {0}};
    for (int32_t i = 0; i < count; i += CHECK_SLICE)
        count_sides(town->friends + i, min32(CHECK_SLICE, count - i), *best, &sides);
    for (int32_t axis = 0; axis < AXES; axis++) {
        const int32_t below = sides.below[axis] + sides.below[AXES + axis];
        const int32_t above = sides.above[axis] + sides.above[AXES + axis];
        if (2 * below >= count || 2 * above > count) return false; // a tie goes to the lower street
    }
    return true;
}
