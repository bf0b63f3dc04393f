#include <bits/stdc++.h>
using namespace std;

int main() {
    // Read the number of friends.
    int friends;
    cin >> friends;

    // Friend i stands at (x[i], y[i]).
    vector<int> x(friends), y(friends);
    for (int i = 0; i < friends; i++) {
        cin >> x[i] >> y[i];
    }

    // Write your solution here.
    // Print the meeting place's x and y.
}
