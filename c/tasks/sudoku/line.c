// A dash may be an empty cell or part of a frame, and a comma may or may not end an empty field. So a line is read in
// all three notations at once, and the one that gives whole rows is chosen.
#include "tasks/sudoku/line.h"
#include "core/simd.h"

typedef enum { SYMBOL_CELL, SYMBOL_DASH, SYMBOL_DELIMITER, SYMBOL_FRAME, SYMBOL_SPACE, SYMBOL_STRAY } Symbol;

typedef struct {
    Cells readings[NOTATIONS];
    int32_t digits, strays, delimiters;
    int32_t before_stray; // how many cells
    bool has_word, has_corner;
    bool has_minus; // a dash right before a digit, which is no part of a frame
} Tally;

static bool is_among(uint8_t byte, const char *characters) { return byte && strchr(characters, byte); }
static bool is_letter(uint8_t byte) { return byte >= 0x80 || (uint8_t)((byte | ('a' - 'A')) - 'a') < 26; }

bool sudoku_is_mark(uint8_t byte) { return is_among(byte, "._*?xX"); }

bool sudoku_peek_plain(Reader *in, Grid *grid) {
    if (reader_ahead(in, CELLS + 2) < CELLS) return false;
    for (int32_t next = 0; next < CELLS; next += 16) {
        const int32_t cell = min32(next, CELLS - 16);
        const u8x16 text = simd_load(in->cursor + cell), digits = (text - '0') & (u8x16)(text != '.');
        if (simd_any((u8x16)(digits > 9))) return false;
        simd_store(grid->digits + cell, digits);
    }
    return true;
}

static Symbol typeset_symbol(const uint8_t *text) {
    static const char *const DOTS[] = {"·", "•", "□"}, *const DASHES[] = {"−", "–", "—"};
    for (int32_t i = 0; i < COUNT(DOTS); i++) {
        if (memcmp(text, DOTS[i], strlen(DOTS[i])) == 0) return SYMBOL_CELL;
        if (memcmp(text, DASHES[i], strlen(DASHES[i])) == 0) return SYMBOL_DASH;
    }
    const bool draws_boxes = text[0] == 0xE2 && (text[1] == 0x94 || text[1] == 0x95); // U+2500 to U+257F
    return draws_boxes ? SYMBOL_FRAME : SYMBOL_STRAY;
}

static Symbol next_symbol(Reader *in) {
    const uint8_t byte = *in->cursor;
    if (is_digit(byte)) return SYMBOL_CELL;
    if (is_among(byte, ",;\t")) return SYMBOL_DELIMITER;
    if (space_length(in) > 0) return SYMBOL_SPACE;
    if (sudoku_is_mark(byte)) return SYMBOL_CELL;
    if (is_among(byte, "|+=!:[]{}\"'")) return SYMBOL_FRAME;
    return byte == '-' ? SYMBOL_DASH : typeset_symbol(in->cursor);
}

static bool at_line_end(Reader *in) { return reader_at_end(in) || is_line_break(*in->cursor); }

static void add_cell(Cells *cells, uint8_t byte, uint32_t offset) {
    if (cells->count < CELLS) {
        cells->grid.digits[cells->count] = is_digit(byte) ? byte - '0' : 0;
        cells->offsets[cells->count] = offset;
    }
    cells->count++;
}

static void end_field(Tally *tally, uint32_t offset) {
    if (tally->readings[BY_FIELDS].count == tally->delimiters) add_cell(&tally->readings[BY_FIELDS], '0', offset);
}

static void count_symbol(Tally *tally, Symbol symbol, uint8_t byte, uint32_t offset) {
    if (symbol == SYMBOL_CELL)
        for (int32_t notation = 0; notation < NOTATIONS; notation++) add_cell(&tally->readings[notation], byte, offset);
    if (symbol == SYMBOL_DASH) add_cell(&tally->readings[BY_DASHES], '0', offset);
    if (symbol == SYMBOL_DELIMITER) {
        end_field(tally, offset);
        tally->delimiters++;
    }
    tally->digits += is_digit(byte);
    tally->strays += symbol == SYMBOL_STRAY;
    tally->has_corner |= byte == '+';
}

// Anything may follow 81 cells that stand side by side. After spaced cells, a number would be one too many.
static bool begins_remark(const Tally *tally, Symbol symbol) {
    if (tally->strays > 0 || symbol == SYMBOL_CELL || symbol == SYMBOL_DASH) return false;
    const Cells *cells = &tally->readings[BY_DASHES];
    if (symbol == SYMBOL_STRAY) return cells->count == CELLS || tally->readings[BY_MARKS].count == CELLS;
    return cells->count == CELLS && cells->offsets[CELLS - 1] - cells->offsets[0] == CELLS - 1;
}

// A solution after the puzzle is a remark too, but another puzzle is left to be read as a line of its own.
static void skip_remark(Reader *in) {
    while (!at_line_end(in) && next_symbol(in) != SYMBOL_CELL && next_symbol(in) != SYMBOL_STRAY) in->cursor++;
    Grid next;
    if (sudoku_peek_plain(in, &next) && memchr(next.digits, 0, CELLS)) return;
    while (!at_line_end(in)) in->cursor++;
}

static void tally_line(Reader *in, Tally *tally, Line *line) {
    for (uint8_t previous = ' '; !at_line_end(in);) {
        const Symbol symbol = next_symbol(in);
        const uint8_t byte = *in->cursor;
        if (line->is_blank && space_length(in) == 0) {
            line->is_blank = false;
            line->offset = reader_offset(in);
        }
        if (byte == '#' && previous <= ' ')
            while (!at_line_end(in)) in->cursor++;
        if (begins_remark(tally, symbol)) skip_remark(in);
        if (at_line_end(in) || begins_remark(tally, symbol)) break;

        if (symbol == SYMBOL_STRAY && tally->strays == 0) {
            line->stray = reader_offset(in);
            tally->before_stray = tally->readings[BY_MARKS].count;
        }
        count_symbol(tally, symbol, byte, reader_offset(in));
        tally->has_minus |= previous == '-' && is_digit(byte);
        // A letter that only repeats itself is somebody's mark for an empty cell, and no word.
        tally->has_word |= symbol == SYMBOL_STRAY && is_letter(byte) && is_letter(previous) && byte != previous;
        previous = symbol == SYMBOL_STRAY || byte < 0x80 ? byte : ' ';
        in->cursor++;
        while (byte >= 0x80 && !reader_at_end(in) && continues_character(*in->cursor)) in->cursor++;
    }
    if (tally->delimiters < 9) end_field(tally, reader_offset(in)); // a ninth delimiter only ends the row
}

static Notation choose_notation(const Tally *tally) {
    const int32_t marked = tally->readings[BY_MARKS].count, dashed = tally->readings[BY_DASHES].count;
    if (dashed < 9 && tally->delimiters >= 8 && tally->readings[BY_FIELDS].count == 9) return BY_FIELDS;
    if (tally->has_minus) return BY_DASHES;
    if (dashed == marked || tally->has_corner) return BY_MARKS;
    return marked % 9 != 0 || dashed == 9 || dashed == CELLS ? BY_DASHES : BY_MARKS;
}

// A title may hold a number or a date. A line with more cells than that is a puzzle with a mistake in it, and skipping
// it would lose the puzzle without a word.
static bool is_title(const Tally *tally) {
    const int32_t cells = tally->readings[BY_MARKS].count;
    if (tally->has_word) return cells < CELLS / 2 && tally->before_stray < 2 * 9;
    return tally->strays > 0 && cells + tally->strays < 8;
}

NOINLINE void sudoku_read_line(Reader *in, Line *line) {
    Tally tally = {0};
    *line = (Line){.offset = reader_offset(in), .is_blank = true};
    tally_line(in, &tally, line);
    if (reader_ahead(in, 2) > 0 && is_line_break(*in->cursor)) in->cursor += memcmp(in->cursor, "\r\n", 2) ? 1 : 2;

    const int32_t marked = tally.readings[BY_MARKS].count, dashes = tally.readings[BY_DASHES].count - marked;
    line->notation = choose_notation(&tally);
    line->cells = tally.readings[line->notation];
    line->is_doubtful = tally.digits == 0 && line->notation != BY_MARKS;
    line->has_stray = tally.strays > 0;
    line->is_title = is_title(&tally);
    // Frames may have dots or stars for corners.
    const bool is_frame = tally.digits == 0 && dashes > 0 && (marked > 0 || (dashes != 9 && dashes != CELLS));
    if (line->is_title || is_frame) line->cells.count = 0;
}
