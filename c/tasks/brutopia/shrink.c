#include "lib/sort.h"
#include "tasks/brutopia/brutopia.h"

COLD void brutopia_write(Writer *out, int32_t stations, const Trip *trips, int32_t count) {
    WRITE_LINE(out, stations, count);
    for (int32_t i = 0; i < count; i++) WRITE_LINE(out, trips[i].from, trips[i].to);
}

// Offers to shorten each stretch between two stops. All that lies beyond moves along, so that the trips keep their
// order and their touching ends.
COLD static void shrink_stretches(Shrinker *shrinker, Train *train) {
    const int32_t count = 2 * train->count;
    int32_t *stops = (int32_t *)train->trips, *sorted = NEW_UNSET(int32_t, count);
    memcpy(sorted, stops, sizeof *stops * (size_t)count);
    sort_numbers(sorted, count, NEW_UNSET(int32_t, count));
    for (int32_t i = 0, before = 0; i < count && !shrinker_is_done(shrinker); before = sorted[i++]) {
        const int32_t station = sorted[i];
        if (station == before) continue;
        int32_t moved = station;
        shrink_number(shrinker, &moved, before + 1);
        if (shrink_turn(shrinker)) moved = before;
        if (moved == station) continue;
        for (int32_t stop = 0; stop < count; stop++)
            if (stops[stop] >= station) stops[stop] -= station - moved;
        train->stations -= station - moved;
    }
}

COLD void brutopia_shrink(Writer *out, Shrinker *shrinker, void *instance) {
    Train *train = instance;
    shrink_list(shrinker, train->trips, &train->count, sizeof(Trip));
    int32_t needed = 1;
    for (int32_t i = 0; i < train->count; i++) needed = max32(needed, train->trips[i].to + 1);
    shrink_number(shrinker, &train->stations, needed);
    if (!shrinker_is_done(shrinker)) shrink_stretches(shrinker, train);
    for (int32_t i = 0; i < train->count; i++) shrink_number(shrinker, &train->trips[i].to, train->trips[i].from + 1);
    brutopia_write(out, train->stations, train->trips, train->count);
}
