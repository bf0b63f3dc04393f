#include <bits/stdc++.h>
using namespace std;

struct Step {
    int climb, from, to;
};

bool is_gentler(const Step &a, const Step &b) { return a.climb < b.climb; }

// The cells are numbered row by row, so cell + m is the one below.
int height[500 * 500], has_sight[500 * 500], parent[500 * 500];

// Following the parents from a cell leads to its region's root.
int find_root(int cell) {
    while (parent[cell] != cell) {
        // Skipping a parent makes the way shorter next time.
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    return cell;
}

int main() {
    int n, m;
    cin >> n >> m;
    int cells = n * m;
    for (int cell = 0; cell < cells; cell++) cin >> height[cell];
    for (int cell = 0; cell < cells; cell++) cin >> has_sight[cell];

    // List every step to the right and downwards, and sort them by climb.
    vector<Step> steps;
    for (int cell = 0; cell < cells; cell++) {
        int right = cell + 1, below = cell + m;
        if (cell % m < m - 1) steps.push_back({abs(height[cell] - height[right]), cell, right});
        if (below < cells) steps.push_back({abs(height[cell] - height[below]), cell, below});
    }
    sort(steps.begin(), steps.end(), is_gentler);

    // At first, each cell is a region of its own.
    for (int cell = 0; cell < cells; cell++) parent[cell] = cell;

    // Join the regions at the two ends of each step, the gentlest first.
    int answer = 0;
    for (Step step : steps) {
        int a = find_root(step.from), b = find_root(step.to);
        if (a == b) continue;
        // The last step to join two regions with sights is the answer.
        if (has_sight[a] && has_sight[b]) answer = step.climb;
        parent[a] = b;
        has_sight[b] = has_sight[a] || has_sight[b];
    }
    cout << answer << "\n";
}
