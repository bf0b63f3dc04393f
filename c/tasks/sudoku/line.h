// One line of a Sudoku file, as people write them.
#ifndef NIO_SUDOKU_LINE_H
#define NIO_SUDOKU_LINE_H

#include "tasks/sudoku/sudoku.h"

// How a line shows its empty cells: by marks such as 0 and a dot, by dashes, or by a spreadsheet's empty fields.
typedef enum { BY_MARKS, BY_DASHES, BY_FIELDS, NOTATIONS } Notation;

// Cells past the 81st are only counted.
typedef struct {
    int32_t count;
    Grid grid;
    uint32_t offsets[CELLS];
} Cells;

typedef struct {
    uint32_t offset; // of its first character that is no space
    Cells cells;     // none on a frame's line, a comment or a title
    Notation notation;
    bool is_blank, is_title;
    bool is_doubtful; // it has no digit, so it is a row only in a file where other rows have the same notation
    bool has_stray;
    uint32_t stray; // the offset of the first character that has no place in a grid
} Line;

void sudoku_read_line(Reader *in, Line *line);

// Whether the next 81 bytes are all digits or dots. The cursor stays.
bool sudoku_peek_plain(Reader *in, Grid *grid);

// Whether this character alone stands for an empty cell, other than 0.
bool sudoku_is_mark(uint8_t byte);

static inline bool is_line_break(uint8_t byte) { return byte == '\n' || byte == '\r'; }

#endif
