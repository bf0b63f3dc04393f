#include <stdio.h>
#include <stdlib.h>

int starts[1000000], ends[1000000];

// Tells qsort that the smaller number comes first.
int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    int stations, friends;
    scanf("%d %d", &stations, &friends);
    for (int i = 0; i < friends; i++) scanf("%d %d", &starts[i], &ends[i]);

    // Only the number of riders matters, so sort the starts and the ends apart.
    qsort(starts, friends, sizeof(int), compare);
    qsort(ends, friends, sizeof(int), compare);

    // Each unbroken run of trips needs as many tickets as its peak of riders.
    int tickets = 0, peak = 0, got_off = 0;
    for (int i = 0; i < friends; i++) {
        // If everyone got off before this station, a run has ended.
        if (i > 0 && ends[i - 1] < starts[i]) {
            tickets += peak;
            peak = 0;
        }
        // Friends get off before others get on.
        while (ends[got_off] <= starts[i]) got_off++;
        int riders = i + 1 - got_off;
        if (riders > peak) peak = riders;
    }

    // The last run has not been paid for yet.
    printf("%d\n", tickets + peak);
}
