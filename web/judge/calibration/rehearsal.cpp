// A little of what most programs use. Compiling it has the browser optimise the parts of clang that they will need.
#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<pair<long long, int>> items;
    map<int, string> names;
    for (int number; cin >> number >> names[number];) items.push_back({1LL * number * number, number});
    sort(items.begin(), items.end());
    for (auto [square, number] : items) cout << square << ' ' << names[number] << endl;
}
