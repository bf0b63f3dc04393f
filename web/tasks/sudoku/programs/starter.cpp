#include <bits/stdc++.h>
using namespace std;

// grid[row][column] is a digit, or 0 for an empty cell.
int grid[9][9];

int main() {
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            cin >> grid[row][column];
        }
    }

    // Write your solution here.
    // Fill in the empty cells.

    // Print the grid.
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            cout << grid[row][column] << " ";
        }
        cout << "\n";
    }
}
