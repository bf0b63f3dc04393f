// Keeps the leaves on a stack, so that one branch is eaten up before the others are touched.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> roads(n);
    for (int i = 1, a, b; i < n && cin >> a >> b; i++) {
        roads[a].push_back(b);
        roads[b].push_back(a);
    }

    vector<int> degree(n), leaves;
    for (int corner = 0; corner < n; corner++) {
        degree[corner] = roads[corner].size();
        if (degree[corner] == 1) leaves.push_back(corner);
    }
    int last = 0;
    while (!leaves.empty()) {
        int leaf = leaves.back();
        leaves.pop_back();
        for (int next : roads[leaf])
            if (--degree[next] == 1) leaves.push_back(last = next);
    }
    cout << last << "\n";
}
