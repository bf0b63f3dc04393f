// Says which part of an answer is wrong. Players are numbered as in stigespill.h.
#include "tasks/stigespill/stigespill.h"

// Goes by the first letter. A misspelt name is rejected afterwards, as a differing token.
COLD static int32_t read_winner(Reader *answer) {
    const int32_t letter = *answer->cursor | ('a' - 'A');
    if (letter != 'm' && letter != 'l') return NO_WINNER;
    read_token(answer);
    return letter == 'm' ? MARTIN : LISE;
}

COLD static void check_square(Reader *answer, const Outcome *outcome, int32_t player) {
    const int32_t claimed = read_int(answer, "square", 0, INT32_MAX);
    if (claimed != outcome->squares[player])
        reject(answer, answer->last, "wrong_square",
               PARAMS({"player", player}, {"claimed", claimed}, {"square", outcome->squares[player]},
                      {"played", outcome->played}));
}

COLD void stigespill_check(Reader *answer, const void *instance) {
    const Outcome *outcome = &((const Race *)instance)->outcome;
    const int32_t round = divide_up(outcome->played, 2);
    const Param *params = PARAMS({"player", outcome->winner}, {"round", round}, {"played", outcome->played},
                                 {"martin", outcome->squares[MARTIN]}, {"lise", outcome->squares[LISE]});
    skip_space(answer);
    const Spot at = spot_next(answer);
    const int32_t winner = read_winner(answer);
    if (outcome->winner == NO_WINNER) {
        if (winner != NO_WINNER) reject(answer, at, "nobody_wins", params);
        check_square(answer, outcome, MARTIN);
        check_square(answer, outcome, LISE);
        return;
    }
    if (winner != outcome->winner) reject(answer, at, "wrong_winner", params);
    const int32_t claimed = read_int(answer, "round", 0, INT32_MAX);
    if (claimed != round && claimed == outcome->played)
        reject(answer, answer->last, "all_throws",
               PARAMS({"player", winner}, {"round", round}, {"played", outcome->played}, IS_A_GUESS));
    if (claimed != round) reject(answer, answer->last, "wrong_round", params);
    check_square(answer, outcome, 1 - winner);
}
