// Finds the corner with the least total distance, and not the one whose farthest corner is nearest.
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

    vector<int> order = {0}, above(n, -1), size(n, 1);
    for (int i = 0; i < n; i++)
        for (int next : roads[order[i]])
            if (next != above[order[i]]) above[next] = order[i], order.push_back(next);
    int i = n - 1;
    for (; 2 * size[order[i]] <= n; i--) size[above[order[i]]] += size[order[i]];
    cout << order[i] << "\n";
}
