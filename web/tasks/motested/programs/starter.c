#include <stdio.h>

int x[100000], y[100000];

int main(void) {
    int friends;
    if (scanf("%d", &friends) != 1) return 1;
    for (int i = 0; i < friends; i++)
        if (scanf("%d %d", &x[i], &y[i]) != 2) return 1;

    // Print the meeting place: x y.
    return 0;
}
