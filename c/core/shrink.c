#include "core/shrink.h"

COLD bool shrink_range(Shrinker *shrinker, int32_t count, int32_t *first, int32_t *removed) {
    for (int32_t length = count - count / 2; length > 0 && !shrinker_is_done(shrinker); length /= 2) {
        const int32_t pieces = (count - 1) / length + 1;
        if (shrinker->turns_to_pass < pieces) {
            *first = shrinker->turns_to_pass * length;
            *removed = min32(length, count - *first);
            shrinker->turns_to_pass = SHRINKER_DONE;
            return true;
        }
        shrinker->turns_to_pass -= pieces;
    }
    return false;
}

COLD void shrink_list(Shrinker *shrinker, void *items, int32_t *count, size_t item_bytes) {
    int32_t first, removed;
    if (!shrink_range(shrinker, *count, &first, &removed)) return;
    uint8_t *gap = (uint8_t *)items + (size_t)first * item_bytes;
    *count -= removed;
    memmove(gap, gap + (size_t)removed * item_bytes, (size_t)(*count - first) * item_bytes);
}

COLD void shrink_number(Shrinker *shrinker, int32_t *value, int32_t goal) {
    for (int64_t step = (int64_t)goal - *value; step != 0 && !shrinker_is_done(shrinker); step /= 2)
        if (shrink_turn(shrinker)) *value = (int32_t)(*value + step);
}
