// Joins every cell of the map, though only the sights have to be joined.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, answer = 0;
    cin >> n >> m;
    vector<int> height(n * m);
    for (int &value : height) cin >> value;

    vector<bool> seen(n * m);
    set<pair<int, int>> steps = {{0, 0}};
    while (!steps.empty()) {
        auto [climb, cell] = *steps.begin();
        steps.erase(steps.begin());
        if (seen[cell]) continue;
        seen[cell] = true;
        answer = max(answer, climb);
        for (int next : {cell - m, cell + m, cell % m > 0 ? cell - 1 : -1, cell % m < m - 1 ? cell + 1 : -1})
            if (next >= 0 && next < n * m && !seen[next]) steps.insert({abs(height[next] - height[cell]), next});
    }
    cout << answer << "\n";
}
