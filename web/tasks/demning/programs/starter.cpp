#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int h, b, u, v, w;
    cin >> h >> b >> u >> v >> w;
    vector<string> heights(h);
    for (string &row : heights) cin >> row;

    // The height of row r, column c is heights[r][c] - '0'. Print the volume.
}
