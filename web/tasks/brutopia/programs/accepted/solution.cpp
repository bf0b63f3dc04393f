#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false); // This makes cin much faster.
    int stations, friends;
    cin >> stations >> friends;
    vector<int> starts(friends), ends(friends);
    for (int i = 0; i < friends; i++) cin >> starts[i] >> ends[i];

    // Only the number of riders matters, so sort the starts and the ends apart.
    sort(starts.begin(), starts.end());
    sort(ends.begin(), ends.end());

    // Each unbroken run of trips needs as many tickets as its peak of riders.
    int tickets = 0, peak = 0, got_off = 0;
    for (int i = 0; i < friends; i++) {
        // If everyone got off before this station, a run has ended.
        if (i > 0 && ends[i - 1] < starts[i]) {
            tickets += peak;
            peak = 0;
        }
        // Friends get off before others get on.
        while (ends[got_off] <= starts[i]) got_off++;
        int riders = i + 1 - got_off;
        peak = max(peak, riders);
    }

    // The last run has not been paid for yet.
    cout << tickets + peak << "\n";
}
