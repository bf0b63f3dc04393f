// Lays the town out in rings around its root, one ring for each distance. O(N).
//
// Every corner owns a wedge of the circle and shares it out among the corners that hang from it, so roads do not
// cross. Angles are in whole turns.
#include "tasks/flyttehjelp/flyttehjelp.h"

static const double FULL_TURN = 6.283185307179586;

typedef struct {
    double need;     // how wide the corner would like its wedge, relative to the others
    double below;    // what the corners that hang from it need together
    double before;   // what its lower-numbered siblings need together
    double from, to; // the part of its wedge that it shares out
    int32_t children;
} Wedge;

// By its Taylor series, for a positive angle.
COLD static double sine(double turns) {
    const double x = (turns - (int32_t)(turns + 0.5)) * FULL_TURN;
    double sum = 0, term = x;
    for (int32_t power = 1; power < 20; power += 2) {
        sum += term;
        term *= -x * x / ((power + 1) * (power + 2));
    }
    return sum;
}

// A crowded ring gets a wider gap, so that the bristles of a broom show beside a handle of thousands of roads.
COLD static int32_t *space_rings(const Rooted *tree) {
    int32_t *rings = NEW(int32_t, tree->radius + 1);
    for (int32_t corner = 0; corner < tree->count; corner++) rings[tree->depths[corner]]++;
    rings[0] = 0;
    for (int32_t depth = 1, inside = 0; depth <= tree->radius; depth++) {
        inside += rings[depth];
        rings[depth] = (int32_t)(PLAN_SIDE * (0.35 * depth / tree->radius + 0.15 * inside / (tree->count - 1)));
    }
    return rings;
}

// The same room takes a smaller angle on an outer ring.
COLD static Wedge *measure_wedges(const Rooted *tree, const int32_t *rings) {
    Wedge *wedges = NEW(Wedge, tree->count);
    for (int32_t i = 0; i < tree->count - 1; i++) {
        const int32_t corner = tree->order[i];
        const double own = 1 / (rings[tree->depths[corner]] + PLAN_SIDE / 16.0);
        wedges[corner].need = wedges[corner].below > own ? wedges[corner].below : own;
        wedges[tree->parents[corner]].below += wedges[corner].need;
    }
    for (int32_t corner = 0; corner < tree->count; corner++) {
        if (corner == tree->root) continue;
        Wedge *parent = &wedges[tree->parents[corner]];
        wedges[corner].before = parent->to; // a running sum, until the wedges are shared out
        parent->to += wedges[corner].need;
        parent->children++;
    }
    return wedges;
}

// A road to the next ring must not dip inside its own, which it would beyond the angle of the tangent.
COLD static double narrow_to_tangent(double half_width, int32_t ring, int32_t next_ring) {
    const double most_squared = 2.0 * (next_ring - ring + 1) / next_ring / (FULL_TURN * FULL_TURN);
    while (half_width * half_width > most_squared) half_width *= 0.9;
    return half_width;
}

COLD Plan flyttehjelp_lay_out(const Rooted *tree) {
    const Plan plan = {NEW_UNSET(Place, tree->count), space_rings(tree)};
    Wedge *wedges = measure_wedges(tree, plan.rings);
    // A very long town is wound into a spiral, where a straight line would leave the picture empty.
    const double twist = clamp32(tree->radius - 100, 0, 400) / 160.0;

    plan.places[tree->root] = (Place){PLAN_SIDE / 2, PLAN_SIDE / 2};
    wedges[tree->root].from = 0.25;
    wedges[tree->root].to = 1.25;
    for (int32_t i = tree->count - 2; i >= 0; i--) {
        const int32_t corner = tree->order[i], depth = tree->depths[corner], ring = plan.rings[depth];
        Wedge *wedge = &wedges[corner];
        const Wedge *parent = &wedges[tree->parents[corner]];
        const double scale = (parent->to - parent->from) / parent->below;
        const double middle = parent->from + scale * (wedge->before + wedge->need / 2);
        double half_width = scale * wedge->need / 2;
        if (wedge->children > 1) half_width = narrow_to_tangent(half_width, ring, plan.rings[depth + 1]);
        wedge->from = middle - half_width;
        wedge->to = middle + half_width;

        const double angle = middle + twist * depth / tree->radius;
        plan.places[corner] = (Place){PLAN_SIDE / 2 + (int32_t)(ring * sine(angle + 0.25)),
                                      PLAN_SIDE / 2 + (int32_t)(ring * sine(angle))};
    }
    return plan;
}
