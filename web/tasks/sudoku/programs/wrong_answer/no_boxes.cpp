// Checks rows and columns, but forgets the boxes.
#include <bits/stdc++.h>
using namespace std;

int grid[9][9];

bool solve(int cell) {
    if (cell == 81) return true;
    int r = cell / 9, c = cell % 9;
    if (grid[r][c] != 0) return solve(cell + 1);
    set<int> taken;
    for (int i = 0; i < 9; i++) taken.insert({grid[r][i], grid[i][c]});
    for (int digit = 1; digit <= 9; digit++) {
        grid[r][c] = digit;
        if (!taken.count(digit) && solve(cell + 1)) return true;
    }
    grid[r][c] = 0;
    return false;
}

int main() {
    for (auto &row : grid)
        for (int &digit : row) cin >> digit;
    solve(0);
    for (auto &row : grid)
        for (int c = 0; c < 9; c++) cout << row[c] << (c < 8 ? " " : "\n");
}
