#include <stdio.h>

int roads_left[100000], queue[100000];
// The sum of a corner's neighbours. A leaf has one left, so the sum names it.
long long neighbour_sum[100000];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n - 1; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        roads_left[a]++;
        roads_left[b]++;
        neighbour_sum[a] += b;
        neighbour_sum[b] += a;
    }

    // The queue starts with the leaves: the corners with at most one road.
    int queued = 0;
    for (int corner = 0; corner < n; corner++) {
        if (roads_left[corner] <= 1) queue[queued++] = corner;
    }

    // Remove one leaf at a time. Its neighbour may then become a leaf.
    for (int i = 0; i < n - 1; i++) {
        int leaf = queue[i];
        int neighbour = neighbour_sum[leaf];
        neighbour_sum[neighbour] -= leaf;
        roads_left[neighbour]--;
        if (roads_left[neighbour] == 1) queue[queued++] = neighbour;
    }

    // The last corner to be removed is the centre.
    printf("%d\n", queue[n - 1]);
}
