#ifndef NIO_DECIMAL_H
#define NIO_DECIMAL_H

#include "core/base.h"

// Reads a finite number such as -12, .5 or 1.5e-3. Returns false if the text is anything else.
bool parse_decimal(const uint8_t *text, const uint8_t *end, double *value);

#endif
