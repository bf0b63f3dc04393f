#include <stdio.h>

int move_row[100], move_column[100];

int main(void) {
    int rows, columns, move_count;
    if (scanf("%d %d %d", &rows, &columns, &move_count) != 3) return 1;
    for (int i = 0; i < move_count; i++)
        if (scanf("%d %d", &move_row[i], &move_column[i]) != 2) return 1;

    // Print the best move and its side, or "game over".
    return 0;
}
