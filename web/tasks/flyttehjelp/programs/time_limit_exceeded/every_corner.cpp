// Searches the whole town from every corner, which takes N² steps.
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

    vector<int> farthest(n);
    for (int start = 0; start < n; start++) {
        vector<int> distance(n, -1), reached = {start};
        distance[start] = 0;
        for (int i = 0; i < n; i++)
            for (int next : roads[reached[i]])
                if (distance[next] < 0) distance[next] = distance[reached[i]] + 1, reached.push_back(next);
        farthest[start] = distance[reached.back()];
    }
    cout << min_element(farthest.begin(), farthest.end()) - farthest.begin() << "\n";
}
