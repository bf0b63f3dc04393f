// C and C++ in Chromium: what programs print, how they end, and how much memory they are found to use.
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { cpp, HABITS } from "../support/c-habits.js";
import { MEMORY_USERS } from "../support/c-memory.js";
import { openJudge } from "../support/judge.js";

const c = (body) => `#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n${body}`;
const crash = (cause, more) => ({ status: "run-time-error", cause, ...more });
const unsupported = (cause, more) => ({ status: "unsupported", cause, ...more });

/** A name, the language, the source, and what the outcome must hold. */
const ENDINGS = [
  ["an endless loop", "c", c('int main() { printf("start"); for (;;); }'), { status: "time-limit", output: "start" }],
  ["endless output", "c", c('int main() { for (;;) puts("again and again"); }'), { status: "output-limit" }],
  ["endless growth", "cpp", cpp("int main() { vector<int> v; for (;;) v.push_back(1); }"), { status: "memory-limit" }],
  [
    "endless recursion",
    "c",
    c('int f(int n) { printf("%d", f(n + 1)); return n; } int main() { f(0); }'),
    crash("recursion"),
  ],
  [
    "an exception",
    "cpp",
    cpp('int main() { cout << "before"; cout << vector<int>().at(3); }'),
    crash("exception", { params: { name: "std::out_of_range" }, output: "before" }),
  ],
  [
    "a division by zero after much output",
    "c",
    c('int main() { int n = 0; scanf("%d", &n); for (int i = 0; i < 999; i++) putchar(65); return 7 / n + n; }'),
    crash("division", { output: "A".repeat(999) }),
  ],
  ["an assert", "c", c("int main() { assert(getchar() == 5); }"), crash("abort", { errors: /solution\.c: main: 4/ })],
  ["an exit code", "c", "int main() { return 3; }", crash("exit-code", { params: { code: 3 } })],
  ["a wild pointer", "c", "int main() { return *(volatile int *)-16; }", crash("bad-address")],
  ["a write through null", "c", "int *p; int main() { p[1] = 5; }", crash("bad-address")],
  [
    "freopen",
    "c",
    c(
      'int main() { freopen("in.txt", "r", stdin); int read = getchar(); freopen("out.txt", "w", stdout); puts("1"); return read != EOF; }',
    ),
    {
      status: "finished",
      output: "",
      notes: [
        { cause: "missing-file", params: { name: "in.txt" }, line: 4 },
        { cause: "output-file", params: { name: "out.txt" }, line: 4 },
      ],
    },
  ],
  [
    "freopen before an endless loop",
    "c",
    c('int main() { freopen("in.txt", "r", stdin); while (getchar() != 10); }'),
    { status: "time-limit", notes: [{ cause: "missing-file", params: { name: "in.txt" }, line: 4 }] },
  ],
  ["a thread", "cpp", "#include <thread>\nint main() { std::thread([] {}).join(); }", unsupported("system-call")],
  ["a rope", "cpp", cpp("#include <ext/rope>"), unsupported("gcc-only", { params: { name: "ext/rope" }, line: 3 })],
  ["x86 instructions", "cpp", "#include <immintrin.h>\n__m256i sum;", unsupported("gcc-only", { line: 2 })],
  ["more of pb_ds", "cpp", "#include <bits/extc++.h>\n__gnu_pbds::list_update<int, int> l;", unsupported("pb-ds")],
  ["sqrt in a constant", "cpp", cpp("const int N = sqrt(99);\nint a[N];"), unsupported("constant-math", { line: 4 })],
  ["a variable array's values", "c", "int f(int n) { int a[n] = {-1}; }", unsupported("array-initialiser")],
  ["a nested function", "c", "int main() { int f() { return 0; } }", unsupported("nested-function")],
  ["a missing brace", "c", "int f() {\nint main() { return 0; }", { status: "compile-error" }],
  ["no main", "c", "int f() { return 0; }", { status: "compile-error" }],
];

/** A name, the language, the source, and the line that is wrong. GCC refuses them too. */
const MISTAKES = [
  ["an unknown name", "c", "int main() {\n  long n = 1;\n  return m;\n}", 3],
  ["no operator<", "cpp", cpp("struct P {};\nint main() {\n  vector<P> v(2);\n  sort(v.begin(), v.end());\n}"), 6],
  ["int64_t beside long long", "cpp", cpp("int main() { int64_t a = 1;\nreturn max(a, 0LL); }"), 4],
  ["y1 beside <cmath>", "cpp", "#include <cmath>\nint y1;\nint main() {}", 2],
];

const test = suite("C and C++");
let judge;
test.before(async () => {
  judge = await openJudge();
});
test.after(() => judge.close());

for (const [name, habit] of Object.entries(HABITS)) {
  test(name, async () => {
    const { status, output, ...rest } = await judge.call("run", {
      ...habit,
      megabytes: 256,
      inputs: [habit.input ?? ""],
    });
    assert.equal({ status, output }, { status: "finished", output: habit.prints }, JSON.stringify(rest));
  });
}

for (const [name, language, source, { errors, ...expected }] of ENDINGS) {
  test(`${name} ends with ${expected.cause ?? expected.status}`, async () => {
    const limitMs = expected.status === "time-limit" ? 1000 : undefined;
    const outcome = await judge.call("run", { language, source, limitMs });
    const found = Object.fromEntries(Object.keys(expected).map((key) => [key, outcome[key]]));
    assert.equal(found, expected, JSON.stringify({ ...outcome, output: outcome.output?.slice(0, 99) }));
    if (errors) assert.match(outcome.errors, errors);
  });
}

for (const [name, language, source, line] of MISTAKES) {
  test(`${name} is a compile error at its line`, async () => {
    const { status, problems, log } = await judge.call("run", { language, source });
    assert.equal([status, problems[0]?.line], ["compile-error", line], log);
  });
}

for (const [name, program] of Object.entries(MEMORY_USERS)) {
  test(`${name}: 20% under the limit passes, and 40% over fails`, async () => {
    const run = (megabytes) => judge.call("run", { ...program, megabytes: 50, inputs: [`${megabytes} 0`] });
    const { status, peakBytes } = await run(40);
    assert.is(status, "finished");
    assert.ok(peakBytes > 32 * 2 ** 20, `the peak is only ${peakBytes}`);
    const over = await run(70);
    assert.is(over.cause ?? over.status, name.includes("recursion") ? "recursion" : "memory-limit");
  });
}

test("a package's validator has its headers, sources, arguments and files, and leaves feedback", async () => {
  const sources = {
    "sum.h": "int sum(int a, int b);",
    "sum.cpp": '#include "sum.h"\nint sum(int a, int b) { return a + b; }',
    "check.cc": cpp(`#include <sys/stat.h>\n#include "sum.h"
int main(int count, char **args) { struct stat folder; int a, b, given; ifstream(args[1]) >> a >> b; cin >> given;
  if (stat(args[2], &folder) || !S_ISDIR(folder.st_mode) || ifstream("absent")) return 1;
  string path = args[2] + string("/judgemessage.txt"); ofstream(path) << "not " << given; ofstream(path, ios::app) << args[3];
  cout << count; return sum(a, b) == given ? 42 : 43; }`),
  };
  const job = { input: "6", files: { "test.in": "2 3" }, args: ["test.in", "feedback/", " æ"] };
  assert.equal(await judge.call("clangTool", { language: "cpp", main: "check.cc", sources }, job), {
    exitCode: 43,
    feedback: { "judgemessage.txt": "not 6 æ" },
    output: "4",
  });
});

test("the checked build names the line and the values of an index outside a vector", async () => {
  const source = "#include <bits/stdc++.h>\nint main() {\n  std::vector<int> v(3);\n  return v[v.size()];\n}";
  const [{ status, line, params }] = await judge.call("check", { language: "cpp", source, inputs: [""] });
  assert.equal([status, line, `${params.index}`, `${params.size}`], ["run-time-error", 4, "3", "3"]);
});

test("nothing is left from one run in the next", async () => {
  const source = c('int runs; int main() { printf("%d", ++runs + ++*(int *)calloc(1, 4)); }');
  assert.is((await judge.call("run", { language: "c", source, inputs: ["", "", ""] })).output, "222");
});

test("the compiler is under 21 MB, and a second visit downloads and precompiles nothing", async () => {
  const sizes = await judge.page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name, encodedBodySize }) => (name.includes("/runtimes/") ? encodedBodySize : [])),
  );
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  assert.ok(bytes > 1e7 && bytes < 21e6, `it has ${bytes} bytes`);

  await judge.page.reload();
  judge.requests.length = 0;
  await judge.page.evaluate(() => {
    const send = MessagePort.prototype.postMessage;
    globalThis.methods = [];
    MessagePort.prototype.postMessage = function (message) {
      globalThis.methods.push(message?.method);
      send.call(this, message);
    };
  });
  assert.is((await judge.call("run", { language: "cpp", source: cpp("int main() { cout << 7; }") })).output, "7");
  assert.equal(
    judge.requests.filter((path) => path !== "/runtimes/index.js"),
    [],
  );
  assert.equal(
    (await judge.page.evaluate(() => globalThis.methods)).filter((name) => /Header/.test(name)),
    ["useHeader"],
  );
});

test.run();
