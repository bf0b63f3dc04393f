// The game as steps. A short game has a step per throw and one per ladder taken; a long one takes several throws a
// step.
#include "tasks/stigespill/stigespill.h"

enum { MOST_THROW_STEPS = 400 };

COLD static void tell(Trace *trace, const char *kind, int32_t played, int32_t from, const int32_t *squares) {
    trace_step(trace, kind,
               PARAMS({"played", played}, {"from", from}, {"martin", squares[MARTIN]}, {"lise", squares[LISE]}));
}

COLD void stigespill_explain(Trace *trace, const Race *race) {
    const int32_t last = race->outcome.played;
    const int32_t group = last <= MOST_THROW_STEPS ? 1 : 2 * divide_up(last, 2 * MOST_THROW_STEPS);
    int32_t squares[2] = {START, START};
    for (int32_t played = 1; played <= last; played++) {
        int32_t *square = &squares[(played - 1) % 2];
        const int32_t from = *square, landed = from + race->throws[played - 1];
        *square = landed;
        if (group == 1) tell(trace, "throw", played, from, squares);
        *square = race->board.leads_to[landed];
        if (group == 1 && *square != landed) tell(trace, "ladder", played, landed, squares);
        if (group > 1 && (played % group == 0 || played == last)) tell(trace, "throws", played, from, squares);
    }
    tell(trace, race->outcome.winner == NO_WINNER ? "unfinished" : "won", last, 0, squares);
    TRACE_ARRAY("ladders", (const int32_t *)race->board.ladders, 2 * race->board.ladder_count);
    TRACE_ARRAY("throws", race->throws, race->throw_count);
}
