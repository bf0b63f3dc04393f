#include <bits/stdc++.h>
using namespace std;

int main() {
    // Read the size of the board and the number of moves.
    int rows, columns, move_count;
    cin >> rows >> columns >> move_count;

    // Read the row and the column of each move.
    vector<int> move_row(move_count), move_column(move_count);
    for (int i = 0; i < move_count; i++) {
        cin >> move_row[i] >> move_column[i];
    }

    // Write your solution here.
    // Print the best move's row, column and side, or "game over".
}
