// Programs with the habits of real contestants, each of which a browser gets wrong unless the judge steps in.
// `deep` ones also run in Firefox.

const cpp = (body) => `#include <bits/stdc++.h>\nusing namespace std;\n${body}`;
const raw = String.raw;

const PATH = `250000\n${Array.from({ length: 249_999 }, (_, n) => `${n} ${n + 1}\n`).join("")}`;
const READ_TREE = `int n; cin >> n; next_to.resize(n);
  for (int i = 1, a, b; i < n; i++) cin >> a >> b, next_to[a].push_back(b), next_to[b].push_back(a);`;
const PYTHON_TREE = `import sys, threading
sys.setrecursionlimit(10**6)
n = int(input())
next_to = [[] for _ in range(n)]
for line in sys.stdin:
    a, b = map(int, line.split())
    next_to[a].append(b)
    next_to[b].append(a)
`;
const IN_A_THREAD = `
threading.stack_size(1 << 29)
thread = threading.Thread(target=lambda: print(depth(0, -1)))
thread.start()
thread.join()`;

export const HABITS = {
  "a recursive search, 250,000 deep": {
    language: "cpp",
    deep: true,
    input: PATH,
    source: cpp(`vector<vector<int>> next_to;
int depth(int u, int from) { int most = 0; for (int v : next_to[u]) if (v != from) most = max(most, depth(v, u)); return most + 1; }
int main() { ${READ_TREE} cout << depth(0, -1) << endl; }`),
  },
  "the same through std::function, with every kind of argument": {
    language: "cpp",
    deep: true,
    input: PATH,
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
    source: raw`#include <stdio.h>
char seen[500][500]; int fill(int, int); int (*volatile visit)(int, int) = fill;
int step(int r, int c) { return r < 0 || c < 0 || r > 499 || c > 499 || seen[r][c] ? 0 : visit(r, c); }
int fill(int r, int c) { seen[r][c] = 1; int n = step(r + 1, c); n += step(r - 1, c); n += step(r, c + 1); return n + step(r, c - 1) + 1; }
int main() { printf("%d\n", step(0, 0)); }`,
  },
  "cin on a million lines": {
    language: "cpp",
    deep: true,
    input: "999999999 -123456789\n",
    repeat: 1e6,
    source: cpp("int main() { long long sum = 0; for (int a, b; cin >> a >> b;) sum += a + b; cout << sum; }"),
  },
  "cin, scanf and getline in turns": {
    language: "cpp",
    input: "1 2 +3 rest of it\nx ff 2.5 -9223372036854775808 99999999999 7",
    source: cpp(`int main() { int a, b, c, h, big; string s; char x; double d; long long low;
  cin >> a; scanf("%d", &b); cin >> c; getline(cin, s); x = getchar(); cin >> hex >> h >> dec >> d >> low >> big;
  cout << a << b << c << s << x << h << d << low << big << cin.fail(); cin.clear(); cin >> a; printf("%d %d", a, cin.eof()); }`),
  },
  "cin without stdio, and string streams": {
    language: "cpp",
    input: "12 word\n",
    repeat: 20_000,
    source: cpp(`int main() { ios::sync_with_stdio(false); cin.tie(nullptr); unsigned sum = 0; string word; char c;
  while (cin >> c) { cin.unget(); int n; cin >> n >> word; sum += n + word.length() + cin.peek(); }
  int a, b = 5; istringstream in("41 x"); in >> a >> b; cout << sum << ' ' << a << b << in.fail(); }`),
  },
  "words and lines that are longer than any buffer": {
    language: "cpp",
    input: `${"x".repeat(70_000)} y z\n\n${"w".repeat(140_000)}`,
    repeat: 2,
    source: cpp(`int main() { string s, t; cin >> s; cout << s.size() << getchar(); getline(cin, s); cout << s;
  getline(cin, s); cout << s.size(); cin >> setw(3) >> s; cout << s; istringstream in("a b\\nc"); in >> s; getline(in, t); cout << s << t;
  while (getline(cin, s)) cout << ' ' << s.size() << cin.eof(); cin.clear(); cout << !(cin >> s); }`),
  },
  "a 64-bit long and size_t": {
    language: "cpp",
    input: "5000000000 7",
    source: cpp(raw`struct Own { int size() { return -1; } };
int main() { long a; unsigned long int b; scanf("%ld %lu", &a, &b); vector<vector<char>> v(1, vector<char>(100000));
  size_t area = v[0].size() * v.back().size(); long double half = a / 2.0L; long long gap = v.size() - v[0].size();
  printf("%ld %lu %zu %.1Lf %lld 100%%ld ", max(a, 1L << 40), b << 33, area, half, gap);
  cout << LONG_MAX << sizeof(long) << stol("6000000000") << __builtin_popcountl(a) << (Own().size() < 0); }`),
  },
  "a 64-bit long in C, with old habits": {
    language: "c",
    input: "3000000000",
    source: raw`#include <stdio.h>
main() { long n; int k = 3; scanf("%ld", &n); int a[k]; memset(a, 0, sizeof a); printf("%ld %d\n", n * 2 + a[1], abs(-k)); return 0; }`,
  },
  "printf with %d for a size": {
    language: "cpp",
    source: cpp('int main() { vector<int> v(3); printf("%d %d", v.size(), 4); }'),
  },
  "what only GCC allows": {
    language: "cpp",
    input: "4",
    source: `#pragma GCC optimize("O3")\n${cpp(`#define int long long
main() { int n; cin >> n; int a[n] = {0}, b[n][n]{}; register int r = 1; vector<signed> v{n, r}; random_shuffle(a, a + n);
  __int128 big = (__int128)1 << 100; cout << __gcd(12LL, n) << __lg(n) << a[2] + b[1][1] << v[0] << (int)(big >> 98) << M_PI; }`)}`,
  },
  "names that only other headers use": {
    language: "cpp",
    source:
      '#include <cstdio>\nusing namespace std;\nint count = 1, next = 2, y1 = 3;\nint main() { printf("%d", count + next + y1); }',
  },
  "huge global arrays, barely used": {
    language: "cpp",
    source: cpp(
      "int grid[10000][10000]; int main() { int n = 9; cin >> n; grid[n][n] = 4; cout << grid[9][n] + grid[9999][n]; }",
    ),
  },
  "a vector that doubles to just under the memory limit": {
    language: "cpp",
    source: cpp(
      "int main() { vector<array<int, 3>> v; for (int i = 0; i < 4000000; i++) v.push_back({i, i, 1}); cout << v[12345][1]; }",
    ),
  },
  exceptions: {
    language: "cpp",
    deep: true,
    source: cpp(`struct Noisy { ~Noisy() { cout << "gone "; } }; struct Found { string where; };
int dive(int n) { if (!n) throw Found{"bottom "}; int below = dive(n - 1); cout << below; return below; }
int main() {
  try { Noisy noisy; stoi("x"); } catch (int) { cout << "wrong"; } catch (const invalid_argument &) { cout << "stoi "; }
  try { try { cout << vector<int>().at(1); } catch (...) { throw; } } catch (const exception &) { cout << "at "; }
  try { dive(100000); } catch (Found found) { cout << found.where; }
  for (int i = 0; i < 3; i++) try { throw i; } catch (int n) { cout << n; } }`),
  },
  "lru_cache in a thread with a large stack": {
    megabytes: 256,
    language: "python",
    deep: true,
    input: PATH,
    source: `from functools import lru_cache\n${PYTHON_TREE}
@lru_cache(maxsize=None)
def depth(u, parent):
    most = 0
    for v in next_to[u]:
        if v != parent:
            most = max(most, depth(v, u))
    return most + 1${IN_A_THREAD}`,
  },
  "recursion through max and a generator": {
    language: "python",
    input: PATH,
    source: `${PYTHON_TREE}
def depth(u, parent):
    return 1 + max((depth(v, u) for v in next_to[u] if v != parent), default=0)${IN_A_THREAD}`,
  },
  "recursion through any and map": {
    language: "python",
    source: `import sys
sys.setrecursionlimit(10**5)
def reaches(n):
    return n == 5000 or any(reaches(m) for m in (n + 1, n + 2))
def count(n):
    return 1 + sum(map(count, range(n - 1, n) if n else []))
print(reaches(0), count(5000))`,
  },
  "64-bit Python, and its ways to read, write and stop": {
    language: "python",
    input: "3 æ\n",
    source: `import atexit, os, resource, sys
from array import array
from fractions import Fraction
resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))
words = os.read(0, os.fstat(0).st_size or 99).decode().split()
atexit.register(print, "last")
if __name__ == "__main__":
    sys.stdout.write(f"{words} {sys.maxsize} {array('l', [2**40])[0]} {Fraction(2, 4)} ")
    exit()`,
  },
  "Node's readline": {
    language: "javascript",
    deep: true,
    input: "1 2\r\n3 4",
    source: `const lines = [];
require("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line))
  .on("close", () => { console.log("%d:", lines.length, lines.join("|"), 5n); process.exit(0); });`,
  },
  "Node's stream events": {
    language: "javascript",
    input: "1 2\n",
    source: `let text = ""; process.stdin.resume(); process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => { text += chunk; });
process.stdin.on("end", () => setTimeout(() => process.stdout.write(text.toUpperCase())));
process.on("exit", () => console.log("last"));`,
  },
  "Node's buffers and for await": {
    language: "javascript",
    input: "7\n8\n",
    source: `#!/usr/bin/env node
async function main() { for await (const line of require("node:readline").createInterface({ input: process.stdin })) console.log(line * 2); }
const first = Buffer.alloc(2); require("fs").readSync(0, first, 0, 2); console.log(first[0], first.toString().trim());
if (require.main === module) main();`,
  },
};
