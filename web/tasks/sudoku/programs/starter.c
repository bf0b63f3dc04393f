#include <stdio.h>

// grid[row][column] is a digit, or 0 for an empty cell.
int grid[9][9];

int main(void) {
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            scanf("%d", &grid[row][column]);
        }
    }

    // Write your solution here.
    // Fill in the empty cells.

    // Print the grid.
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            printf("%d ", grid[row][column]);
        }
        printf("\n");
    }
}
