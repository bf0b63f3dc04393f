// Takes the steps from the gentlest up. The last one to join two regions with sights is the answer.
#include <bits/stdc++.h>
using namespace std;

vector<int> parent;

int root(int cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> height(n * m), sights(n * m);
    for (int &value : height) cin >> value;
    for (int &value : sights) cin >> value;

    vector<array<int, 3>> steps;
    for (int cell = 0; cell < n * m; cell++) {
        parent.push_back(cell);
        if (cell % m > 0) steps.push_back({abs(height[cell] - height[cell - 1]), cell, cell - 1});
        if (cell >= m) steps.push_back({abs(height[cell] - height[cell - m]), cell, cell - m});
    }
    sort(steps.begin(), steps.end());

    int answer = 0;
    for (auto [climb, from, to] : steps) {
        int a = root(from), b = root(to);
        if (a == b) continue;
        if (sights[a] > 0 && sights[b] > 0) answer = climb;
        parent[a] = b;
        sights[b] += sights[a];
    }
    cout << answer << "\n";
}
