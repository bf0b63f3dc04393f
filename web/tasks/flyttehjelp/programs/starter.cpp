#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> roads(n);
    for (int i = 1, a, b; i < n && cin >> a >> b; i++) {
        roads[a].push_back(b);
        roads[b].push_back(a);
    }
    // Print the corner whose farthest corner is nearest.
}
