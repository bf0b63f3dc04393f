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
    Outcome outcome = {.winner = NO_WINNER};
    int32_t thrower = START, waiting = START; // their squares, which trade places after each throw
    while (outcome.played < count && waiting < GOAL) {
        const int32_t reached = race->board.leads_to[thrower + race->throws[outcome.played++]];
        thrower = waiting;
        waiting = reached;
    }
    const int32_t next = outcome.played % 2;
    outcome.squares[next] = thrower;
    outcome.squares[1 - next] = waiting;
    if (waiting >= GOAL) outcome.winner = 1 - next;
    return outcome;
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
