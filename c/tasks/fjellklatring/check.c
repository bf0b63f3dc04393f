// Says what is wrong with a climb. Rows and columns count from 1.
#include "tasks/fjellklatring/fjellklatring.h"

COLD void fjellklatring_check(Reader *answer, const void *instance) {
    const Mountains *map = instance;
    const int32_t claimed = read_int(answer, "climb", 0, INT32_MAX);
    if (claimed > map->answer)
        reject(answer, answer->last, map->sight_count < 2 ? "no_walk" : "too_high",
               PARAMS({"claimed", claimed}, {"best", map->answer}));
    if (claimed == map->answer) return;
    const int32_t first = map->sights[0], stranded = fjellklatring_regions(map, claimed).stranded;
    reject(answer, answer->last, "too_low",
           PARAMS({"claimed", claimed}, {"best", map->answer}, {"fromRow", first / map->columns + 1},
                  {"fromColumn", first % map->columns + 1}, {"row", stranded / map->columns + 1},
                  {"column", stranded % map->columns + 1}));
}
