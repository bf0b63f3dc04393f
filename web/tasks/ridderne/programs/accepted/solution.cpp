#include <bits/stdc++.h>
using namespace std;

const int MODULUS = 1000003;

// Counts the ways to dress the ring when the first knight wears `first`.
int count_ways(const vector<vector<int>> &wardrobes, int first) {
    // ways[kind] counts the ways so far in which the latest knight wears that kind.
    vector<int> ways(100);
    ways[first] = 1;
    int total = 1;
    for (size_t k = 1; k < wardrobes.size(); k++) {
        vector<int> next_ways(100);
        int next_total = 0;
        // A kind can follow every way, except those that end in the same kind.
        for (int kind : wardrobes[k]) {
            // Adding MODULUS keeps the difference from turning negative.
            next_ways[kind] = (total - ways[kind] + MODULUS) % MODULUS;
            next_total += next_ways[kind];
        }
        ways = next_ways;
        total = next_total % MODULUS;
    }
    // The last knight sits beside the first, so they must differ too.
    return (total - ways[first] + MODULUS) % MODULUS;
}

int main() {
    int knights;
    cin >> knights;
    vector<vector<int>> wardrobes(knights);
    for (int k = 0; k < knights; k++) {
        int count;
        cin >> count;
        wardrobes[k].resize(count);
        for (int i = 0; i < count; i++) cin >> wardrobes[k][i];
    }

    int answer = 0;
    for (int first : wardrobes[0]) answer = (answer + count_ways(wardrobes, first)) % MODULUS;
    cout << answer << "\n";
}
