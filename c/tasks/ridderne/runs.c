// Finds where each run of neighbours with a kind in common begins and ends. O(n) per knight, with hash tables.
#include "tasks/ridderne/ridderne.h"

enum { SLOT_BITS = 11, SLOT_COUNT = 1 << SLOT_BITS }; // twice the largest wardrobe

// A slot is in use only if it names the knight at hand, so a table never needs clearing.
typedef struct {
    int32_t owner;
    Run run;
} Slot;

// A knight needs only his own kinds and his neighbour's, so two tables take turns.
struct RunFinder {
    Ring *ring;
    Slot tables[2][SLOT_COUNT];
};

// Linear probing. The slot holds the kind if its owner is this knight, and is otherwise the free one where it belongs.
static Slot *slot_for(RunFinder *finder, int32_t knight, int32_t kind) {
    Slot *table = finder->tables[knight & 1];
    uint32_t at = (uint32_t)kind * 0x9E3779B1U >> (32 - SLOT_BITS);
    while (table[at].owner == knight && table[at].run.kind != kind) at = (at + 1) % SLOT_COUNT;
    return &table[at];
}

RunFinder *ridderne_begin_runs(Ring *ring) {
    RunFinder *finder = NEW_UNSET(RunFinder, 1);
    finder->ring = ring;
    memset(finder->tables, -1, sizeof finder->tables);
    return finder;
}

// Gives each of the knight's kinds a run that begins with him. Returns where the first repeat stood, or -1.
static int32_t enter_kinds(RunFinder *finder, int32_t knight) {
    Wardrobe *wardrobe = &finder->ring->wardrobes[knight];
    int32_t count = 0, first_repeat = -1;
    for (int32_t i = 0, listed = wardrobe->count; i < listed; i++) {
        const int32_t kind = wardrobe->kinds[i];
        Slot *slot = slot_for(finder, knight, kind);
        if (slot->owner != knight)
            wardrobe->kinds[count++] = kind;
        else if (first_repeat < 0)
            first_repeat = i;
        *slot = (Slot){knight, {kind, knight}};
    }
    wardrobe->count = count;
    return first_repeat;
}

// Each of the previous knight's runs either goes on with this knight or ends.
static void carry_runs(RunFinder *finder, int32_t knight) {
    const Wardrobe previous = finder->ring->wardrobes[knight - 1];
    Endings ended = {0, NEW_UNSET(Run, previous.count)};
    for (int32_t i = 0; i < previous.count; i++) {
        const Run run = slot_for(finder, knight - 1, previous.kinds[i])->run;
        Slot *slot = slot_for(finder, knight, run.kind);
        if (slot->owner == knight)
            slot->run = run;
        else
            ended.runs[ended.count++] = run;
    }
    finder->ring->endings[knight] = ended;
}

NOINLINE int32_t ridderne_extend_runs(RunFinder *finder, int32_t knight) {
    const int32_t first_repeat = enter_kinds(finder, knight);
    if (knight > 0) carry_runs(finder, knight);
    return first_repeat;
}

// The openings are the runs that begin with the first knight.
NOINLINE void ridderne_finish_runs(RunFinder *finder) {
    Ring *ring = finder->ring;
    const int32_t end = ring->knight_count;
    carry_runs(finder, end);
    for (int32_t knight = 1; knight <= end; knight++)
        for (int32_t i = 0; i < ring->endings[knight].count; i++) {
            const Run run = ring->endings[knight].runs[i];
            if (run.start > 0) continue;
            const Slot *last = slot_for(finder, end - 1, run.kind);
            ring->openings[ring->opening_count++] = (Opening){
                .kind = run.kind, .ended_by = knight, .last_start = last->owner == end - 1 ? last->run.start : end};
        }
}
