// Accepts every valid completion, with or without spaces, and otherwise names the cells at fault.
#include "tasks/sudoku/sudoku.h"

typedef struct {
    Reader *in;
    int32_t puzzle; // from 1 in a list, else 0
    Grid grid;
    Spot spots[CELLS];
} Answer;

// The picture shows the whole answer, so its rows go with the fault, each as a number of nine digits.
COLD _Noreturn static void reject_cells(const Answer *answer, const char *code, Clash cells, int32_t given) {
    static const char ROW_NAMES[9][5] = {"row1", "row2", "row3", "row4", "row5", "row6", "row7", "row8", "row9"};
    enum { FIRST_ROW = 12 };
    Param params[FIRST_ROW + 9 + 1] = {{"puzzle", answer->puzzle},
                                       {"given", given},
                                       {"digit", answer->grid.digits[cells.second]},
                                       CLASH_PARAMS(cells)};
    for (int32_t cell = 0; cell < CELLS; cell++) {
        Param *row = &params[FIRST_ROW + cell / 9];
        *row = (Param){ROW_NAMES[cell / 9], row->value * 10 + answer->grid.digits[cell]};
    }
    reject(answer->in, answer->spots[cells.second], code, params);
}

COLD static void read_answer(Answer *answer) {
    Reader *in = answer->in;
    for (int32_t cell = 0; cell < CELLS; cell++, in->cursor++) {
        skip_space(in);
        answer->spots[cell] = spot_character(in);
        if (!is_digit(*in->cursor) && *in->cursor != '.')
            reject(in, answer->spots[cell], "not_a_digit",
                   PARAMS({"puzzle", answer->puzzle}, {"cell", cell}, {"row", cell / 9 + 1}, {"column", cell % 9 + 1}));
        answer->grid.digits[cell] = *in->cursor == '.' ? 0 : *in->cursor - '0';
    }
}

COLD static void judge_answer(const Answer *answer, const Grid *puzzle) {
    for (int32_t cell = 0; cell < CELLS; cell++) {
        const int32_t digit = answer->grid.digits[cell], given = puzzle->digits[cell];
        if (digit == 0) reject_cells(answer, "unfilled", (Clash){-1, -1, cell}, given);
        if (given && digit != given) reject_cells(answer, "changed", (Clash){-1, -1, cell}, given);
    }
    Clash clash;
    if (sudoku_find_clash(&answer->grid, &clash)) reject_cells(answer, "clash", clash, 0);
}

COLD void sudoku_check(Reader *in, const void *instance) {
    const Puzzles *puzzles = instance;
    for (int32_t puzzle = 0; puzzle < puzzles->count; puzzle++) {
        Answer answer = {.in = in, .puzzle = puzzles->count > 1 ? puzzle + 1 : 0};
        read_answer(&answer);
        judge_answer(&answer, &puzzles->grids[puzzle]);
    }
}
