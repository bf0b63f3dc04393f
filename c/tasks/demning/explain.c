// The steps are waves of water. On a map too large to keep, a wave goes from tile to tile, and all the water that a
// tile will get counts from the wave that first reaches it.
#include "lib/sampling.h"
#include "tasks/demning/demning.h"

enum { MOST_WAVE_STEPS = 200 };

typedef struct {
    int32_t cells;
    int64_t volume;
} Gain;

typedef struct {
    Sampling sampling;
    uint8_t *heights, *when; // per sample; `when` is the step that floods it, or 0
    int32_t wave_count, waves_per_step;
    Gain gains[MOST_WAVE_STEPS + 1]; // by step
} Story;

static void group_waves(Story *story, int32_t wave_count) {
    story->wave_count = wave_count;
    story->waves_per_step = divide_up(wave_count, MOST_WAVE_STEPS);
}

static int32_t step_of(const Story *story, int32_t wave) { return divide_up(wave, story->waves_per_step); }

NOINLINE static void sample_row(Story *story, const Valley *valley, int32_t row, const uint8_t *digits,
                                const int32_t *cell_waves) {
    const Sampling sampling = story->sampling;
    const int32_t sampled = sample_row_of(&sampling, row);
    for (int32_t i = 0; sampled >= 0 && i < sampling.columns; i++) {
        const int32_t column = sampling.left + i * sampling.stride;
        const int32_t tile = demning_tile_at(valley, (Location){row, column});
        const int32_t wave = cell_waves ? cell_waves[row * valley->head.columns + column] : valley->reached[tile];
        const bool wet = demning_wet(valley, tile, row) >> column % TILE & 1;
        story->heights[sampled * sampling.columns + i] = digits[column] - '0';
        story->when[sampled * sampling.columns + i] = wet ? (uint8_t)step_of(story, wave) : 0;
    }
}

COLD static void follow_cells(Story *story, const Valley *valley) {
    const Terrain terrain = demning_terrain(valley);
    const Waves waves = demning_waves(&terrain, 4);
    group_waves(story, waves.wave[waves.cells[waves.count - 1]]);
    for (int32_t i = 0; i < waves.count; i++) {
        Gain *gain = &story->gains[step_of(story, waves.wave[waves.cells[i]])];
        gain->cells++;
        gain->volume += terrain.head.level - terrain.heights[waves.cells[i]];
    }
    for (int32_t row = 0; row < valley->head.rows; row++)
        sample_row(story, valley, row, demning_read_again(valley, row, 0, valley->across), waves.wave);
}

NOINLINE static void follow_band(Story *story, const Valley *valley, int32_t band, u8x16 *sums) {
    for (int32_t row = band * TILE; row < min32((band + 1) * TILE, valley->head.rows); row++) {
        const uint8_t *digits = demning_read_again(valley, row, 0, valley->across);
        demning_add_depths(valley, row, digits, 0, valley->across, sums);
        sample_row(story, valley, row, digits, NULL);
    }
    for (int32_t i = 0, tile = band * valley->stride; i < valley->across; i++, tile++) {
        Gain *gain = &story->gains[step_of(story, valley->reached[tile])];
        gain->cells += demning_count_wet(valley, tile);
        gain->volume += demning_take_sum(&sums[i]);
    }
}

COLD static void follow_tiles(Story *story, const Valley *valley) {
    int32_t last_wave = 1;
    for (int32_t i = 0; i < valley->bands * valley->stride; i++) last_wave = max32(last_wave, valley->reached[i]);
    group_waves(story, last_wave);
    u8x16 *sums = NEW(u8x16, valley->across);
    for (int32_t band = 0; band < valley->bands; band++) follow_band(story, valley, band, sums);
}

COLD static int64_t tell_steps(Trace *trace, const Story *story) {
    Gain total = {0, 0};
    for (int32_t step = 1; step <= step_of(story, story->wave_count); step++) {
        const Gain gain = story->gains[step];
        total.cells += gain.cells;
        total.volume += gain.volume;
        trace_step(trace, total.cells == 1 && gain.cells == 1 ? "dam" : "wave",
                   PARAMS({"first", (step - 1) * story->waves_per_step + 1},
                          {"last", min32(step * story->waves_per_step, story->wave_count)}, {"newCells", gain.cells},
                          {"added", gain.volume}, {"cells", total.cells}, {"volume", total.volume}));
    }
    trace_step(trace, "done", PARAMS({"cells", total.cells}, {"volume", total.volume}));
    return total.volume;
}

COLD int64_t demning_explain(Trace *trace, const Valley *valley) {
    const Heading head = valley->head;
    const bool by_cell = head.rows * head.columns <= MOST_KEPT_CELLS;
    Story *story = NEW(Story, 1);
    story->sampling = sample_grid(trace, head.rows, head.columns);
    const int32_t samples = story->sampling.rows * story->sampling.columns;
    story->heights = NEW_UNSET(uint8_t, samples);
    story->when = NEW_UNSET(uint8_t, samples);
    if (by_cell)
        follow_cells(story, valley);
    else
        follow_tiles(story, valley);
    trace_facts(trace, PARAMS({"damRow", head.dam.row}, {"damColumn", head.dam.column}, {"level", head.level},
                              {"waveSide", by_cell ? 1 : TILE}));
    TRACE_ARRAY("heights", story->heights, samples);
    TRACE_ARRAY("when", story->when, samples);
    return tell_steps(trace, story);
}
