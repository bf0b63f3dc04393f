// What correct contest programs do, and the checks must let pass. Each case has its output. programs.js explains the form.

/** The same in C and C++. */
const SHARED = [
  ["3", 'int a[3], *end = &a[three];\nprintf("%d", (int)(end - a));'],
  ["6", 'int grid[2][3], n = 0;\nfor (int *p = &grid[0][0]; p != &grid[one + 1][0]; p++) n++;\nprintf("%d", n);'],
  ["6", 'int grid[2][3], n = 0;\nfor (int *p = grid[0]; p != grid[0] + 2 * three; p++) n++;\nprintf("%d", n);'],
  ["7", 'int a[3], *fromOne = a - one;\nfromOne[1] = 7;\nprintf("%d", a[0]);'],
  ["9", 'int a, b;\nscanf("%d %d", &a, &b);\nprintf("%d", a + b);'],
  ["4 abcdefghij", 'char c, word[11];\nscanf(" %c %*[^a]%s", &c, word);\nprintf("%c %s", c, word);'],
  ["1", 'struct Pair { int x, y; } a, b;\na.x = 1;\nb = a;\nprintf("%d", b.x);'],
  ["1", 'int last, before;\nfor (int i = 0; i < 3; i++) { before = last; last = i; }\nprintf("%d", before);'],
  ["-6 -84215046", 'signed char c = -6;\nint x = -84215046;\nprintf("%d %d", c, x);'],
  ["4294967295", 'unsigned x = zero;\nprintf("%u", x - 1);'],
  [
    "1",
    'unsigned long long hash = 7;\nfor (int i = 0; i < 99; i++) hash = hash * 1000003 + i;\nprintf("%d", hash != 0);',
  ],
  ["5", 'huge$[three] = 5;\nprintf("%d", huge$[3] + huge$[99999999]);', "int huge$[100000000];"],
  ["0", 'int *p = (int *)calloc(100, 4);\np = (int *)realloc(p, 800);\nprintf("%d", p[99]);\nfree(p);\nfree(NULL);'],
  ["ok", 'int none[zero];\nmemset(none, 0, sizeof none);\nprintf("ok");'],
  ["45", 'int sum = 0;\nfor (int n = 1; n < 10; n++) { int a[n]; a[n - 1] = n; sum += a[n - 1]; }\nprintf("%d", sum);'],
  [
    "4",
    'struct Row { int length, cells[1]; } *row = (struct Row *)malloc(40);\nrow->cells[three] = 4;\nprintf("%d", row->cells[3]);',
  ],
];

export const C_HABITS = [...SHARED, ["done", "say$();", 'int say$(void) { printf("done"); }']];

export const CPP_HABITS = [
  ...SHARED,
  [
    "none",
    'set<int> s = {1, 2, 3};\nauto it = s.begin(), before = prev(it);\ncout << (it == s.begin() ? "none" : to_string(*before));',
  ],
  ["20000", "function<int(int)> depth = [&](int n) { return n ? depth(n - 1) + 1 : 0; };\ncout << depth(20000);"],
  ["0", "vector<int> v;\nsort(&v[0], &v[0] + v.size());\ncout << v.size();"],
  ["123", "vector<int> v = {3, 1, 2};\nsort(&v[0], &v[three]);\nfor (int x : v) cout << x;"],
  ["3", "vector<vector<int>> v(2, {1, 2});\ncout << accumulate(ALL$(v[1]), 0);", "#define ALL$(v) &v[0], &v[v.size()]"],
  ["2", "vector<int> v(2);\ncout << &*v.end() - &*v.begin();"],
  ["0", 'string s = "abc";\ncout << (int)s[s.size()];'],
  ["4 5 6", "int a;\nlong long b;\ndouble c;\ncin >> a >> b >> c;\ncout << a << ' ' << b << ' ' << c;"],
  ["2", "vector<int> v = {1, 2};\nint &last = v.back();\nv.pop_back();\ncout << last;"],
  [
    "5 1",
    "vector<char> v;\nfor (int i = 0; i < 20; i++) { v.push_back(1); if (i % 3) v.pop_back(); }\nv.resize(11);\nv.insert(v.begin(), 3, 1);\nv.erase(v.begin() + 5, v.end());\nv.shrink_to_fit();\nvector<char> w = v;\nv.clear();\nv.swap(w);\nw.assign(2, 1);\ncout << v.size() << ' ' << (int)w[1];",
  ],
  [
    "1",
    "struct Edge { int to, unused; Edge(int to) : to(to) {} };\nvector<Edge> edges;\nfor (int i = 9; i > 0; i--) edges.push_back(Edge(i));\nsort(edges.begin(), edges.end(), [](Edge a, Edge b) { return a.to < b.to; });\ncout << edges[0].to;",
  ],
  [
    "321",
    "vector<int> v = {1, 2, 3};\nsort(v.begin(), v.end(), [](int a, int b) { return a >= b; });\nfor (int x : v) cout << x;",
  ],
  ["011", "vector<bool> v = {1, 0, 1};\nsort(v.begin(), v.end());\nfor (bool x : v) cout << x;"],
  [
    "1 3 2",
    "set<int> s = {1, 2, 3};\ncout << *s.begin() << ' ' << *s.rbegin() << ' ';\nfor (auto it = s.begin(); it != s.end();) it = *it % 2 ? s.erase(it) : next(it);\ncout << *--s.end();",
  ],
  [
    "caught 6",
    'try { vector<int> v(3); int a[9] = {}; a[v.at(5)]++; } catch (const out_of_range &) { cout << "caught "; }\ncout << sum$();',
    "int sum$() { int a[100] = {1, 2, 3}; return accumulate(a, a + 100, 0); }",
  ],
  ["2", "constexpr array<int, 2> a = {1, 2};\nstatic_assert(a[1] == 2);\ncout << a[one];"],
  [
    "1",
    "int unused, copy = unused;\nmt19937 random(chrono::steady_clock::now().time_since_epoch().count() + random_device()());\ncerr << random() << clock() << time(0);\ncout << 1;",
  ],
  [
    "12 x",
    'stringstream text("12 x");\nint n;\nstring s;\ntext >> n >> s;\nmap<string, int> m{{s, n}};\nfor (auto [key, value] : m) cout << to_string(value) + " " + key;',
  ],
  [
    "1",
    "struct alignas(64) Wide { int x = 1; };\nauto p = make_shared<Wide>();\nvector<Wide> v(3, *p);\ncout << v[2].x;",
  ],
];
