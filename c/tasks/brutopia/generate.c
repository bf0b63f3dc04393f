// Generated journeys and the test set. The size is the number of friends.
#include "tasks/brutopia/brutopia.h"

COLD static void write_shuffled(Writer *out, Random *random, int32_t stations, const Trip *trips, int32_t count) {
    const int32_t *order = random_order(random, count);
    WRITE_LINE(out, stations, count);
    for (int32_t i = 0; i < count; i++) WRITE_LINE(out, trips[order[i]].from, trips[order[i]].to);
}

// A few unbroken runs, each with some riders at once and some handovers.
COLD static void runs(Writer *out, Random *random, int32_t size) {
    Trip *trips = NEW_UNSET(Trip, size);
    const int32_t run_size = size / random_int(random, 2, 3) + 1, longest = 5 + size / 25;
    int32_t from = 0, reach = 0;
    for (int32_t i = 0; i < size; i++) {
        if (i > 0) from = min32(from + random_int(random, 0, 3), reach);
        if (i > 0 && i % run_size == 0) from = reach + random_int(random, 1, 2 + size / 25);
        trips[i] = (Trip){from, from + random_int(random, 2, longest)};
        reach = max32(reach, trips[i].to);
    }
    brutopia_write(out, reach + 1, trips, size);
}

// Many friends get on just where others get off, or one station later.
COLD static void touching(Writer *out, Random *random, int32_t size) {
    Trip *trips = NEW_UNSET(Trip, size);
    Trip leg = {0, 0};
    for (int32_t i = 0; i < size; i++) {
        if (i == 0 || random_int(random, 0, 2) > 0) {
            leg.from = leg.to + (i > 0 && random_int(random, 0, 3) == 0);
            leg.to = leg.from + random_int(random, 1, 3);
        }
        trips[i] = leg;
    }
    write_shuffled(out, random, leg.to + 1, trips, size);
}

// A long trip holds each run together, over short trips that have gaps between them.
COLD static void bridged(Writer *out, Random *random, int32_t size) {
    Trip *trips = NEW_UNSET(Trip, size);
    int32_t station = 0;
    for (int32_t i = 0, bridge = 0; i < size; i++) {
        if (random_int(random, 0, 3 + size / 10) == 0) bridge = i;
        const int32_t from = station + random_int(random, 0, 2);
        station = from + random_int(random, 1, 3);
        trips[i] = (Trip){from, station};
        trips[bridge].to = station;
    }
    write_shuffled(out, random, station + 1, trips, size);
}

COLD static void scatter(Writer *out, Random *random, int32_t size, int32_t stations, int32_t longest) {
    WRITE_LINE(out, stations, size);
    for (int32_t i = 0; i < size; i++) {
        const int32_t from = random_int(random, 0, stations - 2);
        WRITE_LINE(out, from, from + random_int(random, 1, min32(longest, stations - 1 - from)));
    }
}

COLD static void sparse(Writer *out, Random *random, int32_t size) {
    scatter(out, random, size, BRUTOPIA_STATIONS.max, BRUTOPIA_STATIONS.max / (size + 3) * 3);
}

COLD static void crowded(Writer *out, Random *random, int32_t size) {
    scatter(out, random, size, size / 2 + 2, BRUTOPIA_STATIONS.max);
}

// Short trips on a short line, which overlap, touch and leave gaps by chance.
COLD static void local(Writer *out, Random *random, int32_t size) {
    const int32_t stations = random_int(random, size + 2, 3 * size + 2);
    scatter(out, random, size, stations, random_int(random, 2, 6));
}

// Each trip lies inside the one before, so everybody needs a ticket.
COLD static void nested(Writer *out, Random *random, int32_t size) {
    Trip *trips = NEW_UNSET(Trip, size);
    const int32_t last = BRUTOPIA_STATIONS.max - 1, spacing = last / (2 * size + 1);
    for (int32_t i = 0; i < size; i++) trips[i] = (Trip){i * spacing, last - i * spacing};
    write_shuffled(out, random, last + 1, trips, size);
}

const Shape BRUTOPIA_SHAPES[] = {
    {"runs", runs},       {"touching", touching}, {"bridged", bridged}, {"sparse", sparse},
    {"crowded", crowded}, {"nested", nested},     {"local", local},     {NULL, NULL},
};

// The first two groups have short lines, so that a table with an entry per station will do.
const Group BRUTOPIA_GROUPS[] = {
    {20, CASES({"runs", 0, 1}, {"crowded", 1, 1}, {"runs", 10, 1}, {"touching", 10, 2}, {"bridged", 10, 3},
               {"crowded", 10, 4}, {"local", 4, 5}, {"local", 10, 6})},
    {20,
     CASES({"runs", 1000, 1}, {"touching", 1000, 2}, {"bridged", 1000, 3}, {"crowded", 1000, 4}, {"local", 1000, 5})},
    {20, CASES({"sparse", 10, 1}, {"sparse", 2000, 2}, {"nested", 2000, 3})},
    {40, CASES({"runs", 200000, 1}, {"touching", 200000, 2}, {"bridged", 200000, 3}, {"crowded", 200000, 4},
               {"sparse", 1000000, 5}, {"nested", 1000000, 6})},
    {0, NULL},
};
