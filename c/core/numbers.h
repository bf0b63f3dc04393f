// Reading whole numbers, each held to its range. What is returned is always valid: anything else ends the verb.
#ifndef NIO_NUMBERS_H
#define NIO_NUMBERS_H

#include "core/message.h"

typedef struct {
    const char *name;                // a key of `fields` in the task's messages.js
    int32_t min, max;                // the contest's range
    int32_t floor, cap;              // what we still solve, with a notice
    bool min_inferred, max_inferred; // not read from an official text
} Limit;

int32_t read_limited(Reader *in, const Limit *limit);

// For a range that is no limit of its own, such as a row from 1 to H.
int32_t read_int(Reader *in, const char *field, int32_t min, int32_t max);
int64_t read_int64(Reader *in, const char *field, int64_t min, int64_t max);

// The same for many numbers, about ten times as fast. To blame number i afterwards, take spot_next(in) first and
// use spot_after(spot, i).
void read_many_limited(Reader *in, int32_t *values, int32_t count, const Limit *limit);
void read_many(Reader *in, int32_t *values, int32_t count, const char *field, int32_t min, int32_t max);

// For a figure that is worked out and not read, such as the number of cells.
void hold_to_limit(Reader *in, Spot at, const Limit *limit, int64_t value);

#endif
