// Seeded random numbers (SplitMix64), the same on every platform.
#ifndef NIO_RANDOM_H
#define NIO_RANDOM_H

#include "core/base.h"

typedef struct {
    uint64_t state;
} Random;

uint64_t random_bits(Random *random);

// From low to high, both included.
int32_t random_int(Random *random, int32_t low, int32_t high);

void random_shuffle(Random *random, int32_t *values, int32_t count);

// The numbers from 0 to count - 1 in random order.
int32_t *random_order(Random *random, int32_t count);

#endif
