// The solution to teach: a breadth-first search from the dam, cell by cell. O(h·b).
//
// A cell is marked as it joins the queue, not as it leaves, so no cell joins twice.
#include "tasks/demning/demning.h"

static const Location MOVES[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

COLD Waves demning_waves(const Terrain *terrain, int32_t directions) {
    const Heading head = terrain->head;
    Waves waves = {0, NEW_UNSET(int32_t, head.rows * head.columns), NEW(int32_t, head.rows * head.columns)};
    const int32_t dam = head.dam.row * head.columns + head.dam.column;
    waves.wave[dam] = 1;
    waves.cells[waves.count++] = dam;

    for (int32_t taken = 0; taken < waves.count; taken++) {
        const int32_t cell = waves.cells[taken];
        for (int32_t i = 0; i < directions; i++) {
            const Location to = {cell / head.columns + MOVES[i].row, cell % head.columns + MOVES[i].column};
            const int32_t next = to.row * head.columns + to.column;
            if (!demning_on_map(head, to) || waves.wave[next] || terrain->heights[next] >= head.level) continue;
            waves.wave[next] = waves.wave[cell] + 1;
            waves.cells[waves.count++] = next;
        }
    }
    return waves;
}
