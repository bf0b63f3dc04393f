// The units of a grid, and a grid as text.
#include "tasks/sudoku/sudoku.h"

int32_t sudoku_unit_cell(int32_t unit, int32_t index) {
    if (unit < 9) return (unit / 3 * 3 + index / 3) * 9 + unit % 3 * 3 + index % 3;
    return unit < 18 ? (unit - 9) * 9 + index : index * 9 + unit - 18;
}

// Rows first, then columns and boxes, as a person would look.
COLD bool sudoku_find_clash(const Grid *grid, Clash *clash) {
    for (int32_t turn = 0; turn < UNITS; turn++) {
        const int32_t unit = (turn + 9) % UNITS;
        for (int32_t second = 1; second < 9; second++)
            for (int32_t first = 0; first < second; first++) {
                *clash = (Clash){unit, sudoku_unit_cell(unit, first), sudoku_unit_cell(unit, second)};
                if (grid->digits[clash->first] && grid->digits[clash->first] == grid->digits[clash->second])
                    return true;
            }
    }
    return false;
}

NOINLINE void sudoku_write(Writer *out, const Grid *grid, bool on_one_line) {
    if (on_one_line) {
        if (out->length + CELLS > WRITER_BYTES) writer_flush(out);
        uint8_t *restrict line = out->bytes + out->length;
        for (int32_t cell = 0; cell < CELLS; cell++) line[cell] = '0' + grid->digits[cell];
        out->length += CELLS;
        write_char(out, '\n');
        return;
    }
    for (int32_t cell = 0; cell < CELLS; cell++) {
        write_char(out, (char)('0' + grid->digits[cell]));
        write_char(out, cell % 9 == 8 ? '\n' : ' ');
    }
}
