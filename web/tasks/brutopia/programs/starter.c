#include <stdio.h>

int from[1000000], to[1000000];

int main(void) {
    int stations, friends;
    if (scanf("%d %d", &stations, &friends) != 2) return 1;
    for (int i = 0; i < friends; i++)
        if (scanf("%d %d", &from[i], &to[i]) != 2) return 1;

    // Print the fewest tickets.
    return 0;
}
