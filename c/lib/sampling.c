#include "lib/sampling.h"

Sampling sample_grid(Trace *trace, int32_t rows, int32_t columns) {
    const Window window = trace->window.width > 0 ? trace->window : (Window){0, 0, columns, rows};
    Sampling sampling = {.top = clamp32(window.y, 0, rows - 1), .left = clamp32(window.x, 0, columns - 1)};
    const int32_t height = clamp32(window.height, 1, rows - sampling.top);
    const int32_t width = clamp32(window.width, 1, columns - sampling.left);
    // Odd, as an even stride would see only the walls of a comb or a maze.
    sampling.stride = divide_up(max32(height, width), MOST_SAMPLES_ACROSS) | 1;
    sampling.rows = divide_up(height, sampling.stride);
    sampling.columns = divide_up(width, sampling.stride);
    trace_facts(trace, PARAMS({"rows", rows}, {"columns", columns}, {"sampleTop", sampling.top},
                              {"sampleLeft", sampling.left}, {"sampleRows", sampling.rows},
                              {"sampleColumns", sampling.columns}, {"stride", sampling.stride}));
    return sampling;
}
