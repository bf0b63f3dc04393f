#include <stdbool.h>
#include <stdio.h>

// grid[row][column] is a digit, or 0 for an empty cell.
int grid[9][9];
// Whether each row, column and box has a digit already.
bool in_row[9][10], in_column[9][10], in_box[9][10];

int box_of(int row, int column) { return row / 3 * 3 + column / 3; }

bool is_candidate(int row, int column, int digit) {
    return !in_row[row][digit] && !in_column[column][digit] && !in_box[box_of(row, column)][digit];
}

// Notes that a digit is in a cell, or that it no longer is.
void mark(int row, int column, int digit, bool is_there) {
    grid[row][column] = is_there ? digit : 0;
    in_row[row][digit] = is_there;
    in_column[column][digit] = is_there;
    in_box[box_of(row, column)][digit] = is_there;
}

// Fills the empty cells, and tells whether that could be done.
bool solve(void) {
    // Pick the empty cell with the fewest candidates, so that we guess least.
    int fewest = 10, row = -1, column = -1;
    for (int r = 0; r < 9; r++) {
        for (int c = 0; c < 9; c++) {
            if (grid[r][c] != 0) continue;
            int count = 0;
            for (int digit = 1; digit <= 9; digit++) {
                if (is_candidate(r, c, digit)) count++;
            }
            if (count < fewest) {
                fewest = count;
                row = r;
                column = c;
            }
        }
    }
    // No cell is empty, so the puzzle is solved.
    if (row == -1) return true;

    // Try each candidate, and take it back if the rest cannot be solved.
    for (int digit = 1; digit <= 9; digit++) {
        if (!is_candidate(row, column, digit)) continue;
        mark(row, column, digit, true);
        if (solve()) return true;
        mark(row, column, digit, false);
    }
    return false;
}

int main(void) {
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            int digit;
            scanf("%d", &digit);
            if (digit != 0) mark(row, column, digit, true);
        }
    }
    solve();
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) printf("%d ", grid[row][column]);
        printf("\n");
    }
}
