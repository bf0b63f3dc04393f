// Can the nine cells of a unit get nine different digits? Bipartite matching by augmenting paths tells.
//
// If three digits have only two cells between them, the other seven cells must share six digits. A search learns that
// only by trying every order, even one that remembers its dead ends. A matching sees it at once.
#include "tasks/sudoku/sudoku.h"

typedef struct {
    uint32_t candidates[9]; // by cell
    int32_t holders[9];     // by digit, from 0
    uint32_t held, visited; // sets of digits
} Matching;

// Takes a free digit, or one whose holder can find another. Each call visits a new digit, so it nests nine deep at
// most.
static bool find_digit(Matching *matching, int32_t cell) {
    for (uint32_t options; (options = matching->candidates[cell] & ~matching->visited);) {
        const uint32_t unheld = options & ~matching->held;
        const int32_t digit = __builtin_ctz(unheld ? unheld : options);
        matching->visited |= 1U << digit;
        if (!unheld && !find_digit(matching, matching->holders[digit])) continue;
        matching->holders[digit] = cell;
        matching->held |= 1U << digit;
        return true;
    }
    return false;
}

COLD bool sudoku_has_crowded_unit(const uint16_t candidates[CELLS]) {
    for (int32_t unit = 0; unit < UNITS; unit++) {
        Matching matching = {0};
        for (int32_t i = 0; i < 9; i++) {
            matching.candidates[i] = candidates[sudoku_unit_cell(unit, i)];
            matching.visited = 0;
            if (!find_digit(&matching, i)) return true;
        }
    }
    return false;
}
