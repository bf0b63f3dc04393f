// Compares an answer with the right one token by token, as the default validator of the Kattis format does.
#ifndef NIO_COMPARE_H
#define NIO_COMPARE_H

#include "core/message.h"

typedef struct {
    const uint8_t *start, *end;
} Span;

// All zeros is the default: case and white space do not matter, and numbers are compared as text.
typedef struct {
    bool case_sensitive, space_sensitive;
    bool has_tolerance;
    double absolute, relative; // a number passes if it is within either
} Comparison;

Span read_whole(Stream stream);

// Returns the message about the first difference, or NULL.
const Message *first_difference(Span right, Span answer, Comparison comparison);

#endif
