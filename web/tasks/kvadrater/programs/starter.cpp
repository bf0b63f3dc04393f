#include <bits/stdc++.h>
using namespace std;

int main() {
    int rows, columns, move_count;
    cin >> rows >> columns >> move_count;
    vector<pair<int, int>> moves(move_count);
    for (auto &[row, column] : moves) cin >> row >> column;

    // Print the best move and its side, or "game over".
}
