// Finds a longest path with two recursive searches, and walks half of the way back.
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

    vector<int> depth(n), parent(n);
    function<void(int, int, int)> visit = [&](int corner, int from, int distance) {
        depth[corner] = distance;
        parent[corner] = from;
        for (int next : roads[corner])
            if (next != from) visit(next, corner, distance + 1);
    };
    int corner = 0;
    for (int search = 0; search < 2; search++) {
        visit(corner, -1, 0);
        corner = max_element(depth.begin(), depth.end()) - depth.begin();
    }
    for (int back = depth[corner] / 2; back > 0; back--) corner = parent[corner];
    cout << corner << "\n";
}
