// What the checks in the C++ library's headers call. See hooks.h.
#include "runtime.h"

void __checks_bad_index(const char *container, int64_t index, int64_t size) {
    if (index != size || !only_takes_address()) fault_at_index(container, index, size);
}

void __checks_empty(const char *container, const char *operation) {
    if (only_takes_address()) return;
    with_text("container", container);
    with_text("operation", operation);
    fault("empty-container");
}

void __checks_end(void) { fault("end-iterator"); }

/** A node of a set or map. */
typedef struct Node {
    const struct Node *left, *right, *parent;
} Node;

static void check_node(const Node *node) {
    uintptr_t address = (uintptr_t)node;
    if (address >= heap_start && address < heap_end && *shadow_of(address) == FREED) fault("freed-element");
    check_range(node, 1, 1);
}

/**
 * The end of a tree is only a `left` link to the root, inside the container: after the link to the first node, and
 * before the size. So its `right` is that size, and no size is as large as an address.
 */
static bool is_end(const Node *node) {
    check_node(node);
    if (node->right) return (uintptr_t)node->right < STACK_BOTTOM;
    return !node->left && ((const Node *const *)node)[-1] == node;
}

void __checks_tree_value(const Node *node) {
    if (is_end(node) && !only_takes_address()) __checks_end();
}

// Under GCC it does no harm to step outside a set, as long as nothing is read there. These give the end in that case.

const Node *__checks_after_last(const Node *node) { return is_end(node) ? node : NULL; }

/** The first node is the one that is reached from the end by going left all the way. */
const Node *__checks_before_first(const Node *node) {
    check_node(node);
    if (node->left) return NULL;
    while (!is_end(node) && node->parent->left == node) node = node->parent;
    return is_end(node) ? node : NULL;
}

void __checks_element(const void *element, size_t size) { check_range(element, size, size); }

void __checks_bad_comparison(void) { fault("broken-comparison"); }
