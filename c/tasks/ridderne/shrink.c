#include "tasks/ridderne/ridderne.h"

COLD void ridderne_write_wardrobe(Writer *out, Wardrobe wardrobe) {
    write_int(out, wardrobe.count);
    if (wardrobe.count > 0) write_char(out, ' ');
    write_row(out, wardrobe.kinds, wardrobe.count);
}

// Takes `count` kinds from `first` on out of every wardrobe, and renumbers the higher ones to close the gap.
COLD static void remove_kinds(Ring *ring, int32_t first, int32_t count) {
    for (Wardrobe *own = ring->wardrobes; own < ring->wardrobes + ring->knight_count; own++) {
        int32_t kept = 0;
        for (int32_t i = 0; i < own->count; i++) {
            const int32_t kind = own->kinds[i];
            if (kind < first || kind >= first + count) own->kinds[kept++] = kind < first ? kind : kind - count;
        }
        own->count = kept;
    }
}

COLD void ridderne_shrink(Writer *out, Shrinker *shrinker, void *instance) {
    Ring *ring = instance;
    int32_t highest = 0, first, removed;
    for (int32_t knight = 0; knight < ring->knight_count; knight++)
        for (int32_t i = 0; i < ring->wardrobes[knight].count; i++)
            highest = max32(highest, ring->wardrobes[knight].kinds[i]);

    shrink_list(shrinker, ring->wardrobes, &ring->knight_count, sizeof(Wardrobe));
    if (shrink_range(shrinker, highest + 1, &first, &removed)) remove_kinds(ring, first, removed);
    WRITE_LINE(out, ring->knight_count);
    for (Wardrobe *own = ring->wardrobes; own < ring->wardrobes + ring->knight_count; own++) {
        shrink_list(shrinker, own->kinds, &own->count, sizeof *own->kinds);
        for (int32_t i = 0; i < own->count; i++) shrink_number(shrinker, &own->kinds[i], 0);
        ridderne_write_wardrobe(out, *own);
    }
}
