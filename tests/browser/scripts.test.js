// Python and JavaScript programs end as they do under python3 and node, and each failure is explained.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { JAVASCRIPT_PROGRAMS } from "../support/javascript-programs.js";
import { openJudge } from "../support/judge.js";
import { PYTHON_MEMORY, PYTHON_PROGRAMS } from "../support/python-programs.js";
import { checkProgram, sizedTo } from "../support/script-checks.js";

/** Each prints 1 unless something is left from the run before. */
const COUNTERS = [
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
    `runs = (globalThis.runs ?? 0) + ([].seen ?? 0) + Math.abs(-1) + require("fs").existsSync("note");
process.stdout.write(String(runs)); Array.prototype.seen = 5; Math.abs = () => 9; require("fs").writeFileSync("note", "");`,
  ],
  ["javascript", "(async () => { await 0; process.stdout.write('1'); process.exit(); })();"],
  ["javascript", "process.stdout.write(String(Math.seen ?? 1)); Math.seen = 2; Object.freeze(Math);"],
];

/** These take a second or more and have a quicker relative, so only the full tier runs them. */
const SLOW = [
  "recursion through max and a generator",
  "endless recursion under a raised limit",
  "an endless loop that catches everything",
  "one enormous power",
  "endless recursion between methods",
  "an endless recursion that is caught",
  "recursion a million deep",
];

let judge;
test.before(async () => {
  judge = await openJudge();
});
test.after(() => judge.close());

for (const [language, source] of COUNTERS)
  test(`nothing is left from one run of ${language} in the next`, async () => {
    const { output, errors } = await judge.call("run", { language, source, inputs: ["", "", ""] });
    assert.is(output, "111", errors);
  });

// The full tier measures the rest of the table against python3.
for (const name of [
  "zeros",
  "zeros that are soon freed",
  "ints",
  "floats",
  "strings",
  "tuples",
  "small dicts",
  "a bytearray",
])
  test(`Python's memory for ${name} is that of a 64-bit interpreter`, async () => {
    const run = (megabytes) =>
      judge.call("run", { language: "python", source: sizedTo(PYTHON_MEMORY[name], megabytes), megabytes: 32 });
    const [under, over] = [await run(32 * 0.8), await run(32 * 1.4)];
    assert.equal([under.status, over.status], ["finished", "memory-limit"], `${under.peakBytes} ${over.peakBytes}`);
    assert.ok(under.peakBytes > 32 * 0.65 * 2 ** 20, `${under.peakBytes} bytes`);
  });

test("a traceback shows the program's calls and none of ours", async () => {
  const { errors } = await judge.call("run", { language: "python", source: "def f():\n  return input()\nf()" });
  assert.equal(errors.match(/File .*/g), [
    'File "solution.py", line 3, in <module>',
    'File "solution.py", line 2, in f',
  ]);
  assert.match(errors, "return input()");
});

test("a package's validator gets its arguments, files and modules, and leaves the student's program loaded", async () => {
  const sources = {
    "main.py": "import sys, rules\nrules.judge(open(sys.argv[1]).read(), input(), sys.argv[2])",
    "rules.py": `def judge(right, given, folder):
    if right == given: exit(42)
    message = open(folder + "/judgemessage.txt", "w")
    message.write(f"{given} is not {right}")
    exit(43)`,
  };
  const run = (input) => judge.call("pythonTool", sources, { input, files: { ans: "7" }, args: ["ans", "feedback"] });
  const student = "still here\n";
  assert.equal(await run("8"), { exitCode: 43, feedback: { "judgemessage.txt": "8 is not 7" }, student });
  assert.equal(await run("7"), { exitCode: 42, feedback: {}, student });
  assert.equal(await run(""), { exitCode: null, feedback: {}, student });
});

test("JavaScript claims no figure for memory", async () => {
  const { status, peakBytes } = await judge.call("run", { language: "javascript", source: "new Array(1e6).fill(1);" });
  assert.equal([status, peakBytes], ["finished", undefined]);
});

for (const [language, programs] of Object.entries({ python: PYTHON_PROGRAMS, javascript: JAVASCRIPT_PROGRAMS }))
  for (const [name, program] of Object.entries(programs))
    if (!SLOW.includes(name)) test(`${language}: ${name}`, () => checkProgram(judge, language, program));

test.run();
