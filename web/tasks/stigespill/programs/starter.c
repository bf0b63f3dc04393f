#include <stdio.h>

int from[50], to[50], throws[2000];

int main(void) {
    int ladder_count, throw_count;
    if (scanf("%d %d", &ladder_count, &throw_count) != 2) return 1;
    for (int i = 0; i < ladder_count; i++)
        if (scanf("%d %d", &from[i], &to[i]) != 2) return 1;
    for (int i = 0; i < throw_count; i++)
        if (scanf("%d", &throws[i]) != 1) return 1;

    // Print the winner, the round and the loser's square, or both squares.
    return 0;
}
