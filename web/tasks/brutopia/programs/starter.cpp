#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int stations, friends;
    cin >> stations >> friends;
    vector<pair<int, int>> trips(friends);
    for (auto &[from, to] : trips) cin >> from >> to;

    // Print the fewest tickets.
}
