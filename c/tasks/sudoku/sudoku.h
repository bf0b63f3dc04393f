#ifndef NIO_SUDOKU_H
#define NIO_SUDOKU_H

#include "core/task.h"

// Cells count from 0 in reading order. A set of digits has bit d - 1 for digit d.
enum { CELLS = 81, ALL_DIGITS = 0x1FF };

// A unit holds each digit once. Units 0 to 8 are the boxes, 9 to 17 the rows and 18 to 26 the columns.
enum { UNITS = 27 };

typedef struct {
    uint8_t digits[CELLS]; // 0 for an empty cell
} Grid;

typedef struct {
    int32_t count; // more than 1 for a list
    Grid *grids;
    uint32_t *offsets; // where each stands in the input
    bool as_numbers;   // the contest's own form, with a token for each cell
} Puzzles;

typedef struct {
    int32_t count, guesses;
    Grid grids[2];
} Completions;

// Two cells of a unit with the same digit.
typedef struct {
    int32_t unit, first, second;
} Clash;

// For the picture, cells and units by their numbers from 0. For the sentences, as people count them.
// clang-format off
#define CLASH_PARAMS(clash) \
    {"unit", (clash).unit}, {"unitKind", (clash).unit / 9}, {"unitNumber", (clash).unit % 9 + 1}, \
    {"first", (clash).first}, {"firstRow", (clash).first / 9 + 1}, {"firstColumn", (clash).first % 9 + 1}, \
    {"cell", (clash).second}, {"row", (clash).second / 9 + 1}, {"column", (clash).second % 9 + 1}
// clang-format on

static inline uint32_t digit_bit(int32_t digit) { return 1U << (digit - 1); }
static inline int32_t lowest_digit(uint32_t digits) { return __builtin_ctz(digits) + 1; }

extern const Limit SUDOKU_DIGIT, SUDOKU_PUZZLES;
extern const Shape SUDOKU_SHAPES[];
extern const Group SUDOKU_GROUPS[];

int32_t sudoku_unit_cell(int32_t unit, int32_t index);
bool sudoku_find_clash(const Grid *grid, Clash *clash);

// Looks for up to `wanted` completions, which is 1 or 2.
void sudoku_search(const Grid *puzzle, int32_t wanted, Completions *found);

// The same, for the rare puzzle that stalls plain backtracking. Returns false if it runs out of memory.
bool sudoku_search_learning(const Grid *puzzle, int32_t wanted, Completions *found);

Spot sudoku_cell_spot(Reader *in, const Puzzles *puzzles, int32_t puzzle, int32_t cell);
void sudoku_write(Writer *out, const Grid *grid, bool on_one_line);

void *sudoku_parse(Job *job);
void sudoku_explain(Trace *trace, const Puzzles *puzzles);
void sudoku_check(Reader *answer, const void *instance);
void sudoku_shrink(Writer *out, Shrinker *shrinker, void *instance);

#endif
