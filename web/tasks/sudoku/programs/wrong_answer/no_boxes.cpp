// Checks rows and columns, but forgets the boxes.
#include <bits/stdc++.h>
using namespace std;

int grid[9][9];

// Bit d is set if the digit d is still possible in the cell.
bitset<10> candidates(int r, int c) {
    bitset<10> possible("1111111110");
    for (int i = 0; i < 9; i++) {
        possible[grid[r][i]] = false;
        possible[grid[i][c]] = false;
    }
    return possible;
}

bool solve() {
    int row = -1, column = -1;
    size_t fewest = 10;
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++)
            if (grid[r][c] == 0 && candidates(r, c).count() < fewest) {
                fewest = candidates(r, c).count();
                row = r;
                column = c;
            }
    if (row < 0) return true;

    bitset<10> possible = candidates(row, column);
    for (int digit = 1; digit <= 9; digit++) {
        if (!possible[digit]) continue;
        grid[row][column] = digit;
        if (solve()) return true;
    }
    grid[row][column] = 0;
    return false;
}

int main() {
    for (auto &row : grid)
        for (int &digit : row) cin >> digit;
    solve();
    for (auto &row : grid)
        for (int c = 0; c < 9; c++) cout << row[c] << (c < 8 ? " " : "\n");
}
