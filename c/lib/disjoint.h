// Disjoint sets (union-find). Each set is a tree, named by its root, which is its own parent.
#ifndef NIO_DISJOINT_H
#define NIO_DISJOINT_H

#include "core/arena.h"

// The parents of `count` items that are each alone in a set.
static inline int32_t *disjoint_sets(int32_t count) {
    int32_t *parents = NEW_UNSET(int32_t, count);
    for (int32_t item = 0; item < count; item++) parents[item] = item;
    return parents;
}

// Halves the path on its way up, which keeps a search at O(log n) amortised.
static inline int32_t find_root(int32_t *parents, int32_t item) {
    while (parents[item] != item) {
        parents[item] = parents[parents[item]];
        item = parents[item];
    }
    return item;
}

// Hangs the higher root under the lower. Returns the root that was hung, or -1 if the two were in one set already.
static inline int32_t join_sets(int32_t *parents, int32_t a, int32_t b) {
    const int32_t root_a = find_root(parents, a), root_b = find_root(parents, b);
    if (root_a == root_b) return -1;
    parents[max32(root_a, root_b)] = min32(root_a, root_b);
    return max32(root_a, root_b);
}

#endif
