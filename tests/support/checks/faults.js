// Students' mistakes, each with the sentence that it should get. programs.js explains the form.

const index = (at, container, size) => `Index ${at} is outside ${container} of ${size} element`;
const empty = (operation, container) => `calls \`${operation}()\` on an empty ${container}.`;
const unset = (name) => `The variable \`${name}\` is read before it has been set`;
const END = "but it is `end()`";
const NULL = "A null pointer is used";
const MOVED = "a vector that has since moved";
const COMPARISON = "The comparison in `sort`";

/** The same in C and C++. */
const SHARED = [
  [index(3, "an array", 3), "@a$[three] = 1;", "int a$[3];"],
  [index(-1, "an array", 5), 'int a[5] = {0};\n@printf("%d", a[zero - 1]);'],
  [index(1000000, "an array", 3), "@a$[one * 1000000]++;", "int a$[3];"],
  [index(3, "an array", 3), "@grid$[1][three] = 1;", "int grid$[4][3];"],
  [index(4, "an array", 4), '@scanf("%d", &grid$[three + 1][0]);', "int grid$[4][3];"],
  [index(3, "an array", 3), "long long a[three];\nfor (int i = 0; i <= three; i++)\n@a[i] = i;"],
  ["Index 3 is outside an array whose length is `three`", "int a[one + 1][three];\n@a[0][three] = 1;"],
  [
    "Index 3 is outside `a`, which has room for 3 values of 4 bytes",
    "int a[3];\nset$(a, 3);",
    "void set$(int a[], int i) {\n@a[i] = 1;\n}",
  ],
  ["Index 3 is outside `a", 'for (int i = 1; i <= 3; i++)\n@scanf("%d", &a$[i]);', "int a$[3];"],
  ["outside `word`, which has room for 10 bytes", 'char word[10];\n@scanf("%*d %*d %*d %*d %*d %*d %s", word);'],
  ["outside `word`, which has room for 3 bytes", 'char word[3];\n@strcpy(word, "abc");'],
  ["outside `a`, which has room for 12 bytes", "int a[3];\n@memset(a, 0, 4 * three + 4);"],
  [
    "Index 3 is outside a block of allocated memory, which has room for 3 values of 4 bytes",
    "int *p = (int *)malloc(3 * sizeof(int));\n@p[three] = 1;",
  ],
  ["Index -1 is outside a block", 'int *p = (int *)calloc(3, sizeof(int));\n@printf("%d", p[zero - 1]);'],
  ["far outside", "int *p = (int *)malloc(4);\n@p[one * 300000000] = 1;"],
  ["after it has been freed", 'int *p = (int *)calloc(1, 4);\nfree(p);\n@printf("%d", *p);'],
  [
    "a function that has already returned",
    '@printf("%d", *local$());',
    "int *local$(void) { int x = 1, *p = &x; return p; }",
  ],
  [index(3, "an array", 3), "struct { int length, cells[3]; } rows[2];\n@rows[0].cells[three] = 1;"],
  [
    "recurs", // how deep it gets, and so the sentence, depends on the browser
    'printf("%d", down$(1));',
    "int half$(int n) { return n / 2; }\nint down$(int n) {\nint next = half$(n);\n@return down$(next) + 1;\n}",
  ],
  ["freed twice", "void *p = malloc(4);\nfree(p);\n@free(p);"],
  [
    NULL,
    '@printf("%d", head$->next->value);',
    "struct Node$ { struct Node$ *next; int value; } first$, *head$ = &first$;",
  ],
  ["Division by zero: the number 3 is divided by 0", '@printf("%d", three / zero);'],
  ["Division by zero: the number -3 is divided by 0", 'long long n = -three;\n@printf("%lld", n % zero);'],
  ["An array is given the length -2", "@int a[one - three];\na[0] = 1;"],
  [unset("sum"), 'int sum;\nfor (int i = 0; i < 3; i++)\n@sum += i;\nprintf("%d", sum);'],
  [unset("best"), 'int best;\n@if (three > best) best = three;\nprintf("%d", best);'],
  [unset("found"), 'bool found;\nif (zero) found = true;\n@puts(found ? "yes" : "no");'],
  [unset("total"), 'double total;\n@total += 1;\nprintf("%f", total);'],
  [unset("count"), 'int count[10];\n@count[three]++;\nprintf("%d", count[3]);'],
  [unset("last"), 'for (int i = 0; i < 2; i++) {\nint last;\nif (i == 0) last = 1;\n@printf("%d", last);\n}'],
  [unset("point"), 'struct { int x, y; } point;\npoint.x = 1;\n@printf("%d", point.x + point.y);'],
  [unset("p"), "int *p;\n@*p = 1;"],
  [unset("n"), "unsigned long long n;\n@for (unsigned long long i = 0; i < n; i++) one ^= 1;"],
  ["A value is read before it has been set", 'int seen[three];\n@if (!seen[1]) puts("new");'],
  ["A value is read before it has been set", 'int *p = (int *)malloc(12);\n@printf("%d", p[1]);'],
  ["The assertion `three < 2` is false", "@assert(three < 2);"],
];

export const C_FAULTS = [
  ...SHARED,
  [
    "without returning a value",
    'printf("%d", sign$(0));',
    "int sign$(int x) {\nif (x > 0) return 1;\nif (x < 0) return -1;\n@}",
  ],
  [
    "outside `a`",
    "int a[3] = {0};\n@qsort(a, three + 1, sizeof(int), order$);",
    "int order$(const void *a, const void *b) { return *(int *)a - *(int *)b; }",
  ],
];

export const CPP_FAULTS = [
  ...SHARED,
  [index(3, "a vector", 3), "vector<int> v(3);\n@cin >> v[three];"],
  [index(-1, "a vector", 3), "const vector<int> v(3);\n@cout << v[zero - 1];"],
  [index(0, "a vector", 0), "vector<int> v;\nv.reserve(5);\n@v[0] = 1;"],
  [index(2, "a vector", 2), "vector<vector<int>> grid(3, vector<int>(2));\n@grid[1][2] = 1;"],
  [index(3, "a vector", 3), "vector<int> v(3);\nint x = 1;\n@cout << (x & v[three]);"],
  [index(3, "a vector", 3), 'vector<int> v(3);\n@scanf("%d", &v[three]);'],
  [index(3, "a vector", 3), "vector<bool> seen(3);\n@seen[three] = true;"],
  [index(4, "a string", 3), 'string s = "abc";\n@cout << s[4];'],
  [index(3, "an array", 3), "array<int, 3> a{};\n@cout << a[three];"],
  [index(3, "a vector", 3), "@cout << global$[three];", "vector<int> global$(3);"],
  [index(3, "a deque", 3), "deque<int> d(3);\n@cout << d[three];"],
  [index(8, "a bitset", 8), "bitset<8> bits;\n@bits[5 + three] = 1;"],
  [index(3, "a vector", 3), "vector<int> v(3);\n@cout << *v.end();"],
  [
    index(3, "a vector", 3),
    "vector<int> v;\nfor (int i = 0; i < 3; i++) v.push_back(i);\n@cout << *lower_bound(v.begin(), v.end(), 7);",
  ],
  [index(3, "a vector", 3), "vector<int> v(3);\n@sort(v.begin() + 1, v.end() + 1);"],
  [
    index(3, "a vector", 3),
    "vector<int> v(3);\ncout << twice(v,\n0) +\n@v[twice(v, 1) + 3];",
    "int twice(vector<int> &v, int i) {\nreturn 2 * v[i];\n}",
  ],
  [
    index(3, "a vector", 3),
    "vector<int> v(3);\nfunction<void(int)> visit = [&](int i) {\n@v[i] = 1;\nvisit(i + 1);\n};\nvisit(0);",
  ],
  [
    "Index 3 is outside an array, which has room for 3 values",
    "int a[three];\nfor (int i = 1; i <= three; i++)\n@cin >> a[i];",
  ],
  ["Index 3 is outside `a`", "int a[3] = {};\n@cout << max(a[0], a[three]);"],
  ["Index 3 is outside `a`", "int a[3] = {};\n@sort(a, a + 4, [](int x, int y) {\nreturn x > y;\n});"],
  ["is outside `graph`", "vector<int> graph[3];\n@graph[three].push_back(1);"],
  ["is outside `words`", "string words[3];\n@cin >> words[three];"],
  ["Index 3 is outside a block", "int *p = new int[3];\n@p[three] = 1;"],
  ["after it has been freed", "int *p = new int(1);\ndelete p;\n@cout << *p;"],
  [MOVED, "vector<int> v(1);\nint &first = v[0];\nv.push_back(1);\n@cout << first;"],
  [MOVED, "vector<int> v(2);\n@for (int x : v)\nv.push_back(x);"],
  ["The variable `inner` is used through", "int *p;\n{ int inner = 1; p = &inner; }\n@cout << *p;"],
  [NULL, "struct Node { vector<int> children; } *node = nullptr;\n@node->children.push_back(1);"],
  [NULL, "vector<int> v;\n@cout << *max_element(v.begin(), v.end());"],
  [NULL, "unordered_map<int, int> m;\n@cout << m.find(1)->second;"],
  ["after its element has been erased", "set<int> s = {1, 2, 3};\n@for (int x : s)\ns.erase(x);"],
  [index(2, "a vector", 2), "vector<int> v(3), w(2);\n@copy(v.begin(), v.end(), w.begin());"],
  [index(1, "a string", 0), "string s;\nfor (int i = 0; i < s.size() - 1; i++)\n@cout << s[i];"],
  [
    index(3, "a vector", 3),
    "vector<int> v(3), w(1);\n@EACH$(x, w) x = v[three];",
    "#define EACH$(x, v) for (auto &x : v)",
  ],
  [END, "set<int> s;\n@cout << *s.begin();"],
  [END, "set<int> s = {1, 2};\n@cout << *s.lower_bound(3);"],
  [END, "map<int, int> m = {{1, 2}};\n@cout << m.find(3)->second;"],
  [END, "multiset<int> s = {1};\n@s.erase(s.find(2));"],
  [END, "vector<int> v = {1};\n@v.erase(find(v.begin(), v.end(), 2));"],
  [END, "set<int> s;\n@cout << *s.rbegin();"],
  [END, "set<int> s = {1, 2};\n@cout << *prev(s.lower_bound(0));"],
  [END, "set<int> s = {1, 2};\nauto it = s.end();\nit++;\n@cout << *it;"],
  [empty("top", "priority_queue"), "priority_queue<int> q;\n@cout << q.top();"],
  [empty("pop", "priority_queue"), "priority_queue<int> q;\n@q.pop();"],
  [empty("front", "queue"), "queue<int> q;\nq.push(1);\nq.pop();\n@cout << q.front();"],
  [empty("pop", "queue"), "queue<int> q;\n@q.pop();"],
  [empty("top", "stack"), "stack<char> s;\n@cout << s.top();"],
  [empty("back", "vector"), "vector<int> v;\n@cout << v.back();"],
  [empty("pop_back", "vector"), "vector<int> v;\n@v.pop_back();"],
  [empty("pop_front", "deque"), "deque<int> d;\n@d.pop_front();"],
  [empty("back", "string"), "string s;\n@cout << s.back();"],
  [empty("front", "list"), "list<int> l;\n@cout << l.front();"],
  ["without returning a value", "work$(1);", "@int work$(int x) {\ncout << x;\n}"],
  ["without returning a value", "@auto sign = [](int x) -> int { if (x) return 1; };\nsign(zero);"],
  [COMPARISON, "vector<int> v = {2, 1, 2};\n@sort(v.begin(), v.end(), [](int a, int b) {\nreturn a <= b;\n});"],
  [
    COMPARISON,
    "vector<int> v(100);\niota(v.begin(), v.end(), 0);\nv[90] = 40;\n@sort(v.rbegin(), v.rend(), greater_equal<int>());",
  ],
  [
    COMPARISON,
    "Point$ p[] = {{1, 2}, {2, 1}};\n@sort(p, p + 2);",
    "struct Point$ { int x, y;\nbool operator<(const Point$ &o) const { return x < o.x || y < o.y; } };",
  ],
  [COMPARISON, "vector<int> v = {2, 1, 2};\n@stable_sort(v.begin(), v.end(), less_equal<int>());"],
  [unset("best"), "long long best;\n@best = min(best, 5LL);\ncout << best;"],
  [unset("n"), "int n;\n@vector<int> v(n);\ncin >> n;"],
  [unset("sum"), "int copy, unused;\ncopy = unused;\nint sum;\n@sum += 2;\ncout << sum;"],
  [
    "A value is read before it has been set",
    "vector<Counter$> v(2);\n@cout << v[1].count;",
    "struct Counter$ { int count; Counter$() {} };",
  ],
  [
    "Index 3 is outside a vector of 3 elements, so `at()` throws `std::out_of_range`",
    "vector<int> v(3);\n@cout << v.at(3);",
  ],
  ["The key is not in the map", "map<int, int> m;\n@cout << m.at(3);"],
  ["past the end of the string", 'string s = "abc";\n@cout << s.substr(5);'],
  ["`stoi` does not start with a number", '@cout << stoi("x");'],
  ["`stoi` is too large", '@cout << stoi("12345678901");'],
  ["`std::length_error` is thrown", "@vector<int> v(zero - 1);"],
  ["`std::bad_alloc` is thrown", "@vector<char> v(1LL << 50);"],
  ["An exception of type `int` is thrown and never caught.", "@throw 3;"],
  [
    "`std::runtime_error` is thrown and never caught: no path",
    'try { throw 1; } catch (int) {}\nvector<int> v(3);\n@throw runtime_error("no path");',
  ],
  ["`NoPath` is thrown", "@throw NoPath();", "struct NoPath {};"],
];

/** These end well, with a note. */
export const NOTES = [
  ["`100000 * 100000` does not fit in an `int`", "int n = 100000;\n@long long square = n * n;"],
  ["`9223372036854775807 + 1` does not fit in a `long long`", "long long far = 9223372036854775807;\n@far += one;"],
  ["3000000000 does not fit in an `int`, and becomes -1294967296", "long long sum = 3000000000;\n@int answer = sum;"],
  ["A number of 32 bits is shifted by 40 places", "@long long mask = 1 << (37 + three);"],
];
