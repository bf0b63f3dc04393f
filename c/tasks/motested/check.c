// Compares the total walk to a crossing with the least.
#include "tasks/motested/motested.h"

COLD int64_t motested_total_walk(const Town *town, Crossing place) {
    int64_t total = 0;
    for (int32_t i = 0; i < town->count; i++)
        for (int32_t axis = 0; axis < AXES; axis++) total += abs32(town->friends[i].on[axis] - place.on[axis]);
    return total;
}

COLD void motested_check(Reader *answer, const void *instance) {
    const Town *town = instance;
    const Spot at = spot_next(answer);
    const int32_t x = read_int(answer, "x", MOTESTED_COORDINATE.floor, MOTESTED_COORDINATE.cap);
    const int32_t y = read_int(answer, "y", MOTESTED_COORDINATE.floor, MOTESTED_COORDINATE.cap);
    const int64_t walk = motested_total_walk(town, (Crossing){{x, y}}), best = motested_total_walk(town, town->best);
    const Param *params = PARAMS({"x", x}, {"y", y}, {"walk", walk}, {"best", best});
    if (walk > best) reject(answer, at, "longer", params);
    if (x != town->best.on[AXIS_X]) reject(answer, at, "tie_x", params);
    if (y != town->best.on[AXIS_Y]) reject(answer, answer->last, "tie_y", params);
}
