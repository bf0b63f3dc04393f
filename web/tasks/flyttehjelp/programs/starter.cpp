#include <bits/stdc++.h>
using namespace std;

int main() {
    // Read the number of corners.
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

    // Write your solution here.
    // Print the corner whose farthest corner is nearest.
}
