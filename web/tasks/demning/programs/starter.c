#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int h, b, u, v, w;
    if (scanf("%d %d %d %d %d", &h, &b, &u, &v, &w) != 5) return 1;
    char *heights = malloc((size_t)h * b + 1);
    for (int r = 0; r < h; r++)
        if (scanf("%s", heights + r * b) != 1) return 1;

    // The height of row r, column c is heights[r * b + c] - '0'. Print the volume.
    free(heights);
}
