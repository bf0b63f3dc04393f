#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false); // This makes cin much faster.

    // Read the size of the map, the dam's cell and the water level.
    int rows, columns, dam_row, dam_column, level;
    cin >> rows >> columns >> dam_row >> dam_column >> level;

    // Each row of the map is a string of digits.
    // The height of a cell is heights[row][column] - '0'.
    vector<string> heights(rows);
    for (int row = 0; row < rows; row++) {
        cin >> heights[row];
    }

    // Write your solution here.
    // Print the total volume of water.
}
