// Generated rings and the test set. The size is the number of knights, and there are more kinds at a larger table.
#include "tasks/ridderne/ridderne.h"

enum { ALL_KINDS = 100 };

COLD static int32_t kinds_for(int32_t size) { return min32(4 + size / 5, ALL_KINDS); }

// Each knight owns from `fewest` to `most` of the `pool` lowest kinds, listed in any order.
COLD static void deal_wardrobes(Writer *out, Random *random, int32_t size, int32_t pool, int32_t fewest, int32_t most) {
    int32_t *kinds = random_order(random, pool);
    WRITE_LINE(out, size);
    for (int32_t knight = 0; knight < size; knight++) {
        random_shuffle(random, kinds, pool);
        ridderne_write_wardrobe(out, (Wardrobe){random_int(random, fewest, most), kinds});
    }
}

COLD static void mixed(Writer *out, Random *random, int32_t size) {
    deal_wardrobes(out, random, size, kinds_for(size), 2, kinds_for(size) - 1);
}

// Even a dozen knights have more dressings than the modulus.
COLD static void rich(Writer *out, Random *random, int32_t size) {
    const int32_t pool = min32(2 * size + 2, ALL_KINDS);
    deal_wardrobes(out, random, size, pool, pool - 1, pool - 1);
}

COLD static void alike(Writer *out, Random *random, int32_t size) {
    deal_wardrobes(out, random, size, kinds_for(size) - 1, kinds_for(size) - 1, kinds_for(size) - 1);
}

// Two dressings at an even table, and none at an odd one.
COLD static void two_kinds(Writer *out, Random *random, int32_t size) { deal_wardrobes(out, random, size, 2, 2, 2); }

COLD static void poor(Writer *out, Random *random, int32_t size) {
    deal_wardrobes(out, random, size, min32(3 + size / 2, ALL_KINDS), 1, 2);
}

// Each knight owns a range of the highest kinds, near his neighbour's, so the last may share none with the first.
COLD static void sliding(Writer *out, Random *random, int32_t size) {
    const int32_t pool = kinds_for(size) + (size < 100 ? 3 : 0), count = divide_up(pool, 3);
    int32_t kinds[ALL_KINDS], highest = ALL_KINDS - 1;
    WRITE_LINE(out, size);
    for (int32_t knight = 0; knight < size; knight++) {
        for (int32_t i = 0; i < count; i++) kinds[i] = highest - count + 1 + i;
        ridderne_write_wardrobe(out, (Wardrobe){count, kinds});
        highest = clamp32(highest + random_int(random, -2, 2), ALL_KINDS - 1 - pool + count, ALL_KINDS - 1);
    }
}

const Shape RIDDERNE_SHAPES[] = {
    {"mixed", mixed}, {"rich", rich},       {"alike", alike}, {"two_kinds", two_kinds},
    {"poor", poor},   {"sliding", sliding}, {NULL, NULL},
};

const Group RIDDERNE_GROUPS[] = {
    {20, CASES({"mixed", 2, 1}, {"poor", 3, 2}, {"mixed", 6, 3}, {"two_kinds", 7, 4}, {"alike", 8, 5}, {"poor", 8, 6},
               {"sliding", 8, 7}, {"poor", 2, 8}, {"mixed", 3, 9})},
    {30, CASES({"rich", 9, 1}, {"mixed", 50, 2}, {"alike", 61, 3}, {"poor", 80, 4}, {"sliding", 99, 5})},
    {50, CASES({"two_kinds", 1000, 1}, {"poor", 1000, 2}, {"sliding", 1000, 3}, {"mixed", 1000, 4}, {"alike", 999, 5},
               {"rich", 1000, 6})},
    {0, NULL},
};
