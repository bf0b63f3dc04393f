// Generated towns and the test set. The size is the number of friends.
#include "tasks/motested/motested.h"

COLD static Crossing near(Random *random, Crossing centre, int32_t reach) {
    for (int32_t axis = 0; axis < AXES; axis++)
        centre.on[axis] = clamp32(centre.on[axis] + random_int(random, -reach, reach), MOTESTED_COORDINATE.min,
                                  MOTESTED_COORDINATE.max);
    return centre;
}

COLD static Crossing near_origin(Random *random, int32_t reach) { return near(random, (Crossing){{0, 0}}, reach); }

COLD static int32_t town_reach(int32_t size) { return min32(4 + size / 4, MOTESTED_COORDINATE.max); }

// A few neighbourhoods. In a small town, no two friends share a crossing.
COLD static void villages(Writer *out, Random *random, int32_t size) {
    const int32_t reach = town_reach(size);
    const int32_t far = reach * 2 / 3, half = reach / 3;
    Crossing centres[] = {{{-far, half}}, {{far, -half}}, {{-half, -half}}, {{half, half}}, {{far, half}}};
    for (int32_t i = 0; i < COUNT(centres); i++) centres[i] = near(random, centres[i], reach / 6);
    Crossing *friends = NEW_UNSET(Crossing, size);
    for (int32_t i = 0; i < size; i++) {
        friends[i] = centres[i % COUNT(centres)];
        for (int32_t stroll = 0; stroll < 3; stroll++) friends[i] = near(random, friends[i], reach / 10 + 1);
        if (size > 100) continue;
        bool shared = false;
        for (int32_t other = 0; other < i; other++) shared |= !memcmp(&friends[other], &friends[i], sizeof(Crossing));
        i -= shared;
    }
    motested_write(out, friends, size);
}

// Most live close together, and a few far away pull the mean off the median.
COLD static void outliers(Writer *out, Random *random, int32_t size) {
    const int32_t reach = town_reach(size), far = min32(3 * reach, MOTESTED_COORDINATE.max);
    WRITE_LINE(out, size);
    for (int32_t i = 0; i < size; i++)
        write_row(out, near(random, i % 4 == 2 ? (Crossing){{far, -far}} : (Crossing){{-1, 1}}, reach / 3).on, AXES);
}

// Two camps of one size, so that with an even number every crossing between them is equally good.
COLD static void ties(Writer *out, Random *random, int32_t size) {
    const int32_t reach = town_reach(size) / 2;
    WRITE_LINE(out, size);
    for (int32_t i = 0; i < size; i++) {
        const int32_t side = i % 2 ? -reach : reach;
        write_row(out, near(random, (Crossing){{side, -side}}, reach / 2).on, AXES);
    }
}

COLD static void scatter_friends(Writer *out, Random *random, int32_t size, int32_t reach) {
    WRITE_LINE(out, size);
    for (int32_t i = 0; i < size; i++) write_row(out, near_origin(random, reach).on, AXES);
}

COLD static void uniform(Writer *out, Random *random, int32_t size) {
    scatter_friends(out, random, size, MOTESTED_COORDINATE.max);
}

COLD static void huddle(Writer *out, Random *random, int32_t size) { scatter_friends(out, random, size, 1); }

// On the edges and corners of the whole grid.
COLD static void edges(Writer *out, Random *random, int32_t size) {
    scatter_friends(out, random, size, 10 * MOTESTED_COORDINATE.max);
}

// Half in one corner of the grid and half in the opposite one, which makes the least total walk as long as it gets.
COLD static void corners(Writer *out, Random *random, int32_t size) {
    const int32_t x = random_int(random, 0, 1) ? MOTESTED_COORDINATE.max : MOTESTED_COORDINATE.min;
    const int32_t y = random_int(random, 0, 1) ? x : -x, *order = random_order(random, size);
    WRITE_LINE(out, size);
    for (int32_t i = 0; i < size; i++) WRITE_LINE(out, order[i] % 2 ? -x : x, order[i] % 2 ? -y : y);
}

const Shape MOTESTED_SHAPES[] = {
    {"villages", villages}, {"outliers", outliers}, {"ties", ties},       {"uniform", uniform},
    {"huddle", huddle},     {"edges", edges},       {"corners", corners}, {NULL, NULL},
};

// The first group has a small grid, so that every crossing can be tried.
const Group MOTESTED_GROUPS[] = {
    {30, CASES({"villages", 1, 1}, {"ties", 2, 1}, {"villages", 8, 1}, {"outliers", 9, 2}, {"ties", 10, 3},
               {"huddle", 10, 4}, {"villages", 51, 5}, {"villages", 11, 1}, {"ties", 11, 3})},
    {30, CASES({"uniform", 2, 1}, {"edges", 11, 2}, {"uniform", 1000, 3}, {"outliers", 999, 4}, {"ties", 1000, 5},
               {"corners", 2, 1}, {"corners", 3, 5})},
    {40, CASES({"villages", 100000, 1}, {"outliers", 99999, 2}, {"ties", 100000, 3}, {"uniform", 100000, 4},
               {"huddle", 100000, 5}, {"edges", 100000, 6}, {"corners", 100000, 7})},
    {0, NULL},
};
