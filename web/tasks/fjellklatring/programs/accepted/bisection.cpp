// A binary search on H, with a recursive flood fill for each guess.
#include <bits/stdc++.h>
using namespace std;

int n, m, limit;
int height[500][500], sight[500][500];
bool seen[500][500];
const int DOWN[] = {0, 1, 0, -1}, RIGHT[] = {1, 0, -1, 0};

int countSights(int r, int c) {
    seen[r][c] = true;
    int found = sight[r][c];
    for (int i = 0; i < 4; i++) {
        int y = r + DOWN[i], x = c + RIGHT[i];
        if (y >= 0 && y < n && x >= 0 && x < m && !seen[y][x] && abs(height[y][x] - height[r][c]) <= limit)
            found += countSights(y, x);
    }
    return found;
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> height[r][c];
    int total = 0, startRow = 0, startColumn = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            cin >> sight[r][c];
            if (sight[r][c] && total++ == 0) startRow = r, startColumn = c;
        }

    int low = 0, high = 1000000000;
    while (low < high) {
        limit = (low + high) / 2;
        memset(seen, 0, sizeof seen);
        if (countSights(startRow, startColumn) == total)
            high = limit;
        else
            low = limit + 1;
    }
    cout << low << "\n";
}
