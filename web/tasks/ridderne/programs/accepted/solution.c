#include <stdio.h>

#define MODULUS 1000003

// Knight k owns counts[k] kinds of armour, which are in wardrobes[k].
int knights, counts[1000], wardrobes[1000][100];

// Counts the ways to dress the ring when the first knight wears `first`.
int count_ways(int first) {
    // ways[kind] counts the ways so far in which the latest knight wears that kind.
    int ways[100] = {0};
    ways[first] = 1;
    int total = 1;
    for (int k = 1; k < knights; k++) {
        int next_ways[100] = {0};
        int next_total = 0;
        // A kind can follow every way, except those that end in the same kind.
        for (int i = 0; i < counts[k]; i++) {
            int kind = wardrobes[k][i];
            // Adding MODULUS keeps the difference from turning negative.
            next_ways[kind] = (total - ways[kind] + MODULUS) % MODULUS;
            next_total += next_ways[kind];
        }
        for (int kind = 0; kind < 100; kind++) ways[kind] = next_ways[kind];
        total = next_total % MODULUS;
    }
    // The last knight sits beside the first, so they must differ too.
    return (total - ways[first] + MODULUS) % MODULUS;
}

int main(void) {
    scanf("%d", &knights);
    for (int k = 0; k < knights; k++) {
        scanf("%d", &counts[k]);
        for (int i = 0; i < counts[k]; i++) scanf("%d", &wardrobes[k][i]);
    }

    int answer = 0;
    for (int i = 0; i < counts[0]; i++) answer = (answer + count_ways(wardrobes[0][i])) % MODULUS;
    printf("%d\n", answer);
}
