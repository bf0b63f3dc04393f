// Conflict-driven clause learning (CDCL), as in SAT solvers.
//
// A nearly empty grid can hide a small contradiction, which plain backtracking finds again under every unrelated guess.
// Here each conflict is traced back to the few assignments that caused it, and a learnt clause forbids them together.
// The next decisions go to the variables that took part, so the search closes in on the contradiction.
#include "tasks/sudoku/sudoku.h"

// Variable 9 * cell + digit - 1 tells whether the cell holds the digit. A literal is a variable or its negation, and a
// clause is a set of literals of which at least one must be true.
enum { VARIABLES = 9 * CELLS, LITERALS = 2 * VARIABLES, POOL_SIZE = 40000 };

static int32_t positive(int32_t variable) { return 2 * variable; }
static int32_t negation(int32_t literal) { return literal ^ 1; }
static int32_t variable_of(int32_t literal) { return literal / 2; }

// Two watched literals: a clause needs a look only when one of its first two turns false. Clauses are named by their
// place in the pool, and those that watch one literal form a linked list.
typedef struct {
    uint16_t next[2], size, literals[];
} Clause;

// A variable's reason is the clause that implied it, ~literal for the true literal that excludes it, or this.
enum { NO_REASON = 0 };

typedef struct {
    bool is_true[LITERALS];
    uint16_t trail[VARIABLES]; // the true literals, in the order of assignment
    int32_t trail_size, propagated;
    int32_t level; // how many decisions stand
    uint8_t levels[VARIABLES];
    int32_t reasons[VARIABLES];
    int32_t activity[VARIABLES]; // higher the more often and the later the variable took part in conflicts
    uint16_t watches[LITERALS];
    uint16_t constraints[VARIABLES][4]; // its clauses for the cell, the box, the row and the column
    int32_t pool_used;
    uint16_t pool[POOL_SIZE];
} Solver;

static Clause *clause_at(Solver *solver, int32_t place) { return (Clause *)&solver->pool[place]; }
static bool is_false(const Solver *solver, int32_t literal) { return solver->is_true[negation(literal)]; }
static int32_t level_of(const Solver *solver, int32_t literal) { return solver->levels[variable_of(literal)]; }

static bool is_assigned(const Solver *solver, int32_t variable) {
    return solver->is_true[positive(variable)] || is_false(solver, positive(variable));
}

static void assign(Solver *solver, int32_t literal, int32_t reason) {
    solver->is_true[literal] = true;
    solver->trail[solver->trail_size++] = literal;
    solver->reasons[variable_of(literal)] = reason;
    solver->levels[variable_of(literal)] = solver->level;
}

static void decide(Solver *solver, int32_t variable) {
    solver->level++;
    assign(solver, positive(variable), NO_REASON);
}

static void backtrack(Solver *solver, int32_t level) {
    while (solver->trail_size > 0 && level_of(solver, solver->trail[solver->trail_size - 1]) > level)
        solver->is_true[solver->trail[--solver->trail_size]] = false;
    solver->propagated = min32(solver->propagated, solver->trail_size);
    solver->level = level;
}

static void watch(Solver *solver, int32_t place, int32_t side) {
    Clause *clause = clause_at(solver, place);
    clause->next[side] = solver->watches[clause->literals[side]];
    solver->watches[clause->literals[side]] = place;
}

// A new clause is written at the end of the pool, and stays there only if it is attached.
static Clause *new_clause(Solver *solver) {
    Clause *clause = clause_at(solver, solver->pool_used);
    clause->size = 0;
    return clause;
}

static int32_t attach_clause(Solver *solver) {
    const int32_t place = solver->pool_used, size = clause_at(solver, place)->size;
    for (int32_t side = 0; side < 2 && size > 1; side++) watch(solver, place, side);
    solver->pool_used += (int32_t)(sizeof(Clause) / sizeof(uint16_t)) + size;
    return place;
}

static bool has_room(const Solver *solver) { return solver->pool_used < POOL_SIZE - 2 * VARIABLES; }

// Each cell has some digit, and each digit has some place in each box, row and column: 81 clauses of each kind.
COLD static void add_constraints(Solver *solver) {
    for (int32_t number = 0; number < 4 * CELLS; number++) {
        Clause *clause = new_clause(solver);
        for (int32_t i = 0; i < 9; i++) {
            const int32_t variable =
                number < CELLS ? 9 * number + i : 9 * sudoku_unit_cell(number / 9 - 9, i) + number % 9;
            clause->literals[clause->size++] = positive(variable);
            solver->constraints[variable][number / CELLS] = solver->pool_used;
        }
        attach_clause(solver);
    }
}

// At most one literal of a constraint is true, so a true one makes the others false. Returns a conflict, or NULL.
static const Clause *propagate_at_most_one(Solver *solver, int32_t literal) {
    for (int32_t kind = 0; kind < 4; kind++)
        for (int32_t i = 0; i < 9; i++) {
            const int32_t other = clause_at(solver, solver->constraints[variable_of(literal)][kind])->literals[i];
            if (is_false(solver, other) || other == literal) continue;
            if (solver->is_true[other]) {
                Clause *conflict = new_clause(solver);
                conflict->literals[conflict->size++] = negation(other);
                conflict->literals[conflict->size++] = negation(literal);
                return conflict;
            }
            assign(solver, negation(other), ~literal);
        }
    return NULL;
}

// Each clause that watched the false literal finds another to watch, implies its last one, or is a conflict.
static const Clause *propagate_watches(Solver *solver, int32_t false_literal) {
    for (uint16_t *link = &solver->watches[false_literal]; *link;) {
        const int32_t place = *link;
        Clause *clause = clause_at(solver, place);
        const int32_t side = clause->literals[1] == false_literal, other = clause->literals[!side];
        int32_t spare = solver->is_true[other] ? clause->size : 2;
        while (spare < clause->size && is_false(solver, clause->literals[spare])) spare++;
        if (spare < clause->size) {
            *link = clause->next[side];
            clause->literals[side] = clause->literals[spare];
            clause->literals[spare] = false_literal;
            watch(solver, place, side);
            continue;
        }
        if (is_false(solver, other)) return clause;
        if (!solver->is_true[other]) assign(solver, other, place);
        link = &clause->next[side];
    }
    return NULL;
}

// Unit propagation. Returns a conflict, or NULL.
NOINLINE static const Clause *propagate(Solver *solver) {
    const Clause *conflict = NULL;
    while (!conflict && solver->propagated < solver->trail_size) {
        const int32_t literal = solver->trail[solver->propagated++];
        if (literal == positive(variable_of(literal))) conflict = propagate_at_most_one(solver, literal);
        if (!conflict) conflict = propagate_watches(solver, negation(literal));
    }
    return conflict;
}

// Marks the literal's variable as seen and bumps its activity. Returns 1 if it is new and on the current level.
static int32_t see(Solver *solver, bool *seen, int32_t literal) {
    const int32_t variable = variable_of(literal);
    if (seen[variable] || solver->levels[variable] == 0) return 0;
    seen[variable] = true;
    solver->activity[variable] = (solver->activity[variable] + solver->pool_used) / 2; // the pool grows like a clock
    return solver->levels[variable] == solver->level;
}

static int32_t see_clause(Solver *solver, bool *seen, const Clause *clause) {
    int32_t count = 0;
    for (int32_t i = 0; i < clause->size; i++) count += see(solver, seen, clause->literals[i]);
    return count;
}

// Replaces the latest seen literals by their reasons until just one is on the current level: the first unique
// implication point. The learnt clause negates what is left, and the search backjumps to where that clause is unit.
NOINLINE static void analyze(Solver *solver, const Clause *conflict) {
    bool seen[VARIABLES] = {0};
    int32_t at = solver->trail_size;
    for (int32_t on_level = see_clause(solver, seen, conflict);;) {
        while (!seen[variable_of(solver->trail[--at])]) continue;
        if (--on_level == 0) break;
        const int32_t reason = solver->reasons[variable_of(solver->trail[at])];
        on_level += reason < 0 ? see(solver, seen, ~reason) : see_clause(solver, seen, clause_at(solver, reason));
    }
    Clause *learnt = new_clause(solver);
    for (; at >= 0; at--)
        if (seen[variable_of(solver->trail[at])]) learnt->literals[learnt->size++] = negation(solver->trail[at]);
    backtrack(solver, learnt->size > 1 ? level_of(solver, learnt->literals[1]) : 0);
    assign(solver, learnt->literals[0], attach_clause(solver));
}

// Returns false at a conflict that rests on no decision, or if the pool is full.
static bool propagate_and_learn(Solver *solver) {
    while (has_room(solver)) {
        const Clause *conflict = propagate(solver);
        if (!conflict) return true;
        if (solver->level == 0) return false;
        analyze(solver, conflict);
    }
    return false;
}

// Failed-literal probing: many digits fail all on their own, and it is cheapest to learn that first.
COLD static bool probe(Solver *solver) {
    for (int32_t variable = 0; variable < VARIABLES; variable++) {
        if (!is_assigned(solver, variable)) decide(solver, variable);
        if (!propagate_and_learn(solver)) return false;
        backtrack(solver, 0);
    }
    return true;
}

// Returns false if every variable is assigned.
NOINLINE static bool decide_most_active(Solver *solver) {
    int32_t best = -1;
    for (int32_t variable = 0; variable < VARIABLES; variable++)
        if (!is_assigned(solver, variable) && (best < 0 || solver->activity[variable] > solver->activity[best]))
            best = variable;
    if (best >= 0) decide(solver, best);
    return best >= 0;
}

// The clause that one of the standing decisions is wrong.
static Clause *blocking_clause(Solver *solver) {
    Clause *clause = new_clause(solver);
    for (int32_t i = solver->trail_size - 1; i >= 0 && level_of(solver, solver->trail[i]) > 0; i--)
        if (solver->reasons[variable_of(solver->trail[i])] == NO_REASON)
            clause->literals[clause->size++] = negation(solver->trail[i]);
    return clause;
}

COLD static void store_completion(const Solver *solver, Grid *grid) {
    for (int32_t variable = 0; variable < VARIABLES; variable++)
        if (solver->is_true[positive(variable)]) grid->digits[variable / 9] = variable % 9 + 1;
}

// A completion that has been stored is blocked, so that the search goes on to another.
COLD static void search(Solver *solver, int32_t wanted, Completions *found) {
    while (propagate_and_learn(solver)) {
        if (decide_most_active(solver)) {
            found->guesses++;
            continue;
        }
        store_completion(solver, &found->grids[found->count++]);
        if (solver->level == 0 || found->count == wanted) return;
        analyze(solver, blocking_clause(solver));
    }
}

COLD bool sudoku_search_learning(const Grid *puzzle, int32_t wanted, Completions *found) {
    Solver solver = {.pool_used = 1}; // place 0 ends a list of watches
    add_constraints(&solver);
    for (int32_t cell = 0; cell < CELLS; cell++)
        if (puzzle->digits[cell]) assign(&solver, positive(9 * cell + puzzle->digits[cell] - 1), NO_REASON);
    found->count = 0;
    if (propagate_and_learn(&solver) && probe(&solver)) search(&solver, wanted, found);
    return has_room(&solver);
}
