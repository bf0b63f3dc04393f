// GNU's qsort is a merge sort. So it keeps equal items in order, and it only asks whether one item is the greater,
// which lets a comparison get away with returning `a > b`. Programs count on both, and musl's qsort gives neither.
#include <stdlib.h>
#include <string.h>

typedef int Compare(const void *, const void *);

/** Most items are one or two ints, which a copy of a fixed size moves in one step. */
static void move_item(char *target, const char *item, size_t size) {
    if (size == 4)
        memcpy(target, item, 4);
    else if (size == 8)
        memcpy(target, item, 8);
    else
        memcpy(target, item, size);
}

static void merge_sort(char *items, size_t count, size_t size, Compare *compare, char *spare) {
    if (count < 2) return;
    char *middle = items + count / 2 * size, *end = items + count * size;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - count / 2, size, compare, spare);

    char *left = items, *right = middle, *merged = spare;
    for (; left < middle && right < end; merged += size) {
        char **smaller = compare(left, right) <= 0 ? &left : &right;
        move_item(merged, *smaller, size);
        *smaller += size;
    }
    // What is left of the right half is in its place already.
    memcpy(merged, left, middle - left);
    memcpy(items, spare, right - items);
}

__attribute__((weak)) void qsort(void *items, size_t count, size_t size, Compare *compare) {
    char *spare = malloc(count * size);
    merge_sort(items, count, size, compare, spare);
    free(spare);
}
