#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int climb, from, to;
} Step;

// The cells are numbered row by row, so cell + m is the one below.
int height[500 * 500], has_sight[500 * 500], parent[500 * 500];
Step steps[2 * 500 * 500];
int step_count = 0;

void add_step(int from, int to) {
    Step step = {abs(height[from] - height[to]), from, to};
    steps[step_count++] = step;
}

// Tells qsort that the gentler step comes first.
int compare(const void *a, const void *b) { return ((const Step *)a)->climb - ((const Step *)b)->climb; }

// Following the parents from a cell leads to its region's root.
int find_root(int cell) {
    while (parent[cell] != cell) {
        // Skipping a parent makes the way shorter next time.
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    return cell;
}

int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    int cells = n * m;
    for (int cell = 0; cell < cells; cell++) scanf("%d", &height[cell]);
    for (int cell = 0; cell < cells; cell++) scanf("%d", &has_sight[cell]);

    // List every step to the right and downwards, and sort them by climb.
    for (int cell = 0; cell < cells; cell++) {
        if (cell % m < m - 1) add_step(cell, cell + 1);
        if (cell + m < cells) add_step(cell, cell + m);
    }
    qsort(steps, step_count, sizeof(Step), compare);

    // At first, each cell is a region of its own.
    for (int cell = 0; cell < cells; cell++) parent[cell] = cell;

    // Join the regions at the two ends of each step, the gentlest first.
    int answer = 0;
    for (int i = 0; i < step_count; i++) {
        int a = find_root(steps[i].from), b = find_root(steps[i].to);
        if (a == b) continue;
        // The last step to join two regions with sights is the answer.
        if (has_sight[a] && has_sight[b]) answer = steps[i].climb;
        parent[a] = b;
        has_sight[b] = has_sight[a] || has_sight[b];
    }
    printf("%d\n", answer);
}
