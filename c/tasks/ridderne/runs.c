// Finds where each run of neighbours with a kind in common begins and ends. O(n) per knight, with a hash table.
#include "tasks/ridderne/ridderne.h"

enum {
    SLOT_BITS = 12,
    SLOT_COUNT = 1 << SLOT_BITS, // room for two of the largest wardrobes, twice over
    CROWDED = SLOT_COUNT / 8,
    NO_KIND = -1,
    NOBODY = -2,
};

typedef struct {
    int32_t kind;
    int16_t start, owner; // of its latest run: the first knight, and the last one so far
} Slot;

struct RunFinder {
    Ring *ring;
    int32_t slots_used;
    Slot *owned[2][MOST_KINDS]; // by the latest even knight, and the latest odd one
    Slot slots[SLOT_COUNT];
};

static void clear_slots(RunFinder *finder) {
    for (int32_t i = 0; i < SLOT_COUNT; i++) finder->slots[i] = (Slot){NO_KIND, 0, NOBODY};
    finder->slots_used = 0;
}

ALWAYS_INLINE Slot *slot_for(RunFinder *finder, int32_t kind) {
    uint32_t at = (uint32_t)kind * 0x9E3779B1U >> (32 - SLOT_BITS);
    for (; finder->slots[at].kind != kind; at = (at + 1) % SLOT_COUNT) {
        if (finder->slots[at].kind != NO_KIND) continue;
        finder->slots[at].kind = kind;
        finder->slots_used++;
        break;
    }
    return &finder->slots[at];
}

// Only the latest knight's kinds matter, so the table stays small however many kinds there are.
static void forget_all_but(RunFinder *finder, int32_t knight) {
    Slot kept[MOST_KINDS], **owned = finder->owned[knight % 2];
    const int32_t count = finder->ring->wardrobes[knight].count;
    for (int32_t i = 0; i < count; i++) kept[i] = *owned[i];
    clear_slots(finder);
    for (int32_t i = 0; i < count; i++) {
        owned[i] = slot_for(finder, kept[i].kind);
        *owned[i] = kept[i];
    }
}

NOINLINE void ridderne_end_runs(Ring *ring, int32_t knight, const Run *ended, int32_t count) {
    Bundle *bundles = NEW_UNSET(Bundle, count);
    int32_t *tally = ring->tally, bundle_count = 0;
    for (int32_t i = 0; i < count; i++) {
        bundles[bundle_count].start = ended[i].start;
        bundle_count += tally[ended[i].start]++ == 0;
    }
    for (int32_t i = 0; tally[0] > 0 && i < count; i++)
        if (ended[i].start == 0)
            ring->openings[ring->opening_count++] = (Opening){.kind = ended[i].kind, .ended_by = knight};
    for (int32_t i = 0; i < bundle_count; i++) {
        bundles[i].count = tally[bundles[i].start];
        tally[bundles[i].start] = 0;
    }
    ring->endings[knight] = (Endings){bundle_count, bundles};
}

// Ends the runs that reach the knight before this one, but no further.
static void end_lost_runs(RunFinder *finder, int32_t knight, int32_t continued) {
    Run ended[MOST_KINDS];
    const int32_t lost = finder->ring->wardrobes[knight - 1].count - continued;
    for (int32_t i = 0, count = 0; count < lost; i++) {
        const Slot *slot = finder->owned[(knight - 1) % 2][i];
        ended[count] = (Run){slot->kind, slot->start};
        count += slot->owner != knight;
    }
    ridderne_end_runs(finder->ring, knight, ended, lost);
}

RunFinder *ridderne_begin_runs(Ring *ring) {
    RunFinder *finder = NEW_UNSET(RunFinder, 1);
    finder->ring = ring;
    ring->opening_count = 0;
    clear_slots(finder);
    return finder;
}

NOINLINE int32_t ridderne_extend_runs(RunFinder *finder, int32_t knight) {
    if (finder->slots_used > CROWDED) forget_all_but(finder, knight - 1);
    const Wardrobe listed = finder->ring->wardrobes[knight];
    Slot **owned = finder->owned[knight % 2];
    int32_t count = 0, continued = 0, first_repeat = -1;
    for (int32_t i = 0; i < listed.count; i++) {
        Slot *slot = slot_for(finder, listed.kinds[i]);
        if (slot->owner == knight) {
            if (first_repeat < 0) first_repeat = i;
            continue;
        }
        const bool continues = slot->owner == knight - 1;
        continued += continues;
        slot->start = (int16_t)(continues ? slot->start : knight);
        slot->owner = (int16_t)knight;
        owned[count++] = slot;
    }
    for (int32_t i = 0; first_repeat >= 0 && i < count; i++) listed.kinds[i] = owned[i]->kind;
    finder->ring->wardrobes[knight].count = count;
    if (knight > 0) end_lost_runs(finder, knight, continued);
    return first_repeat;
}

void ridderne_finish_runs(RunFinder *finder) {
    Ring *ring = finder->ring;
    end_lost_runs(finder, ring->knight_count, 0);
    for (int32_t i = 0; i < ring->opening_count; i++) {
        const Slot *slot = slot_for(finder, ring->openings[i].kind);
        ring->openings[i].last_start = slot->owner == ring->knight_count - 1 ? slot->start : ring->knight_count;
    }
}
