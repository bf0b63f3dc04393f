#include <bits/stdc++.h>
using namespace std;

int rows, columns, level;
vector<string> heights;
long long volume = 0;
// The flooded cells whose neighbours we have not looked at yet.
queue<pair<int, int>> waiting;

// Floods a cell, if it is on the map and lower than the water.
void flood(int row, int column) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return;
    int height = heights[row][column] - '0';
    if (height >= level) return;
    volume += level - height;
    // Raising the cell to 9 keeps it from being flooded twice.
    heights[row][column] = '9';
    waiting.push({row, column});
}

int main() {
    ios::sync_with_stdio(false); // This makes cin much faster.
    int dam_row, dam_column;
    cin >> rows >> columns >> dam_row >> dam_column >> level;
    heights.resize(rows);
    for (int row = 0; row < rows; row++) cin >> heights[row];

    // The water spreads from the dam, up, down, left and right.
    flood(dam_row, dam_column);
    while (!waiting.empty()) {
        int row = waiting.front().first, column = waiting.front().second;
        waiting.pop();
        flood(row - 1, column);
        flood(row + 1, column);
        flood(row, column - 1);
        flood(row, column + 1);
    }
    cout << volume << "\n";
}
