#ifndef NIO_SCAN_H
#define NIO_SCAN_H

#include "core/reader.h"

// The fast path of read_many: reads a batch of at most `wanted` plain numbers from min to max, and returns how many.
// It reads none if it meets anything else, and leaves the judging of that to numbers.c.
int32_t scan_numbers(Reader *in, int32_t *values, int32_t wanted, int32_t min, int32_t max);

#endif
