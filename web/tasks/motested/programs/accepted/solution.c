#include <stdio.h>
#include <stdlib.h>

// Friend i stands at (x[i], y[i]).
int x[100000], y[100000];

// Tells qsort that the smaller number comes first.
int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    int friends;
    scanf("%d", &friends);
    for (int i = 0; i < friends; i++) scanf("%d %d", &x[i], &y[i]);

    // The walk in x does not depend on the walk in y, so take one at a time.
    qsort(x, friends, sizeof(int), compare);
    qsort(y, friends, sizeof(int), compare);

    // The median is best. Of two in the middle, the tie goes to the lower.
    int middle = (friends - 1) / 2;
    printf("%d %d\n", x[middle], y[middle]);
}
