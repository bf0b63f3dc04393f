// Which cells of a grid a trace holds: all of a small grid, and every stride-th row and column of a large one.
// web/draw/grid.js reads the same facts.
#ifndef NIO_SAMPLING_H
#define NIO_SAMPLING_H

#include "core/trace.h"

enum { MOST_SAMPLES_ACROSS = 512 };

typedef struct {
    int32_t top, left;     // the first sampled cell, counted from 0
    int32_t rows, columns; // how many samples
    int32_t stride;
} Sampling;

// Fits the trace's window (x is the column, y the row) to the grid, and reports the result.
Sampling sample_grid(Trace *trace, int32_t rows, int32_t columns);

// The sample row that holds this row of the grid, or -1.
static inline int32_t sample_row_of(const Sampling *sampling, int32_t row) {
    const int32_t past = row - sampling->top;
    return past >= 0 && past % sampling->stride == 0 && past / sampling->stride < sampling->rows
               ? past / sampling->stride
               : -1;
}

#endif
