// Updates the counts in place, so a kind keeps its count at a knight who does not own it.
#include <bits/stdc++.h>
using namespace std;

const int MODULUS = 1000003;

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

    int answer = 0;
    for (int first : wardrobes[0]) {
        vector<int> ways(100);
        int total = ways[first] = 1;
        for (int k = 1; k < knights; k++) {
            for (int kind : wardrobes[k]) ways[kind] = (total - ways[kind] + MODULUS) % MODULUS;
            total = accumulate(ways.begin(), ways.end(), 0) % MODULUS;
        }
        answer = (answer + total - ways[first] + MODULUS) % MODULUS;
    }
    cout << answer << "\n";
}
