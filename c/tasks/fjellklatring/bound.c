// A lower bound on H, from a look around each sight: a walker who is shut in there, with no other sight in reach, must
// manage at least the gentlest cliff around. On most maps the hardest such pocket is what decides the answer.
#include "tasks/fjellklatring/fjellklatring.h"

enum { CELLS_TO_LOOK_AT = 8192 }; // shared between the sights

typedef enum { UNSEEN, IN_POCKET, SIGHT } Mark;

typedef struct {
    const Mountains *map;
    uint8_t *marks;
    int32_t *pocket; // the cells reached from the sight at hand
    int32_t budget;  // how many more cells to look at for it
} Scout;

// Returns the gentlest cliff around the sight's pocket, or `limit` if the walker is not seen to be shut in.
static int32_t way_out(Scout *scout, int32_t sight, int32_t limit) {
    int32_t size = 1, looked = 0, gentlest = INT32_MAX;
    scout->pocket[0] = sight;
    for (; looked < size && looked < scout->budget; looked++) {
        const int32_t cell = scout->pocket[looked];
        int32_t around[4];
        for (int32_t i = cells_around(scout->map, cell, around) - 1; i >= 0; i--) {
            const int32_t next = around[i], climb = climb_between(scout->map, cell, next);
            if (next == sight || scout->marks[next] == IN_POCKET) continue;
            if (climb > limit) {
                gentlest = min32(gentlest, climb);
            } else if (scout->marks[next] == SIGHT) {
                gentlest = limit;
            } else {
                scout->marks[next] = IN_POCKET;
                scout->pocket[size++] = next;
            }
        }
    }
    scout->budget -= looked;
    for (int32_t i = 1; i < size; i++) scout->marks[scout->pocket[i]] = UNSEEN;
    return looked == size ? gentlest : limit;
}

// Where sights are many, each gets a look at its own cell only.
NOINLINE int32_t fjellklatring_lower_bound(const Mountains *map) {
    const int32_t share = divide_up(CELLS_TO_LOOK_AT, map->sight_count);
    Scout scout = {map, NEW(uint8_t, map->cells), NEW_UNSET(int32_t, 4 * share + 1), 0};
    for (int32_t i = 0; i < map->sight_count; i++) scout.marks[map->sights[i]] = SIGHT;
    int32_t bound = 0;
    for (int32_t i = 0; i < map->sight_count; i++) {
        const int32_t sight = map->sights[i];
        scout.budget = share;
        for (int32_t cliff; (cliff = way_out(&scout, sight, bound)) > bound;) bound = cliff;
    }
    return bound;
}
