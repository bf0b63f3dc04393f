#include <bits/stdc++.h>
using namespace std;

int height[500][500], sight[500][500];

int main() {
    // Read the number of rows and the number of columns.
    int n, m;
    cin >> n >> m;

    // height[row][column] is the height of a cell.
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < m; column++) {
            cin >> height[row][column];
        }
    }

    // sight[row][column] is 1 for a sight, and 0 for other cells.
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < m; column++) {
            cin >> sight[row][column];
        }
    }

    // Write your solution here.
    // Print the least H that joins all the sights.
}
