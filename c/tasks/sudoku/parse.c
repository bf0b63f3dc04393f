// Reads 81 numbers, a grid with a character for each cell, or a list with such a grid on each line.
#include "core/simd.h"
#include "tasks/sudoku/sudoku.h"

// A line of the input, and how many cells it has.
typedef struct {
    uint32_t offset;
    int32_t cells;
} Line;

static bool is_cell(uint8_t byte) { return is_digit(byte) || byte == '.'; }
static bool is_line_break(uint8_t byte) { return byte == '\n' || byte == '\r'; }

// A minus right before a digit is no part of a frame.
static bool is_frame(const uint8_t *text) {
    return text[0] == '|' || text[0] == '+' || (text[0] == '-' && !is_digit(text[1]));
}

// Passes white space, frames and comment lines, and tells whether a line ended in them.
NOINLINE static bool skip_to_cell(Reader *in, bool new_line) {
    for (new_line |= skip_space(in); reader_ahead(in, 2) > 0; new_line |= skip_space(in)) {
        if (is_frame(in->cursor))
            in->cursor++;
        else if (new_line && *in->cursor == '#')
            while (!reader_at_end(in) && !is_line_break(*in->cursor)) in->cursor++;
        else
            return new_line;
    }
    return true;
}

// The fast way through a list: 81 cells and a line break, 16 bytes at a time.
static bool read_plain_line(Reader *in, Grid *grid) {
    if (reader_ahead(in, CELLS + 1) <= CELLS || !is_line_break(in->cursor[CELLS])) return false;
    for (int32_t next = 0; next < CELLS; next += 16) {
        const int32_t cell = min32(next, CELLS - 16);
        const u8x16 text = simd_load(in->cursor + cell), digits = (text - '0') & (u8x16)(text != '.');
        if (simd_any((u8x16)(digits > 9))) return false;
        simd_store(grid->digits + cell, digits);
    }
    in->cursor += CELLS + 1;
    if (!is_cell(*in->cursor)) skip_to_cell(in, true);
    return true;
}

// Reads one line into the grid from cell `first` on. Cells that do not fit are only counted.
NOINLINE static Line read_line(Reader *in, Grid *grid, int32_t first) {
    Line line = {reader_offset(in), 0};
    if (first == 0 && read_plain_line(in, grid)) return (Line){line.offset, CELLS};
    do {
        const uint8_t byte = *in->cursor;
        if (!is_cell(byte)) reject(in, spot_next(in), "not_a_cell", NULL);
        if (first + line.cells < CELLS) grid->digits[first + line.cells] = byte == '.' ? 0 : byte - '0';
        line.cells++;
        in->cursor++;
    } while (!skip_to_cell(in, false));
    return line;
}

COLD _Noreturn static void reject_line(Reader *in, Line line, const char *code) {
    reject(in, (Spot){.offset = line.offset}, code, PARAMS({"cells", line.cells}));
}

// Lines may break anywhere. But if the cells do not come to 81, the first line that is not whole rows is to blame.
COLD static void read_rest_of_grid(Reader *in, Grid *grid, Line line) {
    Line odd = line;
    int32_t cells = line.cells;
    for (; cells < CELLS && !reader_at_end(in); cells += line.cells) {
        line = read_line(in, grid, cells);
        if (odd.cells % 9 == 0) odd = line;
    }
    if (cells == CELLS) return;
    if (odd.cells % 9 != 0 || cells > CELLS) reject_line(in, odd, "line_length");
    reject(in, spot_next(in), "missing_rows", PARAMS({"rows", cells / 9}));
}

static void read_rest_of_list(Reader *in, Puzzles *puzzles) {
    const Puzzles first = *puzzles;
    puzzles->grids = NEW_UNSET(Grid, SUDOKU_PUZZLES.cap);
    puzzles->offsets = NEW_UNSET(uint32_t, SUDOKU_PUZZLES.cap);
    puzzles->grids[0] = first.grids[0];
    puzzles->offsets[0] = first.offsets[0];
    for (; !reader_at_end(in); puzzles->count++) {
        if (puzzles->count == SUDOKU_PUZZLES.cap)
            reject(in, spot_next(in), "long_list", PARAMS({"cap", SUDOKU_PUZZLES.cap}));
        const Line line = read_line(in, &puzzles->grids[puzzles->count], 0);
        if (line.cells != CELLS) reject_line(in, line, "list_line_length");
        puzzles->offsets[puzzles->count] = line.offset;
    }
}

// With one token for each cell, 007 is a 7 and 12 is an error, as in the other tasks.
COLD static bool has_a_token_per_cell(Reader *in) {
    int32_t count = 0;
    for (Token token; count <= CELLS && (token = read_token(in)).length > 0; count++) {
        const uint8_t first = token.bytes[0];
        if (token.length >= CELLS || first == '.' || first == '|' || first == '#') return false;
    }
    return count == CELLS;
}

void *sudoku_parse(Job *job) {
    Reader *in = job->in;
    Puzzles *puzzles = NEW(Puzzles, 1);
    const uint32_t start = reader_offset(in);
    *puzzles = (Puzzles){1, NEW(Grid, 1), NEW(uint32_t, 1), has_a_token_per_cell(in)};
    reader_seek(in, start);
    if (puzzles->as_numbers) {
        for (int32_t cell = 0; cell < CELLS; cell++) puzzles->grids->digits[cell] = read_limited(in, &SUDOKU_DIGIT);
        return puzzles;
    }
    skip_to_cell(in, true);
    if (reader_at_end(in)) reject(in, spot_next(in), "missing_rows", PARAMS({"rows", 0}));
    const Line line = read_line(in, puzzles->grids, 0);
    puzzles->offsets[0] = line.offset;
    if (line.cells != CELLS)
        read_rest_of_grid(in, puzzles->grids, line);
    else if (!reader_at_end(in))
        read_rest_of_list(in, puzzles);
    return puzzles;
}

COLD Spot sudoku_cell_spot(Reader *in, const Puzzles *puzzles, int32_t puzzle, int32_t cell) {
    reader_seek(in, puzzles->offsets[puzzle]);
    if (puzzles->as_numbers) return spot_after(spot_next(in), cell);
    for (int32_t passed = 0; passed < cell; passed++) {
        in->cursor++;
        skip_to_cell(in, false);
    }
    return spot_character(in);
}
