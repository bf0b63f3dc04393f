// Correct, but looks through every trip at each boarding: O(N²).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int stations, friends;
    cin >> stations >> friends;
    vector<pair<int, int>> trips(friends);
    for (auto &[from, to] : trips) cin >> from >> to;
    sort(trips.begin(), trips.end());

    int tickets = 0, peak = 0, reach = -1;
    for (auto [station, end] : trips) {
        if (station > reach) {
            tickets += peak;
            peak = 0;
        }
        reach = max(reach, end);
        int riders = 0;
        for (auto [from, to] : trips)
            if (from <= station && station < to) riders++;
        peak = max(peak, riders);
    }
    cout << tickets + peak << "\n";
}
