// Correct, but adds up all the walks for every crossing between the friends: O(N·C²).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int friends;
    cin >> friends;
    vector<int> x(friends), y(friends);
    for (int i = 0; i < friends; i++) cin >> x[i] >> y[i];

    auto [left, right] = minmax_element(x.begin(), x.end());
    auto [bottom, top] = minmax_element(y.begin(), y.end());
    tuple<long long, int, int> best = {LLONG_MAX, 0, 0};
    for (int a = *left; a <= *right; a++)
        for (int b = *bottom; b <= *top; b++) {
            long long total = 0;
            for (int i = 0; i < friends; i++) total += abs(x[i] - a) + abs(y[i] - b);
            best = min(best, {total, a, b});
        }
    cout << get<1>(best) << " " << get<2>(best) << "\n";
}
