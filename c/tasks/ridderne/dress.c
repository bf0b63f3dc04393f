// One valid dressing. The count cannot tell whether there is one, as it may be a multiple of the modulus.
//
// A knight has two neighbours, so any three of his kinds are as good as all of them. That leaves three choices for
// the first knight, and for each a pass round the table.
#include "tasks/ridderne/ridderne.h"

enum { CHOICES = 3, UNREACHABLE = -1 };

// Each knight starts at a different place in his wardrobe, which makes for a more varied picture.
COLD static int32_t kind_of(const Ring *ring, int32_t knight, int32_t choice) {
    const Wardrobe wardrobe = ring->wardrobes[knight];
    return wardrobe.kinds[(knight + choice) % wardrobe.count];
}

// A reachable choice for this knight that is not the given kind.
COLD static int32_t choose_unlike(const Ring *ring, const int8_t *came_from, int32_t knight, int32_t kind) {
    for (int32_t choice = 0; choice < CHOICES; choice++)
        if (came_from[knight * CHOICES + choice] != UNREACHABLE && kind_of(ring, knight, choice) != kind) return choice;
    return UNREACHABLE;
}

COLD int32_t *ridderne_dress(const Ring *ring) {
    const int32_t last = ring->knight_count - 1;
    for (int32_t knight = 0; knight <= last; knight++)
        if (ring->wardrobes[knight].count == 0) return NULL;
    int8_t *came_from = NEW(int8_t, ring->knight_count * CHOICES); // the previous knight's choice
    int32_t *worn = NEW(int32_t, ring->knight_count);
    for (int32_t first = 0; first < CHOICES; first++) {
        memset(came_from, UNREACHABLE, CHOICES);
        came_from[first] = 0;
        for (int32_t i = CHOICES; i < ring->knight_count * CHOICES; i++)
            came_from[i] =
                (int8_t)choose_unlike(ring, came_from, i / CHOICES - 1, kind_of(ring, i / CHOICES, i % CHOICES));
        int32_t choice = last == 0 ? first : choose_unlike(ring, came_from, last, kind_of(ring, 0, first));
        if (choice == UNREACHABLE) continue;
        for (int32_t knight = last; knight >= 0; knight--) {
            worn[knight] = kind_of(ring, knight, choice);
            choice = (uint8_t)came_from[knight * CHOICES + choice];
        }
        return worn;
    }
    return NULL;
}
