#include <stdio.h>

int grid[9][9];

int main(void) {
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            if (scanf("%d", &grid[row][column]) != 1) return 1;

    // Fill in the zeros, and print the grid.
    return 0;
}
