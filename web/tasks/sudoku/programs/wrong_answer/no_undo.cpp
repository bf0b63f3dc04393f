// Does not empty the cell when every digit has failed, so a wrong guess stays in the grid.
#include <bits/stdc++.h>
using namespace std;

int grid[9][9];

bool fits(int r, int c, int digit) {
    for (int i = 0; i < 9; i++)
        if (grid[r][i] == digit || grid[i][c] == digit || grid[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == digit)
            return false;
    return true;
}

bool solve(int cell) {
    if (cell == 81) return true;
    int r = cell / 9, c = cell % 9;
    if (grid[r][c] != 0) return solve(cell + 1);
    for (int digit = 1; digit <= 9; digit++) {
        if (!fits(r, c, digit)) continue;
        grid[r][c] = digit;
        if (solve(cell + 1)) return true;
    }
    return false;
}

int main() {
    for (auto &row : grid)
        for (int &digit : row) cin >> digit;
    solve(0);
    for (auto &row : grid)
        for (int c = 0; c < 9; c++) cout << row[c] << (c < 8 ? " " : "\n");
}
