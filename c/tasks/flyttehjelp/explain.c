// The peeling as steps, and the corners to draw.
#include "tasks/flyttehjelp/flyttehjelp.h"

enum {
    MOST_LEAF_STEPS = 40,
    MOST_LAYER_STEPS = 100,
    MOST_WHOLE_TOWN = 1500, // up to this many corners in the window are all drawn
    PATCHES_ACROSS = 96,    // with more, one corner stands for each patch of the window
    MOST_RINGS = 40,
};

typedef struct {
    const Town *town;
    Rooted tree;
    Plan plan;
    int32_t *layers;  // the round of peeling, from 1, in which a corner is a leaf
    int32_t *degrees; // how many roads it had to begin with
    int32_t *gone;    // the step that removes it, or 0
    bool *on_path;
} Story;

// A corner in the trace's array "corners". Its road towards the centre is drawn to `towards`.
typedef struct {
    int32_t corner, parent;
    Place at, towards;
    int32_t layer, gone, depth, reach, degree, on_path;
} Drawn;

COLD static void gather_facts(Story *story) {
    const Town *town = story->town;
    for (int32_t i = 0; i < 2 * (town->count - 1); i++) story->degrees[town->roads[i]]++;
    for (int32_t i = 0; i < town->count; i++) {
        const int32_t corner = town->order[i], parent = story->tree.parents[corner];
        story->layers[corner]++;
        story->on_path[corner] |= corner == story->tree.ends[0] || corner == story->tree.ends[1];
        story->on_path[parent] |= story->on_path[corner];
        // The queue is in order of layers, so a corner's last child has the highest.
        if (corner != town->centre && corner != town->rival) story->layers[parent] = story->layers[corner];
    }
}

COLD static void explain_leaves(Trace *trace, Story *story, int32_t to_peel) {
    const Town *town = story->town;
    int32_t *removed_roads = NEW(int32_t, town->count), step = 0;
    for (int32_t first = 0, past = 0; first < to_peel; first = past) {
        const int32_t layer = story->layers[town->order[first]];
        while (past < to_peel && story->layers[town->order[past]] == layer) past++;
        trace_step(trace, "layer", PARAMS({"layer", layer}, {"leaves", past - first}, {"left", town->count - first}));
        step++;
        for (int32_t i = first; i < past; i++) {
            const int32_t leaf = town->order[i], neighbour = story->tree.parents[leaf];
            story->gone[leaf] = ++step;
            trace_step(trace, "leaf",
                       PARAMS({"layer", layer}, {"corner", leaf}, {"neighbour", neighbour},
                              {"roads", story->degrees[neighbour] - ++removed_roads[neighbour]}));
        }
    }
}

COLD static void explain_layers(Trace *trace, Story *story, int32_t to_peel) {
    const Town *town = story->town;
    const int32_t group = divide_up(story->tree.radius, MOST_LAYER_STEPS);
    for (int32_t first = 0, past = 0, step = 1; first < to_peel; first = past, step++) {
        while (past < to_peel && story->layers[town->order[past]] <= step * group)
            story->gone[town->order[past++]] = step;
        trace_step(trace, "layers",
                   PARAMS({"first", story->layers[town->order[first]]}, {"layer", story->layers[town->order[past - 1]]},
                          {"leaves", past - first}, {"left", town->count - past}));
    }
}

// Whether the box around a road overlaps the window.
COLD static bool road_is_near(Window window, Place a, Place b) {
    return max32(a.x, b.x) >= window.x && max32(a.y, b.y) >= window.y &&
           (int64_t)min32(a.x, b.x) - window.x <= window.width && (int64_t)min32(a.y, b.y) - window.y <= window.height;
}

// The patches are laid over the window and as much again on each side, for the roads that lead out of it.
COLD static int32_t patch_along(int32_t place, int32_t start, int32_t patch_side) {
    const int64_t patch = ((int64_t)place - start) / patch_side + PATCHES_ACROSS;
    return (int32_t)(patch < 0 ? 0 : patch < 3 * PATCHES_ACROSS ? patch : 3 * PATCHES_ACROSS - 1);
}

// From the centre outwards, so that a patch goes to the corner in it that is peeled last, and so that a road can be
// drawn to the corner that stands for its inner end.
COLD static void send_corners(Trace *trace, const Story *story, Window window) {
    const Town *town = story->town;
    const Place *places = story->plan.places;
    const int32_t *parents = story->tree.parents, patch_side = max32(window.width, window.height) / PATCHES_ACROSS + 1;
    int32_t near = 0, drawn_count = 0;
    for (int32_t i = 0; i < town->count; i++) near += road_is_near(window, places[i], places[parents[i]]);

    int32_t *owners = NEW(int32_t, 9 * PATCHES_ACROSS * PATCHES_ACROSS), *stand_ins = NEW(int32_t, town->count);
    Drawn *drawn = NEW_UNSET(Drawn, town->count);
    for (int32_t i = town->count - 1; i >= 0; i--) {
        const int32_t corner = town->order[i], parent = parents[corner];
        const Place at = places[corner];
        stand_ins[corner] = corner;
        if (town->count > MOST_WHOLE_TOWN && !road_is_near(window, at, places[parent])) continue;
        int32_t *owner = &owners[patch_along(at.y, window.y, patch_side) * 3 * PATCHES_ACROSS +
                                 patch_along(at.x, window.x, patch_side)];
        if (near > MOST_WHOLE_TOWN && *owner) {
            if (!story->on_path[corner] || *owner == stand_ins[parent] + 1) stand_ins[corner] = *owner - 1;
            if (stand_ins[corner] != corner) continue;
        }
        *owner = corner + 1;
        drawn[drawn_count++] = (Drawn){corner,
                                       parent,
                                       at,
                                       places[stand_ins[parent]],
                                       story->layers[corner],
                                       story->gone[corner],
                                       story->tree.depths[corner],
                                       flyttehjelp_reach(&story->tree, corner),
                                       story->degrees[corner],
                                       story->on_path[corner]};
    }
    trace_facts(trace, PARAMS({"thinned", near > MOST_WHOLE_TOWN}));
    TRACE_ARRAY("corners", (const int32_t *)drawn, drawn_count * (sizeof *drawn / sizeof(int32_t)));
}

// A layout around the centre gives the answer away, so practice gets one around corner 0.
COLD static void send_bare_town(const Town *town) {
    const Rooted tree = flyttehjelp_root(town, 0);
    TRACE_ARRAY("barePlaces", (const int32_t *)flyttehjelp_lay_out(&tree).places, 2 * town->count);
    TRACE_ARRAY("roads", town->roads, 2 * (town->count - 1));
}

COLD void flyttehjelp_explain(Trace *trace, const Town *town) {
    const int32_t count = town->count, to_peel = count - (town->rival < 0 ? 1 : 2);
    Story story = {town,
                   flyttehjelp_root(town, town->centre),
                   {NULL, NULL},
                   NEW(int32_t, count),
                   NEW(int32_t, count),
                   NEW(int32_t, count),
                   NEW(bool, count)};
    story.plan = flyttehjelp_lay_out(&story.tree);
    gather_facts(&story);
    (count <= MOST_LEAF_STEPS ? explain_leaves : explain_layers)(trace, &story, to_peel);

    const int32_t from = story.tree.ends[0], to = story.tree.ends[1];
    const Place *places = story.plan.places;
    const Param *result = PARAMS({"count", count}, {"side", PLAN_SIDE}, {"centre", town->centre},
                                 {"rival", town->rival}, {"radius", story.tree.radius}, {"from", from}, {"to", to},
                                 {"length", flyttehjelp_reach(&story.tree, from)}, {"fromX", places[from].x},
                                 {"fromY", places[from].y}, {"toX", places[to].x}, {"toY", places[to].y});
    trace_facts(trace, result);
    trace_step(trace, "centre", result);
    trace_step(trace, "path", result);

    send_corners(trace, &story, trace->window.width > 0 ? trace->window : (Window){0, 0, PLAN_SIDE, PLAN_SIDE});
    if (count <= MOST_WHOLE_TOWN) send_bare_town(town);
    if (story.tree.radius <= MOST_RINGS) TRACE_ARRAY("rings", story.plan.rings, story.tree.radius + 1);
}
