// How true the scaled time limit is: what a program is charged in the page, as a share of its native time.
// It goes by CPU time, which a busy machine barely changes.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openJudge } from "../support/judge.js";
import { commandFor, runNatively } from "../support/native-programs.js";
import { ROOT } from "../support/scratch.js";
import { fileWith, printHead, printRow } from "./timing.js";

const cpp = (body) =>
  `#include <bits/stdc++.h>\nusing namespace std;\nint main() { long long s = 0; ${body} cout << s; }`;
const THOUSAND_NUMBERS = Array.from({ length: 1000 }, (_, n) => `${(n * 7919) % 999_983}\n`).join("");
const benchmark = (extension) => readFileSync(join(ROOT, `web/judge/calibration/benchmark.${extension}`), "utf8");

/** By language: the benchmark, a program that does nothing, and then programs, with how many thousand numbers they read. */
const PROGRAMS = {
  cpp: {
    benchmark: [benchmark("c")],
    nothing: [cpp("")],
    "all pairs": [
      cpp("vector<int> v(16000); for (int &x : v) x = rand(); for (int a : v) for (int b : v) s += abs(a - b);"),
    ],
    remainders: [cpp("for (int i = 0; i < 50000000; i++) s = (s * 31 + i) % 1000000007;")],
    sort: [cpp("vector<int> v(2000000); for (int &x : v) x = rand(); sort(v.begin(), v.end()); s = v[9];")],
    map: [cpp("map<int, int> m; for (int i = 0; i < 600000; i++) s += m[rand() % 100000]++;")],
    table: [
      cpp(
        "vector t(5000, vector<int>(5000)); for (int i = 1; i < 5000; i++) for (int j = 1; j < 5000; j++) s += t[i][j] = max(t[i - 1][j], t[i][j - 1]) + (i ^ j) % 3;",
      ),
    ],
    scanf: [cpp('for (int x; scanf("%d", &x) == 1; ) s += x;'), 1000],
    cin: [cpp("ios::sync_with_stdio(false); for (int x; cin >> x; ) s += x;"), 1000],
  },
  python: {
    benchmark: [benchmark("py")],
    nothing: [""],
    "all pairs": ["v = list(range(0, 12000, 10))\nprint(sum(abs(a - b) for a in v for b in v))"],
    remainders: ["s = 0\nfor i in range(1500000):\n    s = (s * 31 + i) % 1000000007"],
    sort: ["v = sorted((i * 7919 % 9973, i) for i in range(200000))"],
    calls: ["def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nf(31)"],
    table: [
      "def f():\n    t = [0] * 1000\n    for i in range(2000):\n        for j in range(1, 1000):\n            if t[j - 1] + i > t[j]:\n                t[j] = i\nf()",
    ],
    input: ["print(sum(int(input()) for _ in range(200000)))", 200],
  },
};

function nativeMs(language, source, thousands) {
  const file = fileWith(language === "cpp" ? "program.cpp" : "program.py", source);
  if (language === "cpp") execFileSync("g++", ["-O2", "-std=gnu++20", file, "-o", `${file}.out`]);
  const command = language === "cpp" ? [`${file}.out`] : commandFor(file);
  const run = () =>
    runNatively(command, fileWith("input", THOUSAND_NUMBERS.repeat(thousands)), { seconds: 60, megabytes: 256 })
      .cpuSeconds;
  return 1000 * Math.min(...Array.from({ length: 5 }, run));
}

export async function againstLimits() {
  const judge = await openJudge();
  const session = await judge.page.context().browser().newBrowserCDPSession();
  const cpuMs = async () =>
    1000 * (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);

  /** The first call lets the browser optimise the code. A call's own costs cancel out between a short one and a long one. */
  async function pageMs(language, source, repeat, runs) {
    const times = [];
    for (const count of [runs, 2, 2 + runs]) {
      const before = await cpuMs();
      await judge.call("run", {
        language,
        source,
        inputs: Array(count).fill(THOUSAND_NUMBERS),
        repeat,
        megabytes: 256,
      });
      times.push((await cpuMs()) - before);
    }
    return (times[2] - times[1]) / runs;
  }

  printHead("Time charged", "program", "natively (ms)", "in the page (ms)", "charged, as a share of native");
  for (const [language, programs] of Object.entries(PROGRAMS)) {
    const times = {};
    for (const [name, [source, thousands = 0]] of Object.entries(programs)) {
      const runs = name === "benchmark" || name === "nothing" ? 30 : 4;
      times[name] = [nativeMs(language, source, thousands), await pageMs(language, source, thousands, runs)];
    }
    const net = (name) => times[name].map((ms, side) => ms - times.nothing[side]);
    const slowdown = (name) => net(name)[1] / net(name)[0];
    for (const name of Object.keys(programs).filter((other) => other !== "nothing"))
      printRow(`${language}: ${name}`, ...net(name), slowdown(name) / slowdown("benchmark"));
  }
  await judge.close();
}
