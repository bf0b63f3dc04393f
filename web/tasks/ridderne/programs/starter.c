#include <stdio.h>

int counts[1000], wardrobes[1000][100];

int main(void) {
    int knights;
    if (scanf("%d", &knights) != 1) return 1;
    for (int k = 0; k < knights; k++) {
        if (scanf("%d", &counts[k]) != 1) return 1;
        for (int i = 0; i < counts[k]; i++)
            if (scanf("%d", &wardrobes[k][i]) != 1) return 1;
    }

    // Print the number of ways, modulo 1000003.
    return 0;
}
