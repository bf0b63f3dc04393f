#include <bits/stdc++.h>
using namespace std;

int main() {
    int ladder_count, throw_count;
    cin >> ladder_count >> throw_count;

    // A square with no ladder leads to itself. From 99, a throw can reach 105.
    vector<int> leads_to(106);
    for (int square = 0; square < 106; square++) leads_to[square] = square;
    for (int i = 0; i < ladder_count; i++) {
        int start, end;
        cin >> start >> end;
        leads_to[start] = end;
    }

    // Martin is player 0, and Lise is player 1.
    string names[2] = {"Martin", "Lise"};
    int squares[2] = {1, 1};
    for (int i = 0; i < throw_count; i++) {
        int player = i % 2;
        int pips;
        cin >> pips;
        // Move and follow any ladder, and only then look for a win.
        squares[player] = leads_to[squares[player] + pips];
        if (squares[player] >= 100) {
            cout << names[player] << " " << i / 2 + 1 << " " << squares[1 - player] << "\n";
            return 0;
        }
    }

    // The throws ran out before anyone won.
    cout << squares[0] << " " << squares[1] << "\n";
}
