// Why the median is best: pair the two outermost friends, then the next two, and so on inwards.
//
// Along one axis, the two of a pair walk at least the distance between them, and exactly that if the meeting lies
// between them. The pairs nest, so a place inside the innermost pair is best for all of them at once.
#include "lib/sort.h"
#include "tasks/motested/motested.h"

enum { MOST_PAIR_STEPS = 50, MOST_LISTED = 2000, MOST_CELLS_ACROSS = 160 };

// Sends rows of a street and the total walk to it along this axis: one for each street with a friend on it, and one
// far out on each side. The walk changes evenly from one row's street to the next.
COLD static void send_walks(const int32_t *sorted, int32_t count, int32_t axis) {
    double *rows = NEW_UNSET(double, 2 * (count + 2)), *row = rows;
    int64_t street = -INT32_MAX, walk = 0;
    for (int32_t i = 0; i < count; i++) walk += sorted[i] - street;
    for (int32_t behind = 0; behind <= count; behind++) {
        const int64_t next = behind < count ? sorted[behind] : INT32_MAX;
        if (next == street) continue;
        *row++ = (double)street;
        *row++ = (double)walk;
        walk += (next - street) * (behind - (count - behind));
        street = next;
    }
    *row++ = (double)street;
    *row++ = (double)walk;
    TRACE_ARRAY(axis == AXIS_X ? "walksX" : "walksY", rows, row - rows);
}

// Reports the pairs of one axis, and returns the highest coordinate that is as good as the lowest best one.
COLD static int32_t pair_off(Trace *trace, const Town *town, int32_t axis) {
    const int32_t count = town->count, pairs = count / 2, group = divide_up(pairs, MOST_PAIR_STEPS);
    int32_t *sorted = motested_along(town, axis);
    const int32_t *friends = sort_with_origins(sorted, count);
    int64_t walk = 0;
    for (int32_t low = 0, high = count - 1; low <= high; low++, high--) {
        walk += sorted[high] - sorted[low];
        if (low < high && (pairs - 1 - low) % group != 0) continue;
        const char *kind = group == 1 ? "pair" : "pairs";
        trace_step(trace, low == high ? "middle" : kind,
                   PARAMS({"axis", axis}, {"paired", low + (low < high)}, {"low", sorted[low]}, {"high", sorted[high]},
                          {"lowFriend", friends[low] + 1}, {"highFriend", friends[high] + 1}, {"walk", walk}));
    }
    trace_facts(trace, PARAMS({axis == AXIS_X ? "left" : "bottom", sorted[0]},
                              {axis == AXIS_X ? "right" : "top", sorted[count - 1]}));
    send_walks(sorted, count, axis);
    return sorted[count / 2];
}

COLD static Window bounds_of(const Town *town) {
    Crossing low = town->best, high = town->best;
    for (int32_t i = 0; i < town->count; i++)
        for (int32_t axis = 0; axis < AXES; axis++) {
            low.on[axis] = min32(low.on[axis], town->friends[i].on[axis]);
            high.on[axis] = max32(high.on[axis], town->friends[i].on[axis]);
        }
    return (Window){low.on[AXIS_X], low.on[AXIS_Y], high.on[AXIS_X] - low.on[AXIS_X] + 1,
                    high.on[AXIS_Y] - low.on[AXIS_Y] + 1};
}

// The friends in view are listed if they are few, and otherwise counted in square cells.
COLD static void send_view(Trace *trace, const Town *town) {
    const Window view = trace->window.width > 0 && trace->window.height > 0 ? trace->window : bounds_of(town);
    const int32_t stride = (max32(view.width, view.height) - 1) / MOST_CELLS_ACROSS + 1;
    const int32_t columns = (view.width - 1) / stride + 1, rows = (view.height - 1) / stride + 1;
    int32_t *crowd = NEW(int32_t, rows * columns), *listed = NEW_UNSET(int32_t, MOST_LISTED), in_view = 0;
    for (int32_t i = 0; i < town->count; i++) {
        const int64_t x = (int64_t)town->friends[i].on[AXIS_X] - view.x;
        const int64_t y = (int64_t)town->friends[i].on[AXIS_Y] - view.y;
        if (x < 0 || x >= view.width || y < 0 || y >= view.height) continue;
        crowd[y / stride * columns + x / stride]++;
        if (in_view < MOST_LISTED) listed[in_view] = i;
        in_view++;
    }
    if (in_view <= MOST_LISTED)
        TRACE_ARRAY("listed", listed, in_view);
    else
        TRACE_ARRAY("crowd", crowd, rows * columns);
    trace_facts(trace, PARAMS({"crowdX", view.x}, {"crowdY", view.y}, {"crowdColumns", columns}, {"crowdRows", rows},
                              {"stride", stride}));
}

COLD void motested_explain(Trace *trace, const Town *town) {
    const int32_t last_x = pair_off(trace, town, AXIS_X);
    const int32_t last_y = pair_off(trace, town, AXIS_Y);
    const Param *meeting = PARAMS({"x", town->best.on[AXIS_X]}, {"y", town->best.on[AXIS_Y]}, {"lastX", last_x},
                                  {"lastY", last_y}, {"walk", motested_total_walk(town, town->best)});
    trace_step(trace, "region", meeting);
    trace_step(trace, "meet", meeting);
    TRACE_ARRAY("friends", (const int32_t *)town->friends, AXES * town->count);
    send_view(trace, town);
}
