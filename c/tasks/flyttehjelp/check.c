// Distances in the solved town, and what is wrong with a corner.
#include "tasks/flyttehjelp/flyttehjelp.h"

// A peeled corner still names the neighbour that it hung from. Only the roads from the root to the centre must be
// turned round, and the corners along them go last in the order.
COLD static void find_parents(const Town *town, Rooted *tree) {
    memset(tree->parents, -1, sizeof *tree->parents * (size_t)tree->count);
    for (int32_t corner = tree->root, parent = corner, last = tree->count - 1;;
         parent = corner, corner = only_neighbour(town->corners[corner])) {
        tree->parents[corner] = parent;
        tree->order[last--] = corner;
        if (corner == town->centre) break;
    }
    for (int32_t i = 0, placed = 0; i < tree->count; i++) {
        const int32_t corner = town->order[i];
        if (tree->parents[corner] >= 0) continue;
        tree->parents[corner] = only_neighbour(town->corners[corner]);
        tree->order[placed++] = corner;
    }
}

COLD Rooted flyttehjelp_root(const Town *town, int32_t root) {
    const int32_t count = town->count;
    Rooted tree = {
        count,        root, NEW(int32_t, count), NEW(int32_t, count), NEW(int32_t, count), NEW(int32_t, count),
        {root, root}, 0};
    find_parents(town, &tree);
    tree.branches[root] = root;
    for (int32_t i = count - 2; i >= 0; i--) {
        const int32_t corner = tree.order[i], parent = tree.parents[corner];
        tree.depths[corner] = tree.depths[parent] + 1;
        tree.branches[corner] = parent == root ? corner : tree.branches[parent];
    }
    for (int32_t end = 0; end < 2; end++) {
        const int32_t taken_branch = tree.branches[tree.ends[0]];
        for (int32_t corner = 0; corner < count; corner++)
            if (tree.branches[corner] != taken_branch && tree.depths[corner] > tree.depths[tree.ends[end]])
                tree.ends[end] = corner;
    }
    tree.radius = tree.depths[tree.ends[0]];
    return tree;
}

// The way there leads through the centre, to whichever end of the longest path lies in another branch.
COLD int32_t flyttehjelp_farthest(const Rooted *tree, int32_t corner) {
    return tree->ends[tree->branches[corner] == tree->branches[tree->ends[0]]];
}

COLD int32_t flyttehjelp_reach(const Rooted *tree, int32_t corner) {
    return tree->depths[corner] + tree->depths[flyttehjelp_farthest(tree, corner)];
}

COLD void flyttehjelp_check(Reader *answer, const void *instance) {
    const Town *town = instance;
    const int32_t corner = read_int(answer, "corner", 0, town->count - 1);
    if (corner == town->centre) return;
    const Rooted tree = flyttehjelp_root(town, town->centre);
    const Place *places = flyttehjelp_lay_out(&tree).places;
    const int32_t farthest = flyttehjelp_farthest(&tree, corner);
    reject(answer, answer->last, corner == town->rival ? "tie" : "farther",
           PARAMS({"corner", corner}, {"farthest", farthest}, {"distance", flyttehjelp_reach(&tree, corner)},
                  {"best", tree.radius}, {"x", places[corner].x}, {"y", places[corner].y},
                  {"farthestX", places[farthest].x}, {"farthestY", places[farthest].y}));
}
