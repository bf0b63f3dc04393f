// The solution to teach: fill in what is forced, guess when nothing is, and take the guess back at a dead end.
//
// A wrong guess can take thousands of steps to refute. The steps follow it for a while and then skip to where it is
// taken back, which they may since the fast solver has told that it leads nowhere.
#include "tasks/sudoku/pencil.h"

// The other steps each fill a cell or strike a candidate on the way to the answer, so all stay below MOST_STEPS.
enum { MOST_STEPS_PER_DETOUR = 70, MOST_DETOUR_STEPS = 250 };

typedef struct {
    Pencil pencil;
    int32_t depth;         // how many guesses stand
    uint8_t depths[CELLS]; // how many stood when the cell was filled
} Sheet;

typedef struct {
    Trace *trace;
    int32_t detour_steps, detour_limit;
} Lesson;

static const char *const STEP_KINDS[] = {"no_candidate", "no_place", "only_candidate", "only_place", "guess"};

COLD static void show(Lesson *lesson, const char *kind, const Sheet *sheet, Move move) {
    trace_step(lesson->trace, kind,
               PARAMS({"cell", move.cell}, {"digit", move.digit}, {"unit", move.unit}, {"depth", sheet->depth}));
    TRACE_ARRAY("digits", sheet->pencil.grid.digits, CELLS);
    TRACE_ARRAY("candidates", sheet->pencil.candidates, CELLS);
    TRACE_ARRAY("depths", sheet->depths, CELLS);
}

COLD static void play(Lesson *lesson, Sheet *sheet, Move move) {
    sheet->depth += move.reason == GUESS;
    sheet->depths[move.cell] = sheet->depth;
    sudoku_place(&sheet->pencil, move.cell, move.digit);
    show(lesson, STEP_KINDS[move.reason], sheet, move);
}

COLD static void strike(Lesson *lesson, const char *kind, Sheet *sheet, Move guess) {
    sheet->pencil.candidates[guess.cell] &= ~digit_bit(guess.digit);
    show(lesson, kind, sheet, guess);
}

// Follows a wrong guess on a copy of the sheet. Returns false if the steps run out before it is refuted.
// Each call fills a cell, so it nests 81 deep at most.
COLD static bool follow_detour(Lesson *lesson, Sheet sheet, Move move) {
    play(lesson, &sheet, move);
    while (++lesson->detour_steps < lesson->detour_limit) {
        move = sudoku_next_move(&sheet.pencil);
        if (move.reason <= NO_PLACE) {
            show(lesson, STEP_KINDS[move.reason], &sheet, move);
            lesson->detour_steps++;
            return true;
        }
        if (move.reason != GUESS)
            play(lesson, &sheet, move);
        else if (follow_detour(lesson, sheet, move))
            strike(lesson, "back", &sheet, move);
        else
            break;
    }
    return false;
}

COLD static bool has_completion_with(Grid grid, Move guess) {
    Completions found;
    grid.digits[guess.cell] = guess.digit;
    sudoku_search(&grid, 1, &found);
    return found.count > 0;
}

COLD static void walk_to_answer(Lesson *lesson, Sheet *sheet, const Grid *answer) {
    for (Move move; (move = sudoku_next_move(&sheet->pencil)).reason != GRID_FULL;) {
        if (move.reason != GUESS || has_completion_with(sheet->pencil.grid, move)) {
            // Of several right guesses, take the one that leads to our answer.
            if (move.reason == GUESS) move.digit = answer->digits[move.cell];
            play(lesson, sheet, move);
            continue;
        }
        lesson->detour_limit = min32(lesson->detour_steps + MOST_STEPS_PER_DETOUR, MOST_DETOUR_STEPS);
        const bool refuted = lesson->detour_steps < lesson->detour_limit && follow_detour(lesson, *sheet, move);
        strike(lesson, refuted ? "back" : "skip", sheet, move);
    }
}

// Sends the puzzle and a completion that differs from our answer if any does. Returns our answer.
COLD static Completions present(const Grid *puzzle) {
    Completions ours, two;
    sudoku_search(puzzle, 1, &ours);
    sudoku_search(puzzle, 2, &two);
    ours.count = two.count;
    if (two.count == 2) ours.grids[1] = two.grids[memcmp(two.grids, ours.grids, sizeof(Grid)) == 0];
    TRACE_ARRAY("givens", puzzle->digits, CELLS);
    TRACE_ARRAY("other", ours.grids[ours.count - 1].digits, CELLS);
    return ours;
}

COLD static void explain_grid(Trace *trace, const Grid *puzzle) {
    const Completions found = present(puzzle);
    Lesson lesson = {.trace = trace};
    Sheet sheet = {.pencil = sudoku_pencil_in(puzzle)};
    show(&lesson, "candidates", &sheet, NO_MOVE);
    walk_to_answer(&lesson, &sheet, &found.grids[0]);
    show(&lesson, found.count == 1 ? "unique" : "several", &sheet, NO_MOVE);
}

// A step for each puzzle, or for each group of them. The window's x tells which one of each group to send.
COLD static void explain_list(Trace *trace, const Puzzles *puzzles, int32_t group) {
    for (int32_t first = 0; first < puzzles->count; first += group) {
        const int32_t last = min32(first + group, puzzles->count) - 1;
        const int32_t shown = clamp32(first + trace->window.x, first, last);
        const Completions found = present(&puzzles->grids[shown]);
        trace_step(trace, "puzzle", PARAMS({"first", first + 1}, {"last", last + 1}));
        TRACE_ARRAY("digits", found.grids[0].digits, CELLS);
        TRACE_ARRAY("shown", &shown, 1);
    }
}

COLD void sudoku_explain(Trace *trace, const Puzzles *puzzles) {
    const int32_t group = divide_up(puzzles->count, MOST_STEPS);
    trace_facts(trace, PARAMS({"rows", 9}, {"columns", 9}, {"puzzles", puzzles->count}, {"group", group}));
    if (puzzles->count == 1)
        explain_grid(trace, puzzles->grids);
    else
        explain_list(trace, puzzles, group);
}
