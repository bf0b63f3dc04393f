// Sweeps the whole map until nothing changes, which takes a sweep for each step up or to the left.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int h, b, u, v, w;
    cin >> h >> b >> u >> v >> w;
    vector<string> heights(h);
    for (string &row : heights) cin >> row;

    vector<vector<bool>> wet(h, vector<bool>(b));
    wet[u][v] = true;
    long long volume = w - (heights[u][v] - '0');
    for (bool changed = true; changed;) {
        changed = false;
        for (int r = 1; r < h - 1; r++)
            for (int c = 1; c < b - 1; c++) {
                if (wet[r][c] || heights[r][c] - '0' >= w) continue;
                if (wet[r - 1][c] || wet[r + 1][c] || wet[r][c - 1] || wet[r][c + 1]) {
                    wet[r][c] = changed = true;
                    volume += w - (heights[r][c] - '0');
                }
            }
    }
    cout << volume << "\n";
}
