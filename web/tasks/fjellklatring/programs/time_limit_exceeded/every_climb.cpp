// Searches the map afresh for every climb that occurs, from the gentlest up, where a binary search would need 30.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> height(n * m), sight(n * m);
    for (int &value : height) cin >> value;
    for (int &value : sight) cin >> value;
    int total = count(sight.begin(), sight.end(), 1);
    int start = max_element(sight.begin(), sight.end()) - sight.begin();

    set<int> climbs = {0};
    for (int cell = 0; cell < n * m; cell++) {
        if (cell % m > 0) climbs.insert(abs(height[cell] - height[cell - 1]));
        if (cell >= m) climbs.insert(abs(height[cell] - height[cell - m]));
    }
    for (int limit : climbs) {
        vector<int> seen(n * m), reached = {start};
        seen[start] = true;
        int found = 0;
        for (size_t i = 0; i < reached.size(); i++) {
            int cell = reached[i];
            found += sight[cell];
            for (int next : {cell - m, cell + m, cell % m > 0 ? cell - 1 : -1, cell % m < m - 1 ? cell + 1 : -1}) {
                if (next < 0 || next >= n * m || seen[next] || abs(height[next] - height[cell]) > limit) continue;
                seen[next] = true;
                reached.push_back(next);
            }
        }
        if (found == total) {
            cout << limit << "\n";
            break;
        }
    }
}
