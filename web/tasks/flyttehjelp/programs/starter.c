#include <stdio.h>

int a[100000], b[100000];

int main(void) {
    // Read the number of corners.
    int n;
    scanf("%d", &n);

    // Road i goes between the corners a[i] and b[i].
    for (int i = 0; i < n - 1; i++) {
        scanf("%d %d", &a[i], &b[i]);
    }

    // Write your solution here.
    // Print the corner whose farthest corner is nearest.
}
