// The lower median of the x's, and of the y's.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int friends;
    cin >> friends;
    vector<int> x(friends), y(friends);
    for (int i = 0; i < friends; i++) cin >> x[i] >> y[i];

    sort(x.begin(), x.end());
    sort(y.begin(), y.end());
    int middle = (friends - 1) / 2;
    cout << x[middle] << " " << y[middle] << "\n";
}
