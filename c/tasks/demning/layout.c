// Looks at a map that does not have one line a row.
//
// Digits may be broken over lines in any way. But where the lines, or the words, are evidently meant as the rows, one
// of the wrong length is a mistake, even if another makes up for it: reading on would shift the map.
#include "tasks/demning/demning.h"

// Of the lines, or of the words.
typedef struct {
    int32_t count, row_sized, column_sized;
    int32_t length; // of the one being read, which begins at `start`
    uint32_t start;
    int32_t odd_row, odd_length; // of the first that is not row-sized; a length of 0 if there is none
    uint32_t odd_start;
} Pieces;

static void extend_piece(Pieces *pieces, uint32_t start, int32_t length) {
    if (pieces->length == 0) pieces->start = start;
    pieces->length += length;
}

static void end_piece(Pieces *pieces, Heading head) {
    if (pieces->length == 0) return;
    if (pieces->length != head.columns && pieces->odd_length == 0) {
        pieces->odd_row = pieces->count;
        pieces->odd_length = pieces->length;
        pieces->odd_start = pieces->start;
    }
    pieces->count++;
    pieces->row_sized += pieces->length == head.columns;
    pieces->column_sized += pieces->length == head.rows;
    pieces->length = 0;
}

NOINLINE static int32_t pass_digits(Reader *in) {
    const uint32_t start = reader_offset(in);
    while (!reader_at_end(in) && is_digit(*in->cursor)) {
        // The spaces after the chunk end the run.
        in->cursor += lowest_bit(simd_bits(simd_load(in->cursor) - '0' > 9) | 1U << 16);
    }
    return (int32_t)(reader_offset(in) - start);
}

COLD static void reject_odd_row(Reader *in, Heading head, const Pieces *pieces, bool digits_add_up) {
    const bool one_a_row = pieces->count == head.rows, many_fit = 3 * pieces->row_sized >= pieces->count;
    const bool evident = digits_add_up ? one_a_row && many_fit : one_a_row || many_fit;
    if (evident && pieces->odd_length > 0 && pieces->odd_row < head.rows)
        reject(in, (Spot){.offset = pieces->odd_start}, "row_length",
               PARAMS({"row", pieces->odd_row}, {"length", pieces->odd_length}, {"columns", head.columns}));
}

COLD void demning_check_layout(Reader *in, Heading head, uint32_t map_offset) {
    Pieces lines = {0}, words = {0};
    int32_t digits = 0;
    reader_seek(in, map_offset);
    for (int32_t length; (length = pass_digits(in)) > 0; digits += length) {
        const uint32_t start = reader_offset(in) - (uint32_t)length;
        extend_piece(&lines, start, length);
        extend_piece(&words, start, length);
        end_piece(&words, head);
        if (skip_space(in)) end_piece(&lines, head);
    }
    end_piece(&lines, head);

    const bool digits_add_up = digits == head.rows * head.columns;
    reject_odd_row(in, head, &lines, digits_add_up);
    reject_odd_row(in, head, &words, digits_add_up);
    if (digits_add_up && head.rows != head.columns && lines.column_sized == head.columns)
        notice(in, (Spot){0}, "sizes_swapped", PARAMS({"rows", head.rows}, {"columns", head.columns}));
}
