// Play the game throw by throw. O(N + M).
//
// A table says where each square leads: to the end of its ladder, or to itself. It reaches past the goal, so that a
// move is one look-up with no special cases.
#include "tasks/stigespill/stigespill.h"

void stigespill_clear(Board *board) {
    board->ladder_count = 0;
    for (int32_t square = 0; square < COUNT(board->leads_to); square++) board->leads_to[square] = (uint8_t)square;
}

void stigespill_add(Board *board, Ladder ladder) {
    board->ladders[board->ladder_count++] = ladder;
    board->leads_to[ladder.from] = (uint8_t)ladder.to;
}

Outcome stigespill_play(const Race *race, int32_t count) {
    int32_t martin = START, lise = START;
    for (int32_t turn = 0; turn < count; turn++) {
        const int32_t pips = race->throws[turn];
        if (turn % 2 == MARTIN)
            martin = race->board.leads_to[martin + pips];
        else
            lise = race->board.leads_to[lise + pips];
        if (martin >= GOAL || lise >= GOAL) return (Outcome){turn + 1, turn % 2, {martin, lise}};
    }
    return (Outcome){count, NO_WINNER, {martin, lise}};
}

void stigespill_solve(Job *job, void *instance) {
    Race *race = instance;
    const Outcome outcome = race->outcome = stigespill_play(race, race->throw_count);
    if (outcome.winner == NO_WINNER) {
        WRITE_LINE(job->out, outcome.squares[MARTIN], outcome.squares[LISE]);
    } else {
        write_text(job->out, outcome.winner == MARTIN ? "Martin " : "Lise ");
        WRITE_LINE(job->out, divide_up(outcome.played, 2), outcome.squares[1 - outcome.winner]);
    }
    if (job->trace) stigespill_explain(job->trace, race);
}
