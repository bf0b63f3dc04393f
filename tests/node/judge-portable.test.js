// The rewriting that gives C and C++ a 64-bit long. tests/browser/judge-faithful.test.js runs the results.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { portable } from "../../web/judge/sandboxed/portable.js";

const REWRITTEN = [
  ["unsigned long int a = 1UL, b = 0xFl;", "unsigned long long int a = 1ULL, b = 0xFLL;"],
  ['printf("%5ld %zu %lf 9%%ld", n);', 'printf("%5lld %llu %lf 9%%ld", n);'],
  ["std::size_t n = LONG_MAX;", "std::uint64_t n = LLONG_MAX;"],
  ["#define int long", "#define int long long"],
  ["x = a / graph->next[f(u)].size();", "x = a /  __widened(graph->next[f(u)].size());"],
  ["if (x) return (a + b).length();", "if (x) return  __widened((a + b).length());"],
  ["(int)v[w.size()].size()", "(int) __widened(v[ __widened(w.size())].size())"],
  ["#define N 5\nmain() { main(); }", "#define N 5\nsigned main() { main(); }"],
];

const UNTOUCHED = [
  "long long a = 1LL; long double b = 2.0L; unsigned long long int c; long unsigned long d;",
  "// a long way\n/* long\n v.size() */ int longest;",
  'puts("long"); char quote = \'"\'; puts(R"x(long ")x"); int n = 1\'000;',
  "#define long long long",
  "#define int long long\nsigned main() {}",
  "int size() { return resize(); } int a[2] = {0, 1};",
];

test("widens what is 64 bits on a judge", () => {
  for (const [source, text] of REWRITTEN) assert.is(portable(source).wide, text);
});

test("leaves the rest as it is", () => {
  for (const text of UNTOUCHED) assert.equal(portable(text), { wide: text, narrow: text, needsWidth: false });
});

test("takes unfinished code, and keeps its lines", () => {
  for (const source of [".size()", ").size()\n].size()", '"open\nlong', "/* open\nlong", "main"])
    assert.is(portable(source).wide.split("\n").length, source.split("\n").length);
});

test.run();
