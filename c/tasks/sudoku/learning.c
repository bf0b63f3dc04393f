// A search that learns from its dead ends, as SAT solvers do (conflict-driven clause learning).
//
// A nearly empty grid can hide a small contradiction, which plain backtracking finds again under every unrelated guess.
// Here each dead end is traced back to the few facts that caused it, and a new clause forbids them together. The next
// guesses go to the options that took part, so the search closes in on the contradiction.
#include "tasks/sudoku/sudoku.h"

// An option is a digit in a cell: 9 * cell + digit - 1. Fact 2 * option says that it is placed, and the next that it is
// struck out, so `fact ^ 1` is the opposite. A clause is a set of facts of which at least one must hold.
enum { OPTIONS = 9 * CELLS, FACTS = 2 * OPTIONS, POOL_SIZE = 40000 };

// How many guesses pass between tests for a crowded unit. Its lesson is weak, so testing after each one is slower.
enum { MATCHING_PERIOD = 16 };

// A clause lies in the pool, and needs a look only when one of its first two facts turns false. The clauses that watch
// one fact are chained together.
typedef struct {
    uint16_t next[2], size, facts[];
} Clause;

// Why a fact holds: the place of the clause that forced it, ~placing for a rival of a placing, or this.
enum { NO_CAUSE = 0 };

typedef struct {
    bool holds[FACTS];
    uint16_t trail[OPTIONS], watchers[FACTS], rules[OPTIONS][4];
    int32_t known, followed, guesses, pool_used;
    int32_t causes[OPTIONS];
    uint8_t levels[OPTIONS]; // how many guesses stood when the option was settled
    int32_t blame[OPTIONS];  // higher the more often and the later the option took part in dead ends
    uint16_t pool[POOL_SIZE];
} Learner;

static Clause *clause_at(Learner *learner, int32_t place) { return (Clause *)&learner->pool[place]; }

static void settle(Learner *learner, int32_t fact, int32_t cause) {
    learner->holds[fact] = true;
    learner->trail[learner->known++] = fact;
    learner->causes[fact / 2] = cause;
    learner->levels[fact / 2] = learner->guesses;
}

static void take_back_to(Learner *learner, int32_t guesses) {
    while (learner->known > 0 && learner->levels[learner->trail[learner->known - 1] / 2] > guesses)
        learner->holds[learner->trail[--learner->known]] = false;
    learner->followed = min32(learner->followed, learner->known);
    learner->guesses = guesses;
}

static void watch(Learner *learner, int32_t place, int32_t side) {
    Clause *clause = clause_at(learner, place);
    clause->next[side] = learner->watchers[clause->facts[side]];
    learner->watchers[clause->facts[side]] = place;
}

// A new clause is written at the end of the pool, and then kept.
static Clause *draft_clause(Learner *learner) {
    Clause *clause = clause_at(learner, learner->pool_used);
    clause->size = 0;
    return clause;
}

static int32_t keep_clause(Learner *learner) {
    const int32_t place = learner->pool_used, size = clause_at(learner, place)->size;
    for (int32_t side = 0; side < 2 && size > 1; side++) watch(learner, place, side);
    learner->pool_used += (int32_t)(sizeof(Clause) / sizeof(uint16_t)) + size;
    return place;
}

// Each cell has some digit, and each digit has some place in each box, row and column: 81 rules of each kind.
COLD static void add_rules(Learner *learner) {
    for (int32_t rule = 0; rule < 4 * CELLS; rule++) {
        Clause *clause = draft_clause(learner);
        for (int32_t i = 0; i < 9; i++) {
            const int32_t option = rule < CELLS ? 9 * rule + i : 9 * sudoku_unit_cell(rule / 9 - 9, i) + rule % 9;
            clause->facts[clause->size++] = 2 * option;
            learner->rules[option][rule / CELLS] = learner->pool_used;
        }
        keep_clause(learner);
    }
}

// Strikes out the other options of the placing's four rules. If one of them is placed, the two are a dead end.
static const Clause *strike_rivals(Learner *learner, int32_t placing) {
    for (int32_t kind = 0; kind < 4; kind++)
        for (int32_t i = 0; i < 9; i++) {
            const int32_t rival = clause_at(learner, learner->rules[placing / 2][kind])->facts[i];
            if (learner->holds[rival ^ 1] || rival == placing) continue;
            if (learner->holds[rival]) {
                Clause *broken = draft_clause(learner);
                broken->facts[broken->size++] = rival ^ 1;
                broken->facts[broken->size++] = placing ^ 1;
                return broken;
            }
            settle(learner, rival ^ 1, ~placing);
        }
    return NULL;
}

// Each clause that watched the false fact finds another to watch, forces its last one, or is a dead end.
static const Clause *visit_watchers(Learner *learner, int32_t false_fact) {
    for (uint16_t *link = &learner->watchers[false_fact]; *link;) {
        const int32_t place = *link;
        Clause *clause = clause_at(learner, place);
        const int32_t side = clause->facts[1] == false_fact, other = clause->facts[!side];
        int32_t spare = learner->holds[other] ? clause->size : 2;
        while (spare < clause->size && learner->holds[clause->facts[spare] ^ 1]) spare++;
        if (spare < clause->size) {
            *link = clause->next[side];
            clause->facts[side] = clause->facts[spare];
            clause->facts[spare] = false_fact;
            watch(learner, place, side);
            continue;
        }
        if (learner->holds[other ^ 1]) return clause;
        if (!learner->holds[other]) settle(learner, other, place);
        link = &clause->next[side];
    }
    return NULL;
}

// Returns a clause that is broken, or NULL.
NOINLINE static const Clause *follow_facts(Learner *learner) {
    const Clause *broken = NULL;
    while (!broken && learner->followed < learner->known) {
        const int32_t fact = learner->trail[learner->followed++];
        if (fact % 2 == 0) broken = strike_rivals(learner, fact);
        if (!broken) broken = visit_watchers(learner, fact ^ 1);
    }
    return broken;
}

// Returns 1 for a new suspect that was settled since the last guess.
static int32_t suspect(Learner *learner, bool *suspects, int32_t fact) {
    const int32_t option = fact / 2;
    if (suspects[option] || learner->levels[option] == 0) return 0;
    suspects[option] = true;
    learner->blame[option] = (learner->blame[option] + learner->pool_used) / 2; // the pool only grows, like a clock
    return learner->levels[option] == learner->guesses;
}

static int32_t suspect_all(Learner *learner, bool *suspects, const Clause *clause) {
    int32_t count = 0;
    for (int32_t i = 0; i < clause->size; i++) count += suspect(learner, suspects, clause->facts[i]);
    return count;
}

// Replaces the latest suspects by their causes until just one is from the last guess. The new clause denies the
// suspects, and forces that one's opposite as soon as the others hold, so the search goes back to there.
NOINLINE static void learn(Learner *learner, const Clause *broken) {
    bool suspects[OPTIONS] = {0};
    int32_t at = learner->known;
    for (int32_t recent = suspect_all(learner, suspects, broken);;) {
        while (!suspects[learner->trail[--at] / 2]) continue;
        if (--recent == 0) break;
        const int32_t cause = learner->causes[learner->trail[at] / 2];
        recent +=
            cause < 0 ? suspect(learner, suspects, ~cause) : suspect_all(learner, suspects, clause_at(learner, cause));
    }
    Clause *lesson = draft_clause(learner);
    for (; at >= 0; at--)
        if (suspects[learner->trail[at] / 2]) lesson->facts[lesson->size++] = learner->trail[at] ^ 1;
    take_back_to(learner, lesson->size > 1 ? learner->levels[lesson->facts[1] / 2] : 0);
    settle(learner, lesson->facts[0], keep_clause(learner));
}

static bool is_open(const Learner *learner, int32_t option) {
    return !learner->holds[2 * option] && !learner->holds[2 * option + 1];
}

static void guess(Learner *learner, int32_t option) {
    learner->guesses++;
    settle(learner, 2 * option, NO_CAUSE);
}

static bool is_crowded(const Learner *learner) {
    uint16_t candidates[CELLS] = {0};
    for (int32_t option = 0; option < OPTIONS; option++)
        candidates[option / 9] |= !learner->holds[2 * option + 1] << option % 9;
    return sudoku_has_crowded_unit(candidates);
}

// The clause that one of the standing guesses is wrong.
static Clause *deny_guesses(Learner *learner) {
    Clause *denial = draft_clause(learner);
    for (int32_t i = learner->known - 1; i >= 0 && learner->levels[learner->trail[i] / 2] > 0; i--)
        if (learner->causes[learner->trail[i] / 2] == NO_CAUSE) denial->facts[denial->size++] = learner->trail[i] ^ 1;
    return denial;
}

static bool has_room(const Learner *learner) { return learner->pool_used < POOL_SIZE - 2 * OPTIONS; }

// Draws all consequences, and learns from each dead end. Returns false at one that rests on no guess, or if the pool
// is full.
static bool reason(Learner *learner) {
    for (const Clause *broken; has_room(learner); learn(learner, broken)) {
        broken = follow_facts(learner);
        if (!broken || learner->guesses == 0) return !broken;
    }
    return false;
}

// Many options fail all on their own, and it is cheapest to learn that first.
COLD static bool try_each_alone(Learner *learner) {
    for (int32_t option = 0; option < OPTIONS; option++) {
        if (is_open(learner, option)) guess(learner, option);
        if (!reason(learner)) return false;
        take_back_to(learner, 0);
    }
    return true;
}

// Returns false if no option is open.
NOINLINE static bool guess_most_blamed(Learner *learner) {
    int32_t best = -1;
    for (int32_t option = 0; option < OPTIONS; option++)
        if (is_open(learner, option) && (best < 0 || learner->blame[option] > learner->blame[best])) best = option;
    if (best >= 0) guess(learner, best);
    return best >= 0;
}

COLD static void store_completion(const Learner *learner, Grid *grid) {
    for (int32_t option = 0; option < OPTIONS; option++)
        if (learner->holds[2 * option]) grid->digits[option / 9] = option % 9 + 1;
}

// A crowded unit, or a completion that has been stored, is a dead end with all the guesses to blame.
COLD static void search(Learner *learner, int32_t wanted, Completions *found) {
    while (reason(learner)) {
        const bool crowded = (learner->guesses == 0 || found->guesses % MATCHING_PERIOD == 0) && is_crowded(learner);
        if (!crowded && guess_most_blamed(learner)) {
            found->guesses++;
            continue;
        }
        if (!crowded) store_completion(learner, &found->grids[found->count++]);
        if (learner->guesses == 0 || found->count == wanted) return;
        learn(learner, deny_guesses(learner));
    }
}

COLD bool sudoku_search_learning(const Grid *puzzle, int32_t wanted, Completions *found) {
    Learner learner = {.pool_used = 1};
    add_rules(&learner);
    for (int32_t cell = 0; cell < CELLS; cell++)
        if (puzzle->digits[cell]) settle(&learner, 2 * (9 * cell + puzzle->digits[cell] - 1), NO_CAUSE);
    found->count = 0;
    if (reason(&learner) && try_each_alone(&learner)) search(&learner, wanted, found);
    return has_room(&learner);
}
