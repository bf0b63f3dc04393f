// Takes the upper median, which breaks the rule for ties when the number of friends is even.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int friends;
    cin >> friends;
    vector<int> x(friends), y(friends);
    for (int i = 0; i < friends; i++) cin >> x[i] >> y[i];

    sort(x.begin(), x.end());
    sort(y.begin(), y.end());
    cout << x[friends / 2] << " " << y[friends / 2] << "\n";
}
