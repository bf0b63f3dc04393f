// Finds the line that has a number too few or too many.
//
// Numbers may be broken over lines in any way, so a missing one shows only later: all that follows it moves up, and the
// parser stumbles somewhere else, often at the very end. Where each row evidently has a line, that line is to blame.
#ifndef NIO_ROWS_H
#define NIO_ROWS_H

#include "core/reader.h"

// As a width: each row opens with the count of the numbers that follow.
enum { COUNTED_ROWS = -1 };

typedef struct {
    uint32_t offset;
    int64_t numbers, wanted;
} OddLine;

// Declares that the rest of the input is `count` rows of `width` numbers, and then `singles` rows of one number.
static inline void expect_rows(Reader *in, int32_t count, int32_t width, int32_t singles) {
    in->rows = (Rows){reader_offset(in), count, width, singles};
}

// Looks for a line that explains an error at this offset.
bool find_odd_line(Rows rows, uint32_t error_offset, OddLine *odd);

#endif
