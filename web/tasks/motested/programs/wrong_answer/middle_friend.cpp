// Sorts whole points, so y comes from the friend with the median x and is no median itself.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int friends;
    cin >> friends;
    vector<pair<int, int>> points(friends);
    for (auto &[x, y] : points) cin >> x >> y;

    sort(points.begin(), points.end());
    auto [x, y] = points[(friends - 1) / 2];
    cout << x << " " << y << "\n";
}
