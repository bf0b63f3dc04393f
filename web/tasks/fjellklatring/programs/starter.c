#include <stdio.h>

int height[500][500], sight[500][500];

int main(void) {
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (scanf("%d", &height[r][c]) != 1) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (scanf("%d", &sight[r][c]) != 1) return 1;
    // Print the least H that joins all the sights.
}
