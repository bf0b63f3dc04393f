#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false); // This makes cin much faster.

    // Read the number of stations and the number of friends.
    int stations, friends;
    cin >> stations >> friends;

    // Friend i gets on at starts[i] and off at ends[i].
    vector<int> starts(friends), ends(friends);
    for (int i = 0; i < friends; i++) {
        cin >> starts[i] >> ends[i];
    }

    // Write your solution here.
    // Print the fewest tickets that will do.
}
