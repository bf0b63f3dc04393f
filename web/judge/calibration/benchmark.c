// A little of what contest programs do: sort, fill a table, and jump about in memory. It calls no library function
// until the end, so that it measures the machine and not the C library.
#include <stdio.h>

enum { COUNT = 200000, CAPACITY = 20000, ITEMS = 500 };
static int numbers[COUNT], spare[COUNT], best[CAPACITY];

static void merge_sort(int from, int to) {
    if (to - from < 2) return;
    const int middle = (from + to) / 2;
    merge_sort(from, middle);
    merge_sort(middle, to);
    for (int at = from, left = from, right = middle; at < to; at++)
        spare[at] =
            right == to || (left < middle && numbers[left] <= numbers[right]) ? numbers[left++] : numbers[right++];
    for (int at = from; at < to; at++) numbers[at] = spare[at];
}

static int knapsack(void) {
    for (int item = 0; item < ITEMS; item++) {
        const int weight = numbers[item] % 100 + 1, value = numbers[item + 1] % 1000;
        for (int room = CAPACITY - 1; room >= weight; room--)
            if (best[room - weight] + value > best[room]) best[room] = best[room - weight] + value;
    }
    return best[CAPACITY - 1];
}

int main(void) {
    long long total = 0;
    for (long long n = 0; n < COUNT; n++) numbers[n] = (int)(n * n * 7919 % 999983);
    total += knapsack();
    merge_sort(0, COUNT);
    for (int step = 0; step < 5 * COUNT; step++) total += numbers[(total + step) % COUNT];
    printf("%lld\n", total);
    return 0;
}
