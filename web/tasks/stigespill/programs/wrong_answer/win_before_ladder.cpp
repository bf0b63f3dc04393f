// Looks for a win before following the ladder, and so misses a ladder onto 100.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int ladder_count, throw_count;
    cin >> ladder_count >> throw_count;
    map<int, int> ladders;
    for (int i = 0; i < ladder_count; i++) {
        int from, to;
        cin >> from >> to;
        ladders[from] = to;
    }

    int squares[2] = {1, 1};
    for (int i = 0; i < throw_count; i++) {
        int player = i % 2, pips = 0;
        cin >> pips;
        int &square = squares[player];
        square += pips;
        if (square >= 100) {
            cout << (player == 0 ? "Martin " : "Lise ") << i / 2 + 1 << " " << squares[1 - player] << "\n";
            return 0;
        }
        if (ladders.count(square)) square = ladders[square];
    }
    cout << squares[0] << " " << squares[1] << "\n";
}
