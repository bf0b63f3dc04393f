#include "core/random.h"
#include "core/arena.h"

uint64_t random_bits(Random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

NOINLINE int32_t random_int(Random *random, int32_t low, int32_t high) {
    const uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)((random_bits(random) >> 32) * choices >> 32));
}

void random_shuffle(Random *random, int32_t *values, int32_t count) {
    for (int32_t i = count - 1; i > 0; i--) {
        const int32_t other = random_int(random, 0, i), value = values[i];
        values[i] = values[other];
        values[other] = value;
    }
}

int32_t *random_order(Random *random, int32_t count) {
    int32_t *order = NEW_UNSET(int32_t, count);
    for (int32_t i = 0; i < count; i++) order[i] = i;
    random_shuffle(random, order, count);
    return order;
}
