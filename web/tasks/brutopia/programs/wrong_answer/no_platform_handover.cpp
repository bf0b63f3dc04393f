// Ends a run as soon as the last rider gets off, even if another gets on at that station.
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

    int tickets = 0, riders = 0, peak = 0;
    for (auto [station, change] : events) {
        riders += change;
        peak = max(peak, riders);
        if (riders == 0) {
            tickets += peak;
            peak = 0;
        }
    }
    cout << tickets << "\n";
}
