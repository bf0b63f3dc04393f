// Limits only the steps up, as if one could jump down any cliff.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> height(n * m), sights;
    for (int &value : height) cin >> value;
    for (int cell = 0, flag; cell < n * m && cin >> flag; cell++)
        if (flag) sights.push_back(cell);

    int low = 0, high = sights.empty() ? 0 : 1000000000;
    while (low < high) {
        int limit = (low + high) / 2;
        vector<bool> seen(n * m);
        vector<int> stack = {sights[0]};
        seen[sights[0]] = true;
        while (!stack.empty()) {
            int cell = stack.back();
            stack.pop_back();
            for (int next : {cell - m, cell + m, cell % m > 0 ? cell - 1 : -1, cell % m < m - 1 ? cell + 1 : -1})
                if (next >= 0 && next < n * m && !seen[next] && height[next] - height[cell] <= limit) {
                    seen[next] = true;
                    stack.push_back(next);
                }
        }
        if (all_of(sights.begin(), sights.end(), [&](int cell) { return seen[cell]; }))
            high = limit;
        else
            low = limit + 1;
    }
    cout << low << "\n";
}
