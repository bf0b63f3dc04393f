#include "core/rows.h"

COLD static int64_t leading_number(Token token) {
    int64_t value = 0;
    for (uint32_t i = 0; i < token.kept && is_digit(token.bytes[i]) && value < INT32_MAX; i++)
        value = 10 * value + (token.bytes[i] - '0');
    return value;
}

NOINLINE static OddLine count_numbers(Reader *in, int32_t width) {
    OddLine line = {.offset = reader_offset(in), .numbers = 1};
    const Token first = read_token(in);
    line.wanted = width == COUNTED_ROWS ? 1 + leading_number(first) : width;
    for (; !skip_space(in) && !reader_at_end(in); line.numbers++) read_token(in);
    return line;
}

COLD bool find_odd_line(Rows rows, uint32_t error_offset, OddLine *odd) {
    Reader *in = reader_open(STREAM_INPUT, NULL);
    reader_seek(in, rows.offset);
    if (!skip_space(in)) return false;
    int32_t lines = 0, odd_lines = 0;
    int64_t surplus = 0;
    for (; !reader_at_end(in); lines++) {
        if (odd_lines == 0 && reader_offset(in) > error_offset) return false;
        const OddLine line = count_numbers(in, lines < rows.count ? rows.width : 1);
        surplus += line.numbers - line.wanted;
        if (line.numbers == line.wanted) continue;
        if (odd_lines == 0 && reader_at_end(in)) return false; // the error is on this line already
        if (odd_lines++ == 0) *odd = line;
    }
    // Lines that make up for each other are only broken in an unusual place.
    return lines == rows.count + rows.singles && surplus != 0;
}
