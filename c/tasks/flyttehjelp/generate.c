// Generated towns and the test set. The size is the number of corners, but 2 gives 3, as two corners would tie.
#include "tasks/flyttehjelp/flyttehjelp.h"

// Picks the earlier corner that a new one is joined to.
typedef int32_t Attach(Random *random, int32_t corner, int32_t count);

// There is one centre when the longest path has an even number of roads. The deepest corner ends such a path, so one
// more corner beyond it mends an odd length, and one beside it keeps an even length.
COLD static int32_t attach_last(const int32_t *parents, int32_t last) {
    int32_t *depths = NEW(int32_t, last), *heights = NEW(int32_t, last), deepest = 0, longest = 0;
    for (int32_t corner = 1; corner < last; corner++) {
        depths[corner] = depths[parents[corner]] + 1;
        if (depths[corner] > depths[deepest]) deepest = corner;
    }
    for (int32_t corner = last - 1; corner > 0; corner--) {
        int32_t *height = &heights[parents[corner]];
        longest = max32(longest, *height + heights[corner] + 1);
        *height = max32(*height, heights[corner] + 1);
    }
    return longest % 2 ? deepest : parents[deepest];
}

// The names, the order of the roads and their directions are all shuffled.
NOINLINE COLD static void grow_town(Writer *out, Random *random, int32_t size, Attach *attach) {
    const int32_t count = size == 2 ? 3 : size;
    int32_t *parents = NEW(int32_t, count);
    for (int32_t corner = 1; corner < count - 1; corner++) parents[corner] = attach(random, corner, count);
    if (count > 1) parents[count - 1] = attach_last(parents, count - 1);

    const int32_t *names = random_order(random, count), *order = random_order(random, count - 1);
    WRITE_LINE(out, count);
    for (int32_t i = 0; i < count - 1; i++) {
        const int32_t ends[] = {names[order[i] + 1], names[parents[order[i] + 1]]}, flip = random_int(random, 0, 1);
        WRITE_LINE(out, ends[flip], ends[!flip]);
    }
}

// Three main streets, and side streets that branch off the newer part of town.
COLD static int32_t attach_outskirts(Random *random, int32_t corner, int32_t count) {
    (void)count;
    return corner <= 3 ? 0 : random_int(random, corner / 3, corner - 1 - corner / 5);
}

COLD static int32_t attach_anywhere(Random *random, int32_t corner, int32_t count) {
    (void)count;
    return random_int(random, 0, corner - 1);
}

// A street of `length` corners, with all the others joined to one of its last `busy` corners.
COLD static int32_t along_street(Random *random, int32_t corner, int32_t length, int32_t busy) {
    return corner < length ? corner - 1 : length - random_int(random, 1, busy);
}

COLD static int32_t attach_path(Random *random, int32_t corner, int32_t count) {
    return along_street(random, corner, count, 1);
}

COLD static int32_t attach_star(Random *random, int32_t corner, int32_t count) {
    (void)count;
    return along_street(random, corner, 1, 1);
}

COLD static int32_t attach_broom(Random *random, int32_t corner, int32_t count) {
    return along_street(random, corner, count / 2, 1);
}

COLD static int32_t attach_caterpillar(Random *random, int32_t corner, int32_t count) {
    return along_street(random, corner, count / 3, count / 3);
}

COLD static void suburbs(Writer *out, Random *random, int32_t size) { grow_town(out, random, size, attach_outskirts); }
COLD static void bushy(Writer *out, Random *random, int32_t size) { grow_town(out, random, size, attach_anywhere); }
COLD static void path(Writer *out, Random *random, int32_t size) { grow_town(out, random, size, attach_path); }
COLD static void star(Writer *out, Random *random, int32_t size) { grow_town(out, random, size, attach_star); }
COLD static void broom(Writer *out, Random *random, int32_t size) { grow_town(out, random, size, attach_broom); }
COLD static void caterpillar(Writer *out, Random *random, int32_t size) {
    grow_town(out, random, size, attach_caterpillar);
}

const Shape FLYTTEHJELP_SHAPES[] = {
    {"town", suburbs}, {"bushy", bushy}, {"path", path}, {"star", star}, {"broom", broom}, {"caterpillar", caterpillar},
    {NULL, NULL},
};

const Group FLYTTEHJELP_GROUPS[] = {
    {20, CASES({"town", 1, 1}, {"path", 3, 1}, {"town", 12, 2}, {"star", 10, 3}, {"broom", 15, 4}, {"path", 19, 5},
               {"bushy", 20, 6}, {"bushy", 7, 28}, {"bushy", 8, 17}, {"bushy", 18, 134}, {"caterpillar", 20, 6},
               {"town", 20, 1}, {"bushy", 20, 2})},
    {30, CASES({"town", 300, 1}, {"bushy", 1000, 2}, {"path", 999, 3}, {"broom", 1000, 4}, {"caterpillar", 800, 5})},
    {50, CASES({"town", 100000, 1}, {"bushy", 60000, 2}, {"path", 100000, 3}, {"star", 100000, 4}, {"broom", 100000, 5},
               {"caterpillar", 70000, 6})},
    {0, NULL},
};
