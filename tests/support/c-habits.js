// C and C++ with the habits of real contestants, each of which a browser gets wrong unless the judge steps in.
// `prints` is what GCC's build prints, which tests/full/c-faithful.test.js confirms. `deep` ones need a larger stack.

export const cpp = (body) => `#include <bits/stdc++.h>\nusing namespace std;\n${body}`;
const raw = String.raw;

const PATH = `250000\n${Array.from({ length: 249_999 }, (_, n) => `${n} ${n + 1}\n`).join("")}`;
const READ_TREE = `int n; cin >> n; next_to.resize(n);
  for (int i = 1, a, b; i < n; i++) cin >> a >> b, next_to[a].push_back(b), next_to[b].push_back(a);`;

export const HABITS = {
  "a recursive search, 250,000 deep": {
    language: "cpp",
    deep: true,
    input: PATH,
    prints: "250000\n",
    source: cpp(`vector<vector<int>> next_to;
int depth(int u, int from) { int most = 0; for (int v : next_to[u]) if (v != from) most = max(most, depth(v, u)); return most + 1; }
int main() { ${READ_TREE} cout << depth(0, -1) << endl; }`),
  },
  "the same through std::function, with every kind of argument": {
    language: "cpp",
    deep: true,
    input: PATH,
    prints: "31250750000.0",
    source: cpp(`int main() { vector<vector<int>> next_to; ${READ_TREE}
  function<double(int, long long, float, double, string)> walk = [&](int u, long long from, float f, double d, string s) {
    double sum = d + f + s.size();
    for (int v : next_to[u]) if (v != from) sum += walk(v, u, f, d + 1, s);
    return sum;
  };
  printf("%.1f", walk(0, -1, 0.5f, 0, "abc")); }`),
  },
  "a flood fill of 500 by 500, through mutual recursion and a pointer": {
    language: "c",
    deep: true,
    prints: "250000\n",
    source: raw`#include <stdio.h>
char seen[500][500]; int fill(int, int); int (*volatile visit)(int, int) = fill;
int step(int r, int c) { return r < 0 || c < 0 || r > 499 || c > 499 || seen[r][c] ? 0 : visit(r, c); }
int fill(int r, int c) { seen[r][c] = 1; int n = step(r + 1, c); n += step(r - 1, c); n += step(r, c + 1); return n + step(r, c - 1) + 1; }
int main() { printf("%d\n", step(0, 0)); }`,
  },
  "cin on a million lines": {
    language: "cpp",
    input: "999999999 -123456789\n",
    repeat: 1e6,
    prints: "876543210000000",
    source: cpp("int main() { long long sum = 0; for (int a, b; cin >> a >> b;) sum += a + b; cout << sum; }"),
  },
  "cin, scanf and getline in turns": {
    language: "cpp",
    input: "1 2 +3 rest of it\nx ff 2.5 -9223372036854775808 99999999999 7",
    prints: "123 rest of itx2552.5-9223372036854775808214748364717 1",
    source: cpp(`int main() { int a, b, c, h, big; string s; char x; double d; long long low;
  cin >> a; scanf("%d", &b); cin >> c; getline(cin, s); x = getchar(); cin >> hex >> h >> dec >> d >> low >> big;
  cout << a << b << c << s << x << h << d << low << big << cin.fail(); cin.clear(); cin >> a; printf("%d %d", a, cin.eof()); }`),
  },
  "cin without stdio, and string streams": {
    language: "cpp",
    input: "12 word\n",
    repeat: 20_000,
    prints: "520000 4101",
    source: cpp(`int main() { ios::sync_with_stdio(false); cin.tie(nullptr); unsigned sum = 0; string word; char c;
  while (cin >> c) { cin.unget(); int n; cin >> n >> word; sum += n + word.length() + cin.peek(); }
  int a, b = 5; istringstream in("41 x"); in >> a >> b; cout << sum << ' ' << a << b << in.fail(); }`),
  },
  "words and lines that are longer than any buffer": {
    language: "cpp",
    input: `${"x".repeat(70_000)} y z\n\n${"w".repeat(140_000)}`,
    repeat: 2,
    prints: "7000032y z0wwwa b 2100010 00 14000011",
    source: cpp(`int main() { string s, t; cin >> s; cout << s.size() << getchar(); getline(cin, s); cout << s;
  getline(cin, s); cout << s.size(); cin >> setw(3) >> s; cout << s; istringstream in("a b\\nc"); in >> s; getline(in, t); cout << s << t;
  while (getline(cin, s)) cout << ' ' << s.size() << cin.eof(); cin.clear(); cout << !(cin >> s); }`),
  },
  "a 64-bit long and size_t": {
    language: "cpp",
    input: "5000000000 7",
    prints: "1099511627776 60129542144 10000000000 2500000000.0 -99999 100%ld 922337203685477580786000000000111",
    source: cpp(raw`struct Own { int size() { return -1; } };
int main() { long a; unsigned long int b; scanf("%ld %lu", &a, &b); vector<vector<char>> v(1, vector<char>(100000));
  size_t area = v[0].size() * v.back().size(); long double half = a / 2.0L; long long gap = v.size() - v[0].size();
  printf("%ld %lu %zu %.1Lf %lld 100%%ld ", max(a, 1L << 40), b << 33, area, half, gap);
  cout << LONG_MAX << sizeof(long) << stol("6000000000") << __builtin_popcountl(a) << (Own().size() < 0); }`),
  },
  "a 64-bit long in C, with old habits": {
    language: "c",
    input: "3000000000",
    prints: "6000000000 3\n",
    source: raw`#include <stdio.h>
main() { long n; int k = 3; scanf("%ld", &n); int a[k]; memset(a, 0, sizeof a); printf("%ld %d\n", n * 2 + a[1], abs(-k)); return 0; }`,
  },
  "what only GCC allows": {
    language: "cpp",
    input: "4",
    prints: "420443.14159",
    source: `#pragma GCC optimize("O3")\n${cpp(`#define int long long
main() { int n; cin >> n; int a[n] = {0}, b[n][n]{}; register int r = 1; vector<signed> v{n, r}; random_shuffle(a, a + n);
  __int128 big = (__int128)1 << 100; cout << __gcd(12LL, n) << __lg(n) << a[2] + b[1][1] << v[0] << (int)(big >> 98) << M_PI; }`)}`,
  },
  "names that only other headers use": {
    language: "cpp",
    prints: "6",
    source:
      '#include <cstdio>\nusing namespace std;\nint count = 1, next = 2, y1 = 3;\nint main() { printf("%d", count + next + y1); }',
  },
  "huge global arrays, barely used": {
    language: "cpp",
    prints: "4",
    source: cpp(
      "int grid[10000][10000]; int main() { int n = 9; cin >> n; grid[n][n] = 4; cout << grid[9][n] + grid[9999][n]; }",
    ),
  },
  "a vector that doubles to just under the memory limit": {
    language: "cpp",
    prints: "12345",
    source: cpp(
      "int main() { vector<array<int, 3>> v; for (int i = 0; i < 4000000; i++) v.push_back({i, i, 1}); cout << v[12345][1]; }",
    ),
  },
  exceptions: {
    language: "cpp",
    deep: true,
    prints: "gone stoi at bottom 012",
    source: cpp(`struct Noisy { ~Noisy() { cout << "gone "; } }; struct Found { string where; };
int dive(int n) { if (!n) throw Found{"bottom "}; int below = dive(n - 1); cout << below; return below; }
int main() {
  try { Noisy noisy; stoi("x"); } catch (int) { cout << "wrong"; } catch (const invalid_argument &) { cout << "stoi "; }
  try { try { cout << vector<int>().at(1); } catch (...) { throw; } } catch (const exception &) { cout << "at "; }
  try { dive(100000); } catch (Found found) { cout << found.where; }
  for (int i = 0; i < 3; i++) try { throw i; } catch (int n) { cout << n; } }`),
  },
  "sizes and differences of 64 bits, in text that is left alone": {
    language: "cpp",
    prints: "1118446744073709551615 10000000000 100%lucky 810995116277772 1099511627776",
    source:
      cpp(`int main() { string s = "abc"; vector<int> høyder, v(100000); size_t at = s.find('x'); int64_t wide = 1;
  cout << (s.find('x') == -1) << (at == string::npos) << høyder.size() - 1 << ' ' << (v.end() - v.begin()) * (v.end() - v.begin());
  uint a = 1; ulong b = 1; cout << " 100%lucky " << sizeof(void *) << (b << 40) + a << max(wide, 2L); printf(" %" PRId64, wide << 40); }`),
  },
  "C++20, a non-const operator<, _Find_first and a pause": {
    language: "cpp",
    prints: "1332131 3 64 199 91",
    source: cpp(`struct P { int v; bool operator<(const P &o) { return v < o.v; } };
void show(const auto &all) { for (auto x : all | views::reverse) cout << x; }
int main() { vector<P> p{{3}, {1}, {2}}; sort(p.begin(), p.end()); cout << p[0].v << max_element(p.begin(), p.end())->v;
  vector v{2, 3, 1}; ranges::sort(v); show(v); cout << popcount(7u) << set{1}.contains(1);
  bitset<200> b; b[3] = b[64] = b[199] = 1; for (int i = b._Find_first(); i < 200; i = b._Find_next(i)) cout << ' ' << i;
  cout << ' ' << bitset<9>()._Find_first() << (system("pause") != 0); }`),
  },
  "a template full of includes, and what else GCC's library allows": {
    language: "cpp",
    standard: "gnu++17",
    input: "word",
    prints: "-word15",
    source: cpp(`#include <ext/pb_ds/detail/standard_policies.hpp>\n#include <immintrin.h>\nusing namespace __gnu_cxx;
struct P { int v; bool operator==(P &o) { return v == o.v; } };
int main() { char text[9] = "-"; cin >> text + 1; vector<P> p{{1}, {1}}; signal(SIGINT, exit); usleep(1);
  cout << text << unique(p.begin(), p.end()) - p.begin() << (int)abs((__int128)-5); fcloseall(); }`),
  },
  "C++17 that is no longer valid C++20": {
    language: "cpp",
    standard: "gnu++17",
    prints: "3",
    source: '#include <cstdio>\nint main() { int requires = 1, concept = 2; printf("%d", requires + concept); }',
  },
  "globals named like things in headers that were not included": {
    language: "cpp",
    prints: "02009",
    source: `#include <iostream>\n#include <set>\nusing namespace std;\n#define BUMP count++
int x1, y1, count, queue[3]; char map[2][2]; const int INFINITY = 9; set<int> seen{1};
int main() { BUMP; /* æ */ count += seen.count(1); cout << y1 << count << queue[0] << +map[0][0] << INFINITY; }`,
  },
  "NDEBUG before the headers": {
    language: "cpp",
    prints: "1",
    source: `#define NDEBUG\n${cpp("int main() { assert(false); cout << 1; }")}`,
  },
  "pb_ds, under random operations": {
    language: "cpp",
    prints: "150 151 3433217461 0 194 299",
    source: cpp(`#define ll long long
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace __gnu_pbds;
template <class Less, class Mapped = null_type> using Tree = tree<int, Mapped, Less, rb_tree_tag, tree_order_statistics_node_update>;
int main() { mt19937 random(1); Tree<less<int>> set, high; Tree<less_equal<int>> bag; Tree<greater<int>, int> counts; gp_hash_table<ll, int> table;
  unsigned sum = 0; auto note = [&](ll value) { sum = sum * 31 + value; };
  for (int i = 0; i < 20000; i++) { int x = random() % 300;
    if (random() % 3) note(set.insert(x).second), bag.insert(x), note(++counts[x]), note(++table[(ll)x << 32]);
    else { note(set.erase(x)), note(bag.erase(x)), note(table.erase((ll)x << 32)); if (auto at = bag.upper_bound(x); at != bag.end()) bag.erase(at); }
    note(set.order_of_key(x)), note(bag.order_of_key(x)), note(counts.order_of_key(x)), note(table.size()), note(set.find(x + 1) == set.end());
    if (x < set.size()) note(*set.find_by_order(x));
    if (auto at = bag.lower_bound(x); at != bag.end()) note(*at); }
  auto copy = set; set.split(150, high); cout << *set.rbegin() << ' ' << *high.begin() << ' '; high.join(set);
  for (int x : high) note(x); for (auto [key, count] : table) sum += count;
  cout << sum << ' ' << set.size() << ' ' << copy.size() << ' ' << *prev(bag.end()); }`),
  },
  "qsort with a > b and no header, mmap, and longjmp": {
    language: "c",
    input: "5 3 9 1 7 2 8",
    prints: "1235789",
    source: raw`#include <setjmp.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
int greater(const void *a, const void *b) { return *(int *)a > *(int *)b; }
jmp_buf back; int a[7];
int main() { struct stat file; fstat(0, &file); char *text = mmap(0, file.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
  for (int i = 0; i < 7; i++) a[i] = text[2 * i] - '0';
  qsort(a, 7, sizeof *a, greater); if (!setjmp(back)) longjmp(back, 1); for (int i = 0; i < 7; i++) printf("%d", a[i]); }`,
  },
  "copies and fills of every short length, and of overlapping blocks": {
    language: "c",
    prints: "2859305253",
    source: raw`#include <stdio.h>
#include <string.h>
unsigned char a[900];
int main() { unsigned sum = 0; for (int n = 0; n < 300; n++) { for (int i = 0; i < 900; i++) a[i] = i * 7 + n;
  memmove(a + 3, a, n); memmove(a + 300, a + 305, n); memset(a + 599, -n, n); for (int i = 0; i < 900; i++) sum = sum * 31 + a[i]; }
  printf("%u", sum); }`,
  },
  "numbers through cout, plain and dressed up": {
    language: "cpp",
    prints: "0 -2147483648 -9223372036854775808 18446744073709551615 -5 7 -89  120056ffffffffff+30.33333342x\n",
    source:
      cpp(`int main() { cout << 0 << ' ' << INT_MIN << ' ' << LLONG_MIN << ' ' << ULLONG_MAX << ' ' << (short)-5 << ' ' << 7u << ' ' << -8L << 9UL;
  cout << setw(4) << 12 << setfill('0') << setw(3) << 5 << 6 << hex << 255 << -1 << dec << showpos << 3 << noshowpos << 1.0L / 3;
  ostringstream text; text << 42 << "x"; printf("%s", text.str().c_str()); cout << endl; }`),
  },
};
