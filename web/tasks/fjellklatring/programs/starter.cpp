#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> height(n, vector<int>(m)), sight(n, vector<int>(m));
    for (auto &row : height)
        for (int &value : row) cin >> value;
    for (auto &row : sight)
        for (int &value : row) cin >> value;
    // Print the least H that joins all the sights.
}
