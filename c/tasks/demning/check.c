// Says which of the usual mistakes gives the volume that was claimed.
#include "tasks/demning/demning.h"

// Rejects a claim that is just what diagonal flooding gives, and names the first cell that it wrongly floods.
COLD static void suspect_diagonals(Reader *answer, const Valley *valley, int64_t claimed) {
    const Terrain terrain = demning_terrain(valley);
    const Waves right = demning_waves(&terrain, 4), leaky = demning_waves(&terrain, 8);
    int32_t volume = 0, leak = 0;
    for (int32_t i = leaky.count - 1; i >= 0; i--) {
        volume += terrain.head.level - terrain.heights[leaky.cells[i]];
        if (!right.wave[leaky.cells[i]]) leak = leaky.cells[i];
    }
    if (volume == claimed)
        reject(answer, answer->last, "diagonal",
               PARAMS({"claimed", claimed}, {"volume", valley->volume}, {"row", leak / terrain.head.columns},
                      {"column", leak % terrain.head.columns}, IS_A_GUESS));
}

COLD void demning_check(Reader *answer, const void *instance) {
    const Valley *valley = instance;
    const Heading head = valley->head;
    const int64_t claimed = read_int64(answer, "volume", 0, (int64_t)UINT32_MAX), volume = valley->volume;
    if (claimed == volume) return;
    if (head.rows * head.columns <= MOST_KEPT_CELLS) suspect_diagonals(answer, valley, claimed);

    int32_t cells = 0;
    for (int32_t tile = 0; tile < valley->bands * valley->stride; tile++) cells += demning_count_wet(valley, tile);
    const uint8_t dam_digit = demning_read_again(valley, head.dam.row, 0, valley->across)[head.dam.column];
    const int32_t dam_depth = head.level - (dam_digit - '0');
    const char *code = NULL;
    if (claimed == demning_capacity(valley)) code = "unreached";
    if (claimed == cells) code = "counts_cells";
    if (claimed == volume - dam_depth) code = "dam_left_out";
    if (claimed == volume + dam_depth) code = "dam_twice";
    if (code)
        reject(answer, answer->last, code,
               PARAMS({"claimed", claimed}, {"volume", volume}, {"cells", cells}, {"depth", dam_depth}, IS_A_GUESS));
    reject(answer, answer->last, claimed < volume ? "too_little" : "too_much",
           PARAMS({"claimed", claimed}, {"volume", volume}));
}
