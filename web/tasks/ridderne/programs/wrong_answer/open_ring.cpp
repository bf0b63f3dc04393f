// Never closes the ring, so the last knight may match the first.
#include <bits/stdc++.h>
using namespace std;

const int MODULUS = 1000003;

int main() {
    int knights, total = 1;
    cin >> knights;
    map<int, int> ways;
    while (knights--) {
        map<int, int> next;
        int count, kind, sum = 0;
        for (cin >> count; count > 0; count--) {
            cin >> kind;
            sum += next[kind] = (total - ways[kind] + MODULUS) % MODULUS;
        }
        ways = next;
        total = sum % MODULUS;
    }
    cout << total << "\n";
}
