// Right, but tries every dressing, one at a time.
#include <bits/stdc++.h>
using namespace std;

long long dress(const vector<vector<int>> &wardrobes, vector<int> &worn) {
    if (worn.size() == wardrobes.size()) return worn.back() != worn.front();
    long long ways = 0;
    for (int kind : wardrobes[worn.size()]) {
        if (!worn.empty() && worn.back() == kind) continue;
        worn.push_back(kind);
        ways += dress(wardrobes, worn);
        worn.pop_back();
    }
    return ways;
}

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

    vector<int> worn;
    cout << dress(wardrobes, worn) % 1000003 << "\n";
}
