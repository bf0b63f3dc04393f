#include <stdio.h>

int move_row[100], move_column[100];

int main(void) {
    // Read the size of the board and the number of moves.
    int rows, columns, move_count;
    scanf("%d %d %d", &rows, &columns, &move_count);

    // Read the row and the column of each move.
    for (int i = 0; i < move_count; i++) {
        scanf("%d %d", &move_row[i], &move_column[i]);
    }

    // Write your solution here.
    // Print the best move's row, column and side, or "game over".
}
