// Adds up the peak of each unbroken run. At one station, friends get off before others get on.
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
    for (size_t i = 0; i < events.size(); i++) {
        riders += events[i].second;
        peak = max(peak, riders);
        bool train_leaves = i + 1 == events.size() || events[i + 1].first > events[i].first;
        if (train_leaves && riders == 0) {
            tickets += peak;
            peak = 0;
        }
    }
    cout << tickets << "\n";
}
