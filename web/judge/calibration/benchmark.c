// A little of what contest programs do: read numbers, sort them, and jump about in memory.
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 200000 };
static int numbers[COUNT];

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    int count = 0;
    while (count < COUNT && scanf("%d", &numbers[count]) == 1) count++;
    qsort(numbers, count, sizeof *numbers, compare);
    long long total = 0;
    for (int step = 0; count > 0 && step < 10 * count; step++) total += numbers[(total + step) % count];
    printf("%lld\n", total);
    return 0;
}
