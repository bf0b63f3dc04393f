// For each kind on the first knight, count the ways along the table by what the latest knight wears.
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
            vector<int> next(100);
            for (int kind : wardrobes[k]) next[kind] = (total - ways[kind] + MODULUS) % MODULUS;
            ways = next;
            total = accumulate(ways.begin(), ways.end(), 0) % MODULUS;
        }
        answer = (answer + total - ways[first] + MODULUS) % MODULUS;
    }
    cout << answer << "\n";
}
