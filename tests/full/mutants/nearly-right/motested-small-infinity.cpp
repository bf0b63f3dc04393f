// Takes 1e9 for infinity, but the least walk can be just that long.
#include <bits/stdc++.h>
using namespace std;
int best_street(vector<int> v) {
    sort(v.begin(), v.end());
    int n = v.size();
    vector<long long> p(n + 1);
    for (int i = 0; i < n; i++) p[i + 1] = p[i] + v[i];
    long long b = 1e9;
    int r = 0;
    for (int c = -10000; c <= 10000; c++) {
        long long k = lower_bound(v.begin(), v.end(), c) - v.begin();
        long long s = k * c - p[k] + p[n] - p[k] - (n - k) * c;
        if (s < b) b = s, r = c;
    }
    return r;
}
int main() {
    int n;
    cin >> n;
    vector<int> x(n), y(n);
    for (int i = 0; i < n; i++) cin >> x[i] >> y[i];
    cout << best_street(x) << " " << best_street(y);
}
