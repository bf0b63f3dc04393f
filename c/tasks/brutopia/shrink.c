#include "tasks/brutopia/brutopia.h"

COLD void brutopia_write(Writer *out, int32_t stations, const Trip *trips, int32_t count) {
    WRITE_LINE(out, stations, count);
    for (int32_t i = 0; i < count; i++) WRITE_LINE(out, trips[i].from, trips[i].to);
}

// Offers to shorten the stretch from the last stop before `station`. All that lies beyond moves along, so that the
// trips keep their order and their touching ends.
COLD static void shrink_stretch(Shrinker *shrinker, Train *train, int32_t station) {
    int32_t *stops = (int32_t *)train->trips, before = 0, moved = station;
    for (int32_t i = 0; i < 2 * train->count; i++)
        if (stops[i] < station) before = max32(before, stops[i]);
    shrink_number(shrinker, &moved, min32(before + 1, station));
    if (station > 0 && shrink_turn(shrinker)) moved = before;
    for (int32_t i = 0; i < 2 * train->count; i++)
        if (stops[i] >= station) stops[i] -= station - moved;
    train->stations -= station - moved;
}

COLD void brutopia_shrink(Writer *out, Shrinker *shrinker, void *instance) {
    Train *train = instance;
    shrink_list(shrinker, train->trips, &train->count, sizeof(Trip));
    int32_t *stops = (int32_t *)train->trips, needed = 1;
    for (int32_t i = 0; i < train->count; i++) needed = max32(needed, train->trips[i].to + 1);
    shrink_number(shrinker, &train->stations, needed);
    for (int32_t i = 0; i < 2 * train->count && shrinker->turns_to_pass >= 0; i++)
        shrink_stretch(shrinker, train, stops[i]);
    for (int32_t i = 0; i < train->count; i++) shrink_number(shrinker, &train->trips[i].to, train->trips[i].from + 1);
    brutopia_write(out, train->stations, train->trips, train->count);
}
