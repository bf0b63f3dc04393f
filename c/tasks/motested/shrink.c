#include "tasks/motested/motested.h"

COLD void motested_write(Writer *out, const Crossing *friends, int32_t count) {
    WRITE_LINE(out, count);
    for (int32_t i = 0; i < count; i++) write_row(out, friends[i].on, AXES);
}

COLD void motested_shrink(Writer *out, Shrinker *shrinker, void *instance) {
    Town *town = instance;
    shrink_list(shrinker, town->friends, &town->count, sizeof(Crossing));
    for (int32_t axis = 0; axis < AXES; axis++) {
        // Halving all at once keeps friends who share a street together.
        bool can_halve = false;
        for (int32_t i = 0; i < town->count; i++) can_halve |= town->friends[i].on[axis] != 0;
        if (can_halve && shrink_turn(shrinker))
            for (int32_t i = 0; i < town->count; i++) town->friends[i].on[axis] /= 2;
    }
    for (int32_t i = 0; i < town->count; i++)
        for (int32_t axis = 0; axis < AXES; axis++) shrink_number(shrinker, &town->friends[i].on[axis], 0);
    motested_write(out, town->friends, town->count);
}
