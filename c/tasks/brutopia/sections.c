// A short cut for a crowded train: most of its stops need no sorting. O(N).
//
// Cut the line into equal sections, and count who gets on and off in each. If more are on board at a section's start
// than get off in it, the train cannot run empty there. If, besides, it would be below its run's peak even with nobody
// getting off, the section is dull: the answer is the same with all its stops moved to its first station.
#include "lib/sort.h"
#include "tasks/brutopia/brutopia.h"

enum { SECTIONS = 2048, FEWEST_TRIPS = 4 * SECTIONS, GLANCED_TRIPS = 64, STOP_SLICE = 1 << 14 };

typedef struct {
    int32_t shift; // a station's section is station >> shift
    int32_t getting_on[SECTIONS], getting_off[SECTIONS];
    int32_t riders[SECTIONS + 1]; // at each section's start
    bool matters[SECTIONS];
} Sections;

// Counting would be wasted on trips that come in order, or that are too short to span sections.
COLD static bool looks_crowded(const Train *train) {
    if (train->count < FEWEST_TRIPS || train->stations <= SECTIONS) return false;
    int32_t long_trips = 0, turns = 0;
    for (int32_t i = 1; i <= GLANCED_TRIPS; i++) {
        long_trips += train->off[i] - train->on[i] > train->stations / SECTIONS * 4;
        turns += (train->off[i - 1] < train->off[i]) != (train->off[i] < train->off[i + 1]);
    }
    return min32(long_trips, turns) > GLANCED_TRIPS / 4;
}

NOINLINE static void count_stops(Sections *sections, const int32_t *on, const int32_t *off, int32_t count) {
    const int32_t shift = sections->shift;
    for (int32_t i = 0; i < count; i++) {
        sections->getting_on[on[i] >> shift]++;
        sections->getting_off[off[i] >> shift]++;
    }
}

static bool never_empty(const Sections *sections, int32_t i) { return sections->riders[i] > sections->getting_off[i]; }

COLD static void mark_what_matters(Sections *sections) {
    int32_t *riders = sections->riders;
    for (int32_t i = 0; i < SECTIONS; i++) {
        riders[i + 1] = riders[i] + sections->getting_on[i] - sections->getting_off[i];
        sections->matters[i] = true;
    }
    for (int32_t first = 0, past; first < SECTIONS; first = past + 1) {
        int32_t peak = riders[first]; // the run's peak is at least this
        for (past = first; past < SECTIONS && never_empty(sections, past); past++) peak = max32(peak, riders[past + 1]);
        for (int32_t i = first; i < past; i++) sections->matters[i] = riders[i] + sections->getting_on[i] >= peak;
    }
}

// Copies the stops that matter, and returns where the next would go.
NOINLINE static int32_t *pick_stops(const Sections *sections, const int32_t *stops, int32_t count, int32_t *picked) {
    const int32_t shift = sections->shift;
#pragma GCC unroll 4
    for (int32_t i = 0; i < count; i++) {
        const int32_t stop = stops[i];
        *picked = stop;
        picked += sections->matters[stop >> shift];
    }
    return picked;
}

NOINLINE static void fill_stops(int32_t *stops, int32_t count, int32_t station) {
    for (int32_t i = 0; i < count; i++) stops[i] = station;
}

COLD static void sort_stops(const Sections *sections, const int32_t *sizes, int32_t *stops, int32_t count,
                            int32_t *picked) {
    int32_t *end = picked;
    for (int32_t i = 0; i < count; i += STOP_SLICE)
        end = pick_stops(sections, stops + i, min32(STOP_SLICE, count - i), end);
    sort_numbers(picked, (int32_t)(end - picked), stops);
    for (int32_t i = 0; i < SECTIONS; stops += sizes[i++]) {
        if (sections->matters[i]) {
            memcpy(stops, picked, sizeof *stops * (size_t)sizes[i]);
            picked += sizes[i];
        } else {
            fill_stops(stops, sizes[i], i << sections->shift);
        }
    }
}

COLD bool brutopia_sort_roughly(Train *train, int32_t *spare) {
    if (!looks_crowded(train)) return false;
    Sections *sections = NEW(Sections, 1);
    while ((train->stations - 1) >> sections->shift >= SECTIONS) sections->shift++;
    for (int32_t i = 0; i < train->count; i += STOP_SLICE)
        count_stops(sections, train->on + i, train->off + i, min32(STOP_SLICE, train->count - i));
    mark_what_matters(sections);
    sort_stops(sections, sections->getting_on, train->on, train->count, spare);
    sort_stops(sections, sections->getting_off, train->off, train->count, spare);
    return true;
}
