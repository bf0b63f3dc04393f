#include <bits/stdc++.h>
using namespace std;

int main() {
    // Read the number of ladders and the number of throws.
    int ladder_count, throw_count;
    cin >> ladder_count >> throw_count;

    // Ladder i goes from starts[i] to ends[i].
    vector<int> starts(ladder_count), ends(ladder_count);
    for (int i = 0; i < ladder_count; i++) {
        cin >> starts[i] >> ends[i];
    }

    // Read the throws. The first one is Martin's.
    vector<int> throws(throw_count);
    for (int i = 0; i < throw_count; i++) {
        cin >> throws[i];
    }

    // Write your solution here.
    // Print the winner, the round and the loser's square.
    // If nobody wins, print Martin's square and Lise's.
}
