#ifndef NIO_FLYTTEHJELP_H
#define NIO_FLYTTEHJELP_H

#include "core/task.h"

// All that peeling needs to know of a corner's roads: their number in the low half, and the sum of the corners they
// lead to in the high half. With one road left, that sum is the neighbour.
typedef uint64_t Corner;

static inline Corner road_to(int32_t neighbour) { return (Corner)neighbour << 32 | 1; }
static inline int32_t road_count(Corner corner) { return (int32_t)corner; }
static inline int32_t only_neighbour(Corner corner) { return (int32_t)(corner >> 32); }

typedef struct {
    int32_t count;
    Corner *corners;
    int32_t *roads; // both ends of each, in the order given; only kept for a picture or for shrinking
    Spot count_at, roads_at;

    int32_t *order;        // the corners as they were peeled, with the centre last
    int32_t centre, rival; // the rival is an equally good, higher corner, or -1
} Town;

// The solved town hung from one of its corners, the root.
typedef struct {
    int32_t count, root;
    int32_t *order; // each corner before its parent
    int32_t *parents, *depths;
    int32_t *branches; // the neighbour of the root that leads to each corner
    int32_t ends[2];   // the deepest corner, and the deepest in another branch: from the centre, a longest path
    int32_t radius;    // the greatest depth
} Rooted;

enum { PLAN_SIDE = 1 << 20 }; // the layout fills a square of this side

typedef struct {
    int32_t x, y;
} Place;

typedef struct {
    Place *places;
    int32_t *rings; // the radius of the circle that holds the corners of each depth
} Plan;

extern const Shape FLYTTEHJELP_SHAPES[];
extern const Group FLYTTEHJELP_GROUPS[];

_Noreturn void flyttehjelp_reject_cycle(Reader *in, const Town *town);
Rooted flyttehjelp_root(const Town *town, int32_t root);
Plan flyttehjelp_lay_out(const Rooted *tree);

// In a town hung from its centre: the corner that is farthest from this one, and how many roads away it is.
int32_t flyttehjelp_farthest(const Rooted *tree, int32_t corner);
int32_t flyttehjelp_reach(const Rooted *tree, int32_t corner);

void flyttehjelp_solve(Job *job, void *instance);
void flyttehjelp_explain(Trace *trace, const Town *town);
void flyttehjelp_check(Reader *answer, const void *instance);
void flyttehjelp_shrink(Writer *out, Shrinker *shrinker, void *instance);

#endif
