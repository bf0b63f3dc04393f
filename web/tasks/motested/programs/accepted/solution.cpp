#include <bits/stdc++.h>
using namespace std;

int main() {
    int friends;
    cin >> friends;

    // Friend i stands at (x[i], y[i]).
    vector<int> x(friends), y(friends);
    for (int i = 0; i < friends; i++) cin >> x[i] >> y[i];

    // The walk in x does not depend on the walk in y, so take one at a time.
    sort(x.begin(), x.end());
    sort(y.begin(), y.end());

    // The median is best. Of two in the middle, the tie goes to the lower.
    int middle = (friends - 1) / 2;
    cout << x[middle] << " " << y[middle] << "\n";
}
