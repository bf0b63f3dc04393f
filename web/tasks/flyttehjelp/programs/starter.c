#include <stdio.h>

int a[100000], b[100000];

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n - 1; i++)
        if (scanf("%d %d", &a[i], &b[i]) != 2) return 1;
    // Print the corner whose farthest corner is nearest.
}
