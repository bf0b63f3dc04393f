// Reads the contest's 81 numbers, or any number of puzzles with a character for each cell (line.c).
#include "tasks/sudoku/line.h"

// Lines with cells that follow each other, with no blank line or title between them.
typedef struct {
    uint32_t offset;
    int32_t cells;
} Block;

typedef struct {
    Reader *in;
    Line line;
    bool surveyed, in_use[NOTATIONS];
    Block block, odd_block; // the latest, and the first that was not whole grids
    bool has_whole_block;
} Parser;

COLD static bool is_in_use(Parser *parser, Notation notation) {
    Line line;
    for (Reader *in = parser->surveyed ? NULL : reader_open(STREAM_INPUT, NULL); in && !reader_at_end(in);) {
        sudoku_read_line(in, &line);
        parser->in_use[line.notation] |= line.cells.count > 0 && !line.is_doubtful;
    }
    parser->surveyed = true;
    return parser->in_use[notation];
}

static void end_block(Parser *parser) {
    if (parser->block.cells % CELLS == 0)
        parser->has_whole_block |= parser->block.cells > 0;
    else if (parser->odd_block.cells == 0)
        parser->odd_block = parser->block;
    parser->block.cells = 0;
}

// Reads up to the next line that has cells or is a title. Returns NULL at the end.
static const Line *next_line(Parser *parser) {
    Line *line = &parser->line;
    while (!reader_at_end(parser->in)) {
        sudoku_read_line(parser->in, line);
        if (line->has_stray && !line->is_title) reject(parser->in, (Spot){.offset = line->stray}, "not_a_cell", NULL);
        if (line->is_doubtful && !is_in_use(parser, line->notation)) line->cells.count = 0;
        if (line->is_title || (line->is_blank && line->cells.count == 0)) end_block(parser);
        if (parser->block.cells == 0) parser->block.offset = line->offset;
        parser->block.cells += line->cells.count;
        if (line->is_title || line->cells.count > 0) return line;
    }
    end_block(parser);
    return NULL;
}

COLD _Noreturn static void reject_line(Reader *in, Block line, const char *code) {
    reject(in, (Spot){.offset = line.offset}, code, PARAMS({"cells", line.cells}));
}

// For a grid of whole rows that a title or the end of the text cuts short. The fault may lie in an earlier grid.
COLD _Noreturn static void reject_rows(Parser *parser, const Line *title, int32_t rows) {
    Reader *in = parser->in;
    const Block odd = parser->odd_block;
    if (title && odd.cells < 7 * 9) reject(in, (Spot){.offset = title->stray}, "not_a_cell", NULL);
    if ((title || parser->has_whole_block) && odd.cells % 9 == 0)
        reject(in, (Spot){.offset = odd.offset}, "grid_rows", PARAMS({"rows", odd.cells / 9}));
    reject(in, spot_next(in), "missing_rows", PARAMS({"rows", rows}));
}

// Lines may break anywhere. But if the cells do not come to 81, the first line that is not whole rows is to blame.
// Returns false if all that is left is a spreadsheet's empty rows.
static bool read_grid(Parser *parser, const Line *line, Cells *grid, bool is_first) {
    Block odd = {line->offset, line->cells.count};
    bool is_doubtful = true;
    for (grid->count = 0; line && !line->is_title; line = next_line(parser)) {
        is_doubtful &= line->is_doubtful;
        if (odd.cells % 9 == 0) odd = (Block){line->offset, line->cells.count};
        if (grid->count + line->cells.count > CELLS) reject_line(parser->in, odd, "line_length");
        for (int32_t i = 0; i < line->cells.count; i++, grid->count++) {
            grid->grid.digits[grid->count] = line->cells.grid.digits[i];
            grid->offsets[grid->count] = line->cells.offsets[i];
        }
        if (grid->count == CELLS) return true;
    }
    if (!line && is_doubtful) return false;
    if (!is_first && grid->count < 9) reject_line(parser->in, odd, "left_over");
    if (odd.cells % 9 != 0) reject_line(parser->in, odd, "line_length");
    reject_rows(parser, line, grid->count / 9);
}

static const Line *skip_titles(Parser *parser) {
    const Line *line = next_line(parser);
    while (line && line->is_title) line = next_line(parser);
    return line;
}

// The way through a long list: 81 digits or dots, and a line break.
static bool read_plain_line(Reader *in, Grid *grid) {
    if (!sudoku_peek_plain(in, grid) || !is_line_break(in->cursor[CELLS])) return false;
    in->cursor += CELLS + (memcmp(in->cursor + CELLS, "\r\n", 2) ? 1 : 2);
    return true;
}

// Returns false if there are no more.
NOINLINE static bool read_puzzle(Parser *parser, Puzzles *puzzles, bool *on_one_line) {
    Reader *in = parser->in;
    Grid *grid = &puzzles->grids[puzzles->count];
    puzzles->offsets[puzzles->count] = reader_offset(in);
    if (read_plain_line(in, grid)) return *on_one_line = true;

    const Line *line = skip_titles(parser);
    if (!line) return false;
    if (*on_one_line && line->cells.count != CELLS && line->cells.count != 9)
        reject_line(in, (Block){line->offset, line->cells.count}, "list_line_length");
    *on_one_line = line->cells.count == CELLS;
    Cells cells;
    if (!read_grid(parser, line, &cells, puzzles->count == 0)) return false;
    *grid = cells.grid;
    return true;
}

// Most inputs are one puzzle, so room for a list is made only when there is more to read.
static void make_room(Puzzles *puzzles, int32_t room) {
    Grid *grids = NEW_UNSET(Grid, room);
    uint32_t *offsets = NEW_UNSET(uint32_t, room);
    for (int32_t i = 0; i < puzzles->count; i++) {
        grids[i] = puzzles->grids[i];
        offsets[i] = puzzles->offsets[i];
    }
    puzzles->grids = grids;
    puzzles->offsets = offsets;
}

static void read_puzzles(Reader *in, Puzzles *puzzles) {
    Parser *parser = NEW(Parser, 1);
    parser->in = in;
    for (bool on_one_line = false; !reader_at_end(in); puzzles->count++) {
        if (puzzles->count == 1) make_room(puzzles, SUDOKU_PUZZLES.cap + 1);
        if (!read_puzzle(parser, puzzles, &on_one_line)) break;
        if (puzzles->count == SUDOKU_PUZZLES.cap)
            reject(in, (Spot){.offset = puzzles->offsets[puzzles->count]}, "long_list",
                   PARAMS({"cap", SUDOKU_PUZZLES.cap}));
    }
    if (puzzles->count == 0) reject(in, spot_next(in), "missing_rows", PARAMS({"rows", 0}));
}

COLD static bool is_one_digit_number(Token token) {
    uint32_t i = token.bytes[0] == '+';
    while (i + 1 < token.kept && token.bytes[i] == '0') i++;
    return i + 1 == token.length && is_digit(token.bytes[i]);
}

// With one number for each cell, 007 is a 7 and 12 is an error, as in the other tasks. Nine grids with a token for each
// row are also 81 tokens, so most of them must be below 10.
COLD static bool has_a_number_per_cell(Reader *in) {
    int32_t count = 0, digits = 0;
    for (Token token; count <= CELLS && (token = read_token(in)).length > 0; count++) {
        const bool is_mark = token.length == 1 && (sudoku_is_mark(token.bytes[0]) || token.bytes[0] == '-');
        if (is_mark || token.bytes[0] >= 0x80 || token.length >= CELLS) return false;
        digits += is_one_digit_number(token);
    }
    return count == CELLS && digits > CELLS - 9;
}

void *sudoku_parse(Job *job) {
    Reader *in = job->in;
    Puzzles *puzzles = NEW(Puzzles, 1);
    make_room(puzzles, 1);
    puzzles->as_numbers = has_a_number_per_cell(in);
    reader_seek(in, 0);
    if (puzzles->as_numbers) {
        for (int32_t cell = 0; cell < CELLS; cell++) puzzles->grids->digits[cell] = read_limited(in, &SUDOKU_DIGIT);
        puzzles->count = 1;
    } else {
        read_puzzles(in, puzzles);
    }
    return puzzles;
}

COLD Spot sudoku_cell_spot(Reader *in, const Puzzles *puzzles, int32_t puzzle, int32_t cell) {
    if (puzzles->as_numbers) return spot_after((Spot){0}, cell);
    reader_seek(in, puzzles->offsets[puzzle]);
    Parser parser = {.in = in};
    Cells cells;
    read_grid(&parser, skip_titles(&parser), &cells, true);
    return (Spot){.offset = cells.offsets[cell], .one_character = true};
}
