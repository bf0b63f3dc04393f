#include <bits/stdc++.h>
using namespace std;

int main() {
    int knights;
    cin >> knights;
    vector<vector<int>> wardrobes(knights);
    for (auto &wardrobe : wardrobes) {
        int count;
        cin >> count;
        wardrobe.resize(count);
        for (int &kind : wardrobe) cin >> kind;
    }

    // Print the number of ways, modulo 1000003.
}
