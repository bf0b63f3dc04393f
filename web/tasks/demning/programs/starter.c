#include <stdio.h>

char heights[10000][10001];

int main(void) {
    // Read the size of the map, the dam's cell and the water level.
    int rows, columns, dam_row, dam_column, level;
    scanf("%d %d %d %d %d", &rows, &columns, &dam_row, &dam_column, &level);

    // Each row of the map is a string of digits.
    // The height of a cell is heights[row][column] - '0'.
    for (int row = 0; row < rows; row++) {
        scanf("%s", heights[row]);
    }

    // Write your solution here.
    // Print the total volume of water.
}
