// Follows where the student's code is, and how far it has come. sandboxed/checks/positions.js adds the calls.
#include "runtime.h"

enum { DEEPEST = 1 << 20, DEEP = 1000, UNEXPLAINED_DEPTH = 200000, COLUMNS = 1 << 14 };

/** The line * COLUMNS + column that each of the student's running functions has reached. The library's have none. */
static uint32_t *const positions = TABLE_AT(16);
static uint32_t depth;
static uint64_t steps;

static inline void take_step(void) {
    if (++steps % (1 << 16) == 0 && is_out_of_time()) give_up("time-limit");
}

static uint32_t current_line(void) { return positions[depth] / COLUMNS; }

/** A search of a tree or a map can go one call deeper for each byte of the input, and a counter somewhat further. */
static uint32_t plausible_depth;

FOR_JUDGE("setInputSize") void __checks_set_input_size(uint32_t bytes) { plausible_depth = UNEXPLAINED_DEPTH + bytes; }

static _Noreturn void stack_is_full(void) { crash("recursion"); }

/** Gives the caller's depth, which a function keeps, since an exception can pass many functions without leaving them.
 */
FOR_JUDGE("enterFunction") uint32_t __checks_enter_function(void) {
    if (depth > plausible_depth) crash("endless-recursion");
    if (depth + 1 == DEEPEST) stack_is_full();
    positions[depth + 1] = positions[depth];
    return depth++;
}

FOR_JUDGE("leaveFunction") void __checks_leave_function(uint32_t caller) { depth = caller; }

FOR_JUDGE("reachPosition") void __checks_reach_position(uint32_t caller, uint32_t position) {
    depth = caller + 1;
    positions[depth] = position;
    take_step();
}

FOR_JUDGE("position") uint32_t __checks_current_position(void) { return positions[depth]; }

/** The innermost call may be to any helper, but one halfway down is part of the recursion. */
FOR_JUDGE("recursivePosition") uint32_t __checks_recursive_position(void) {
    return depth < DEEP ? 0 : positions[depth / 2];
}

FOR_JUDGE("steps") double __checks_steps_taken(void) { return steps; }
