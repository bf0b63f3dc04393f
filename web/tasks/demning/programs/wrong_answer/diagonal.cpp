// Lets the water run diagonally too.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int h, b, u, v, w;
    cin >> h >> b >> u >> v >> w;
    vector<string> heights(h);
    for (string &row : heights) cin >> row;

    long long volume = 0;
    queue<pair<int, int>> front;
    auto flood = [&](int r, int c) {
        if (r < 0 || r >= h || c < 0 || c >= b || heights[r][c] - '0' >= w) return;
        volume += w - (heights[r][c] - '0');
        heights[r][c] = '9'; // never flooded again
        front.push({r, c});
    };
    flood(u, v);
    while (!front.empty()) {
        auto [r, c] = front.front();
        front.pop();
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++) flood(r + down, c + right);
    }
    cout << volume << "\n";
}
