// The host for native builds: the sanitizer tests, the fuzzer and exported validators.
#ifndef NIO_NATIVE_H
#define NIO_NATIVE_H

#include "core/verbs.h"
#include <stdio.h>

typedef struct {
    const uint8_t *bytes;
    size_t length;
} Bytes;

typedef enum { VERB_VALIDATE, VERB_SOLVE, VERB_EXPLAIN, VERB_CHECK, VERB_GENERATE, VERB_SHRINK } Verb;

typedef struct {
    const Task *task;
    Verb verb;
    Bytes input, answer;
    int32_t numbers[4];    // the verb's own arguments, in the order of verbs.h
    FILE *output, *report; // NULL discards
} Request;

// Returns false if the verb rejected the input or the answer, or had no such change to make.
bool native_run(const Request *request);

// The rest of a file, for the caller to free. Exits if it cannot be read.
Bytes native_read(FILE *file);

#endif
