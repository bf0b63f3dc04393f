// Answers with the most riders at once, which lets tickets cross empty stretches.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int stations, friends;
    cin >> stations >> friends;
    vector<pair<int, int>> events; // a station, and the change in riders there
    for (int i = 0; i < friends; i++) {
        int from, to;
        cin >> from >> to;
        events.push_back({from, +1});
        events.push_back({to, -1});
    }
    sort(events.begin(), events.end());

    int riders = 0, peak = 0;
    for (auto [station, change] : events) {
        riders += change;
        peak = max(peak, riders);
    }
    cout << peak << "\n";
}
