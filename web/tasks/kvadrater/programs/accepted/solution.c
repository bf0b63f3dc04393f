#include <stdbool.h>
#include <stdio.h>

// The free cells, with a border of taken cells all round.
bool is_free[1002][1002];
// side[r][c] is the side of the square that a move on (r, c) would give.
int side[1002][1002];

int min(int a, int b) { return a < b ? a : b; }

// Can the square from (row, column) grow by one more row and column?
bool can_grow(int row, int column, int size) {
    for (int i = 0; i <= size; i++) {
        if (!is_free[row + size][column + i] || !is_free[row + i][column + size]) return false;
    }
    return true;
}

int main(void) {
    int rows, columns, move_count;
    scanf("%d %d %d", &rows, &columns, &move_count);
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= columns; c++) is_free[r][c] = true;
    }

    // Play the moves. Each takes the largest square that fits.
    for (int move = 0; move < move_count; move++) {
        int row, column;
        scanf("%d %d", &row, &column);
        int size = 0;
        while (can_grow(row, column, size)) size++;
        for (int r = row; r < row + size; r++) {
            for (int c = column; c < column + size; c++) is_free[r][c] = false;
        }
    }

    int best = 0, best_row = 0, best_column = 0;
    // Start at the top right, as a cell needs those above it and to its right.
    for (int r = rows; r >= 1; r--) {
        for (int c = columns; c >= 1; c--) {
            if (!is_free[r][c]) continue;
            side[r][c] = 1 + min(side[r + 1][c + 1], min(side[r + 1][c], side[r][c + 1]));
            // A later cell is lower or further left, so it wins a tie.
            if (side[r][c] >= best) {
                best = side[r][c];
                best_row = r;
                best_column = c;
            }
        }
    }

    if (best == 0) {
        printf("game over\n");
    } else {
        printf("%d %d %d\n", best_row, best_column, best);
    }
}
