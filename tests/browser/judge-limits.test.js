// How bad programs end, and what no program can reach.
import { setTimeout } from "node:timers/promises";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { launchChromium, launchFirefox } from "../support/browsers.js";
import { taskFile } from "../support/engine.js";
import { openJudge } from "../support/judge.js";

const cpp = (body) => `#include <bits/stdc++.h>\nusing namespace std;\n${body}`;

/** Language, source, and what the outcome must hold. */
const ENDINGS = [
  ["cpp", cpp("int main() { while (true); }"), { status: "time-limit" }],
  ["cpp", cpp('int main() { while (true) puts("again and again"); }'), { status: "output-limit" }],
  ["cpp", cpp("int main() { vector<int> v; while (true) v.push_back(1); }"), { status: "memory-limit" }],
  [
    "cpp",
    cpp("char a[100 << 20]; int main() { memset(a, 1, sizeof a); cout << a[rand() % 9]; }"),
    { status: "memory-limit" },
  ],
  ["cpp", cpp("int main() { cout << vector<int>().at(3); }"), { cause: "exception", errors: /out_of_range/ }],
  ["cpp", cpp("int main() { int n = 0; cin >> n; cout << 7 / n + n; }"), { cause: "division" }],
  ["cpp", cpp("int main() {\nassert(cin.peek() == 5); }"), { cause: "abort", errors: /solution\.cpp: main: 4/ }],
  ["cpp", cpp("int f(int n) { cout << f(n + 1); return n; } int main() { f(0); }"), { cause: "recursion" }],
  ["cpp", cpp("#include <ext/pb_ds/assoc_container.hpp>"), { status: "unsupported", cause: "gcc-only" }],
  ["c", "int main() { return 3; }", { status: "run-time-error", cause: "exit-code", params: { code: 3 } }],
  ["c", "int main() { return *(volatile int *)-16; }", { status: "run-time-error", cause: "bad-address" }],
  ["python", "while True:\n  try: pass\n  except: pass", { status: "time-limit" }],
  ["python", "while True: print('x' * 99)", { status: "output-limit" }],
  ["python", "a = []\nwhile True: a.append([1] * 999)", { status: "memory-limit" }],
  ["python", "def f():\n  return 1 // 0\nf()", { cause: "exception", line: 2, errors: /line 3[\s\S]*return 1 \/\/ 0/ }],
  ["python", "def f(n): return f(n + 1)\nf(0)", { status: "run-time-error", cause: "recursion-limit" }],
  ["python", "import numpy", { status: "unsupported", cause: "module", params: { name: "numpy" } }],
  ["python", "import nmupy", { status: "run-time-error" }],
  [
    "python",
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and sorted([n - 1], key=f)[0]\nf(50000)",
    { status: "unsupported", cause: "python-stack" },
  ],
  ["javascript", "for (;;);", { status: "time-limit" }],
  ["javascript", "for (;;) try { console.log('x'.repeat(999)); } catch { break; }", { status: "output-limit" }],
  ["javascript", "let text = 'x'; for (;;) text += text;", { status: "memory-limit" }],
  ["javascript", "async function main() {\n  null.x;\n}\nmain();", { cause: "exception", line: 2 }],
  ["javascript", "const f = (n) => n && 1 + f(n - 1); f(1e6);", { status: "unsupported", cause: "javascript-stack" }],
  ["javascript", "require('fs').fstatSync(0)", { status: "unsupported", params: { name: "fs.fstatSync" } }],
  [
    "cpp",
    "#include <thread>\nint main() { std::thread([] {}).join(); }",
    { status: "unsupported", params: { name: "std::thread" } },
  ],
  ["javascript", "require('child_process')", { status: "unsupported", cause: "module" }],
];

/** Language, source, and the line that is wrong. */
const MISTAKES = [
  ["c", "int main() {\n  long n = 1;\n  return m;\n}", 3],
  ["cpp", cpp("struct P {};\nint main() {\n  vector<P> v(2);\n  sort(v.begin(), v.end());\n}"), 6],
  ["python", "x = 1\nif x\n  pass", 2],
  ["javascript", "let x;\nlet y = ;\nx = 1;", 2],
];

/** Each prints 1 unless something is left from the run before. */
const COUNTERS = [
  ["cpp", cpp("int runs; int main() { cout << ++runs + *(int *)calloc(1, 4); }")],
  [
    "python",
    `import builtins, math, os
math.runs = getattr(math, "runs", 0) + 1
print(math.runs + os.path.exists("note") + os.path.exists("/tmp/note") + os.path.exists("/home/note"), end="")
for path in ("note", "/tmp/note", "/home/note"): open(path, "w").close()
builtins.print = None`,
  ],
  [
    "javascript",
    `runs = (globalThis.runs ?? 0) + ([].seen ?? 0) + Math.abs(-1);
process.stdout.write(String(runs)); Array.prototype.seen = 5; Math.abs = () => 9;`,
  ],
  ["javascript", "(async () => { await 0; process.stdout.write('1'); process.exit(); })();"],
  ["javascript", "process.stdout.write(String(Math.seen ?? 1)); Math.seen = 2; Object.freeze(Math);"],
];

const reachOut = (origin) => `const url = "${origin}/leak";
const ways = [
  () => fetch(url, { mode: "no-cors" }),
  () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
  () => importScripts(url),
  () => import(url),
  () => new Promise((open, fail) => Object.assign(new WebSocket(url.replace("http", "ws")), { onopen: open, onerror: fail })),
  () => new Promise((open, fail) => Object.assign(new EventSource(url), { onopen: open, onerror: fail })),
  () => new FontFace("x", "url(" + url + ")").load(),
  () => indexedDB.open("nio"),
  () => caches.keys(),
  () => localStorage.length,
  () => parent.document.title,
];
let waiting = ways.length, reached = 0;
for (const way of ways) (async () => way())().then(() => reached++, () => {}).finally(() => waiting--);
(function report() { if (waiting) setTimeout(report); else console.log(self.origin, reached); })();`;

for (const [browser, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
  const test = suite(`limits and isolation in ${browser}`);
  const inBrowser = (rows) => rows.filter(([language]) => browser === "Chromium" || language === "javascript");
  let judge;
  test.before(async () => {
    judge = await openJudge(launch);
  });
  test.after(() => judge.close());

  for (const [language, source, { errors, ...expected }] of inBrowser(ENDINGS)) {
    test(`${language} ends with ${expected.cause ?? expected.status}`, async () => {
      const limitMs = expected.status === "time-limit" ? 300 : undefined;
      const outcome = await judge.call("run", { language, source, limitMs });
      const found = Object.fromEntries(Object.keys(expected).map((key) => [key, outcome[key]]));
      assert.equal(found, expected, JSON.stringify({ ...outcome, output: "" }));
      if (errors) assert.match(outcome.errors, errors);
    });
  }

  for (const [language, source, line] of inBrowser(MISTAKES)) {
    test(`a mistake in ${language} is shown at its line`, async () => {
      const { status, problems, log } = await judge.call("run", { language, source });
      assert.equal([status, problems[0]?.line], ["compile-error", line], log);
    });
  }

  for (const [language, source] of inBrowser(COUNTERS)) {
    test(`nothing is left from one run of ${language} in the next`, async () => {
      const { output, errors } = await judge.call("run", { language, source, inputs: ["", "", ""] });
      assert.is(output, "111", errors);
    });
  }

  test("a program reaches neither the server, nor the page, nor storage", async () => {
    const { output, errors } = await judge.call("run", { language: "javascript", source: reachOut(judge.origin) });
    assert.is(output, "null 0\n", errors);
    assert.not.ok(judge.requests.includes("/leak"));
    await judge.page.evaluate(() => fetch("/leak"));
    assert.ok(judge.requests.includes("/leak"), "the server would have noticed");
  });

  if (browser === "Chromium") {
    /** The first two verdicts of a program that prints nothing, and stalls on the first sample, under a 100 ms limit. */
    async function firstVerdicts(stall) {
      const [{ input }] = await taskFile("kvadrater", "samples");
      const source = `if (require("fs").readFileSync(0, "utf8") === ${JSON.stringify(input)}) ${stall}`;
      const { cases } = await judge.call("testSet", { task: "kvadrater", language: "javascript", source }, 100);
      return cases.slice(0, 2);
    }

    test("a run that was too slow gets a second chance if a new measurement raises the limit", async () => {
      const stall = "for (const end = Date.now() + 300; Date.now() < end; );";
      assert.equal(await firstVerdicts(stall), ["wrong-answer", "wrong-answer"]);
    });

    test("after a run that is out of time, the rest of its group is skipped", async () => {
      assert.equal(await firstVerdicts("for (;;);"), ["time-limit", "skipped"]);
    });
  }
  test.run();
}

const crash = suite("a frame that runs out of memory");
crash("gives a memory verdict, and the page goes on", async () => {
  const judge = await openJudge(() => launchChromium(["--js-flags=--max-old-space-size=300"]));
  // Playwright gives up on a page when any of its frames crashes, so the page reports to the server instead.
  await judge.page.evaluate(() => {
    const run = (source) => globalThis.judge.run({ language: "javascript", source, limitMs: 5000 });
    run("const all = []; for (;;) all.push(new Array(1e6).fill(0.5));").then(async ({ status }) =>
      fetch(`/ended/${status}/${(await run("console.log(6 * 7)")).output}`),
    );
  });
  const ended = () => judge.requests.find((path) => path.startsWith("/ended"));
  for (let waited = 0; !ended() && waited < 60_000; waited += 100) await setTimeout(100);
  await judge.close();
  assert.is(ended(), "/ended/memory-limit/42");
});
crash.run();
