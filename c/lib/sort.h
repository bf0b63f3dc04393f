// Radix sort, in rising order. O(N), with a pass for every 11 bits of the distance from the least key to the greatest.
#ifndef NIO_SORT_H
#define NIO_SORT_H

#include "core/base.h"

// `spare` has room for `count` keys, and is overwritten.
void sort_numbers(int32_t *keys, int32_t count, int32_t *spare);

// Sorts the keys, and returns the index at which each stood before. Equal keys keep their order.
int32_t *sort_with_origins(int32_t *keys, int32_t count);

#endif
