// Distances in the solved town, and what is wrong with a corner.
#include "tasks/flyttehjelp/flyttehjelp.h"

// A peeled corner still names the neighbour that it hung from, and that neighbour was peeled later.
COLD Rooted flyttehjelp_root(const Town *town) {
    const int32_t count = town->count, centre = town->centre;
    Rooted tree = {NEW(int32_t, count), NEW(int32_t, count), NEW(int32_t, count), {centre, centre}, 0};
    tree.parents[centre] = tree.branches[centre] = centre;
    for (int32_t i = count - 2; i >= 0; i--) {
        const int32_t corner = town->order[i], parent = only_neighbour(town->corners[corner]);
        tree.parents[corner] = parent;
        tree.depths[corner] = tree.depths[parent] + 1;
        tree.branches[corner] = parent == centre ? corner : tree.branches[parent];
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
    const Rooted tree = flyttehjelp_root(town);
    const Place *places = flyttehjelp_lay_out(town, &tree).places;
    const int32_t farthest = flyttehjelp_farthest(&tree, corner);
    reject(answer, answer->last, corner == town->rival ? "tie" : "farther",
           PARAMS({"corner", corner}, {"farthest", farthest}, {"distance", flyttehjelp_reach(&tree, corner)},
                  {"best", tree.radius}, {"x", places[corner].x}, {"y", places[corner].y},
                  {"farthestX", places[farthest].x}, {"farthestY", places[farthest].y}));
}
