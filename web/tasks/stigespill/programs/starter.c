#include <stdio.h>

int starts[50], ends[50], throws[2000];

int main(void) {
    // Read the number of ladders and the number of throws.
    int ladder_count, throw_count;
    scanf("%d %d", &ladder_count, &throw_count);

    // Ladder i goes from starts[i] to ends[i].
    for (int i = 0; i < ladder_count; i++) {
        scanf("%d %d", &starts[i], &ends[i]);
    }

    // Read the throws. The first one is Martin's.
    for (int i = 0; i < throw_count; i++) {
        scanf("%d", &throws[i]);
    }

    // Write your solution here.
    // Print the winner, the round and the loser's square.
    // If nobody wins, print Martin's square and Lise's.
}
