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
    int32_t slots_used, opening_count;
    int32_t *bundle_of; // by a run's start, while one knight's endings are gathered
    Slot *owned[2][MOST_KINDS];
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

// Ends the runs that reach the knight before this one, but no further.
static void end_runs(RunFinder *finder, int32_t knight) {
    Ring *ring = finder->ring;
    const Slot *ended[MOST_KINDS];
    int32_t ended_count = 0;
    for (int32_t i = 0; i < ring->wardrobes[knight - 1].count; i++) {
        ended[ended_count] = finder->owned[(knight - 1) % 2][i];
        ended_count += ended[ended_count]->owner != knight;
    }

    Bundle bundles[MOST_KINDS];
    int32_t count = 0;
    for (int32_t i = 0; i < ended_count; i++) {
        const int32_t start = ended[i]->start;
        if (start == 0) ring->openings[finder->opening_count++] = (Opening){.kind = ended[i]->kind, .ended_by = knight};
        bundles[count].start = start;
        count += finder->bundle_of[start]++ == 0;
    }
    ring->endings[knight] = (Endings){count, NEW_UNSET(Bundle, count)};
    for (int32_t i = 0; i < count; i++) {
        ring->endings[knight].bundles[i] = (Bundle){bundles[i].start, finder->bundle_of[bundles[i].start]};
        finder->bundle_of[bundles[i].start] = 0;
    }
}

RunFinder *ridderne_begin_runs(Ring *ring) {
    RunFinder *finder = NEW_UNSET(RunFinder, 1);
    finder->ring = ring;
    finder->opening_count = 0;
    finder->bundle_of = NEW(int32_t, ring->knight_count);
    clear_slots(finder);
    ring->endings = NEW_UNSET(Endings, ring->knight_count + 1);
    ring->openings = NEW_UNSET(Opening, MOST_KINDS);
    return finder;
}

NOINLINE int32_t ridderne_extend_runs(RunFinder *finder, int32_t knight) {
    if (finder->slots_used > CROWDED) forget_all_but(finder, knight - 1);
    const Wardrobe listed = finder->ring->wardrobes[knight];
    Slot **owned = finder->owned[knight % 2];
    int32_t count = 0, first_repeat = -1;
    for (int32_t i = 0; i < listed.count; i++) {
        Slot *slot = slot_for(finder, listed.kinds[i]);
        if (slot->owner == knight) {
            if (first_repeat < 0) first_repeat = i;
            continue;
        }
        slot->start = (int16_t)(slot->owner == knight - 1 ? slot->start : knight);
        slot->owner = (int16_t)knight;
        listed.kinds[count] = listed.kinds[i];
        owned[count++] = slot;
    }
    finder->ring->wardrobes[knight].count = count;
    if (knight > 0) end_runs(finder, knight);
    return first_repeat;
}

void ridderne_finish_runs(RunFinder *finder) {
    Ring *ring = finder->ring;
    end_runs(finder, ring->knight_count);
    for (int32_t i = 0; i < finder->opening_count; i++) {
        const Slot *slot = slot_for(finder, ring->openings[i].kind);
        ring->openings[i].last_start = slot->owner == ring->knight_count - 1 ? slot->start : ring->knight_count;
    }
}
