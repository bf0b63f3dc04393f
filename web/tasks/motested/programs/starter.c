#include <stdio.h>

int x[100000], y[100000];

int main(void) {
    // Read the number of friends.
    int friends;
    scanf("%d", &friends);

    // Friend i stands at (x[i], y[i]).
    for (int i = 0; i < friends; i++) {
        scanf("%d %d", &x[i], &y[i]);
    }

    // Write your solution here.
    // Print the meeting place's x and y.
}
