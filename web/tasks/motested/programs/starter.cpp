#include <bits/stdc++.h>
using namespace std;

int main() {
    int friends;
    cin >> friends;
    vector<int> x(friends), y(friends);
    for (int i = 0; i < friends; i++) cin >> x[i] >> y[i];

    // Print the meeting place: x y.
}
