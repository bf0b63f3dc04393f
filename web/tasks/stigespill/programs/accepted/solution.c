#include <stdio.h>

int main(void) {
    int ladder_count, throw_count;
    scanf("%d %d", &ladder_count, &throw_count);

    // A square with no ladder leads to itself. From 99, a throw can reach 105.
    int leads_to[106];
    for (int square = 0; square < 106; square++) leads_to[square] = square;
    for (int i = 0; i < ladder_count; i++) {
        int start, end;
        scanf("%d %d", &start, &end);
        leads_to[start] = end;
    }

    // Martin is player 0, and Lise is player 1.
    const char *names[2] = {"Martin", "Lise"};
    int squares[2] = {1, 1};
    for (int i = 0; i < throw_count; i++) {
        int player = i % 2;
        int pips;
        scanf("%d", &pips);
        // Move and follow any ladder, and only then look for a win.
        squares[player] = leads_to[squares[player] + pips];
        if (squares[player] >= 100) {
            printf("%s %d %d\n", names[player], i / 2 + 1, squares[1 - player]);
            return 0;
        }
    }

    // The throws ran out before anyone won.
    printf("%d %d\n", squares[0], squares[1]);
}
