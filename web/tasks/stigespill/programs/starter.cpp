#include <bits/stdc++.h>
using namespace std;

int main() {
    int ladder_count, throw_count;
    cin >> ladder_count >> throw_count;
    vector<int> from(ladder_count), to(ladder_count), throws(throw_count);
    for (int i = 0; i < ladder_count; i++) cin >> from[i] >> to[i];
    for (int &pips : throws) cin >> pips;

    // Print the winner, the round and the loser's square, or both squares.
}
