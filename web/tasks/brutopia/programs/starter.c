#include <stdio.h>

int starts[1000000], ends[1000000];

int main(void) {
    // Read the number of stations and the number of friends.
    int stations, friends;
    scanf("%d %d", &stations, &friends);

    // Friend i gets on at starts[i] and off at ends[i].
    for (int i = 0; i < friends; i++) {
        scanf("%d %d", &starts[i], &ends[i]);
    }

    // Write your solution here.
    // Print the fewest tickets that will do.
}
