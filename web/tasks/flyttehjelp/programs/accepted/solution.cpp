#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;

    // roads[a] lists the corners that have a road to corner a.
    vector<vector<int>> roads(n);
    for (int i = 0; i < n - 1; i++) {
        int a, b;
        cin >> a >> b;
        roads[a].push_back(b);
        roads[b].push_back(a);
    }

    // The queue starts with the leaves: the corners with at most one road.
    vector<int> roads_left(n);
    queue<int> leaves;
    for (int corner = 0; corner < n; corner++) {
        roads_left[corner] = roads[corner].size();
        if (roads_left[corner] <= 1) leaves.push(corner);
    }

    // Remove one leaf at a time. Its neighbour may then become a leaf.
    int leaf = 0;
    while (!leaves.empty()) {
        leaf = leaves.front();
        leaves.pop();
        for (int neighbour : roads[leaf]) {
            roads_left[neighbour]--;
            if (roads_left[neighbour] == 1) leaves.push(neighbour);
        }
    }

    // The last corner to be removed is the centre.
    cout << leaf << "\n";
}
