#include <stdio.h>

int counts[1000], wardrobes[1000][100];

int main(void) {
    // Read the number of knights.
    int knights;
    scanf("%d", &knights);

    // Knight k owns counts[k] kinds of armour, which are in wardrobes[k].
    for (int k = 0; k < knights; k++) {
        scanf("%d", &counts[k]);
        for (int i = 0; i < counts[k]; i++) {
            scanf("%d", &wardrobes[k][i]);
        }
    }

    // Write your solution here.
    // Print the number of ways, modulo 1000003.
}
