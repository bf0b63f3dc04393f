// A tie goes to the lowest column, and only then to the lowest row.
#include <bits/stdc++.h>
using namespace std;

int rows, columns, side[1002][1002];
bool taken[1002][1002];

int grow(int row, int column) {
    for (int size = 0;; size++) {
        if (row + size > rows || column + size > columns) return size;
        for (int i = 0; i <= size; i++)
            if (taken[row + size][column + i] || taken[row + i][column + size]) return size;
    }
}

int main() {
    int move_count;
    cin >> rows >> columns >> move_count;
    while (move_count--) {
        int row, column;
        cin >> row >> column;
        int size = grow(row, column);
        for (int r = row; r < row + size; r++) fill_n(&taken[r][column], size, true);
    }

    int best = 0, best_row = 0, best_column = 0;
    for (int c = columns; c >= 1; c--)
        for (int r = rows; r >= 1; r--) {
            if (taken[r][c]) continue;
            side[r][c] = 1 + min({side[r + 1][c], side[r][c + 1], side[r + 1][c + 1]});
            if (side[r][c] >= best) tie(best, best_row, best_column) = tuple(side[r][c], r, c);
        }
    if (best == 0)
        cout << "game over\n";
    else
        cout << best_row << " " << best_column << " " << best << "\n";
}
