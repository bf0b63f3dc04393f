#include <bits/stdc++.h>
using namespace std;

int main() {
    // Read the number of knights.
    int knights;
    cin >> knights;

    // wardrobes[k] lists the kinds of armour that knight k owns.
    vector<vector<int>> wardrobes(knights);
    for (int k = 0; k < knights; k++) {
        int count;
        cin >> count;
        for (int i = 0; i < count; i++) {
            int kind;
            cin >> kind;
            wardrobes[k].push_back(kind);
        }
    }

    // Write your solution here.
    // Print the number of ways, modulo 1000003.
}
