// Fills every empty cell before it checks anything, which is 9^E grids for E empty cells.
#include <bits/stdc++.h>
using namespace std;

int grid[9][9];

bool valid() {
    for (int unit = 0; unit < 9; unit++) {
        bitset<10> row, column, box;
        for (int i = 0; i < 9; i++) {
            row.set(grid[unit][i]);
            column.set(grid[i][unit]);
            box.set(grid[unit / 3 * 3 + i / 3][unit % 3 * 3 + i % 3]);
        }
        if ((row & column & box).count() < 9) return false;
    }
    return true;
}

bool solve(int cell) {
    if (cell == 81) return valid();
    int &digit = grid[cell / 9][cell % 9];
    if (digit != 0) return solve(cell + 1);
    for (digit = 1; digit <= 9; digit++)
        if (solve(cell + 1)) return true;
    digit = 0;
    return false;
}

int main() {
    for (auto &row : grid)
        for (int &digit : row) cin >> digit;
    solve(0);
    for (auto &row : grid)
        for (int c = 0; c < 9; c++) cout << row[c] << (c < 8 ? " " : "\n");
}
