#include <bits/stdc++.h>
using namespace std;

int grid[9][9];

int main() {
    for (auto &row : grid)
        for (int &digit : row) cin >> digit;

    // Fill in the zeros, and print the grid.
}
