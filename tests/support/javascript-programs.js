// JavaScript as students and contestants write it. `prints` is the whole output, and `ends` what a failed run must
// report. The full tier holds all of it against Node.js itself.
import { fails, lacks } from "./script-endings.js";

const malformed = (source, line, cause, params) => ({
  source,
  ends: { status: "compile-error", line, ...(cause && { cause, params }) },
});
const READER = 'const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });';

export const JAVASCRIPT_PROGRAMS = {
  readline: {
    input: "1 2\r\n3 4",
    source: `const lines = [];
require("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line))
  .on("close", () => { console.log("%d:", lines.length, lines.join("|"), 5n); process.exit(0); });`,
    prints: "2: 1 2|3 4 5n\n",
  },
  "readline over many pieces of input": {
    input: "æ 123456\n".repeat(30_000),
    source: `const readline = require("readline"), { once } = require("events");
(async () => { let length = 0; const reader = readline.createInterface(require("fs").createReadStream("/dev/stdin"));
  reader.on("line", (line) => { length += line.length; }); await once(reader, "close"); console.log(length); })();`,
    prints: "240000\n",
  },
  "readline's iterator by hand": {
    input: "2\n5\n6\n",
    source: `${READER} const lines = reader[Symbol.asyncIterator](), next = async () => Number((await lines.next()).value);
(async () => { for (let n = await next(); n--; ) console.log(await next()); reader.close(); })();`,
    prints: "5\n6\n",
  },
  questions: {
    input: "4\n5\n",
    source: `${READER}\nreader.question("Tall: ", (a) => reader.question("", (b) => { console.log(a * b); reader.close(); }));`,
    prints: "Tall: 20\n",
    notes: [{ cause: "prompt", params: { text: "Tall: " }, line: 2 }],
  },
  "stream events": {
    input: "a b\n",
    source: `let text = ""; process.stdin.resume(); process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => { text += chunk; });
process.stdin.on("end", () => setTimeout(() => process.stdout.write(text.toUpperCase())));
process.on("SIGINT", () => {}).on("exit", () => console.log("last"));`,
    prints: "A B\nlast\n",
  },
  "only the first piece of the input": {
    input: "x".repeat(100_000),
    source: 'process.stdin.once("data", (piece) => console.log(piece.length));',
    prints: "65536\n",
  },
  "the readable event": {
    input: "12\n",
    source: `const pieces = [];
process.stdin.on("readable", () => { for (let piece; (piece = process.stdin.read()) !== null; ) pieces.push(piece); });
process.stdin.on("end", () => console.log(Buffer.concat(pieces).toString("latin1").trim()));`,
    prints: "12\n",
  },
  "buffers and for await": {
    input: "7\n8\n",
    source: `#!/usr/bin/env node
async function main() { for await (const line of require("node:readline").createInterface({ input: process.stdin })) console.log(line * 2); }
const first = Buffer.alloc(2); require("fs").readSync(0, first, 0, 2, null); console.log(first[0], first.toString().trim());
if (require.main === module) main();`,
    prints: "55 7\n16\n",
  },
  "a buffer of the input's size, in and out": {
    input: "abc",
    source: `const fs = require("fs"), data = Buffer.allocUnsafe(fs.fstatSync(process.stdin.fd).size + 1);
fs.readSync(0, data); data.write("!", 3); fs.writeSync(1, data, 1, 3);`,
    prints: "bc!",
  },
  "files with callbacks and promises": {
    input: "hi",
    source: `const fs = require("fs"), path = require("path"), local = path.join(__dirname, "input.txt");
fs.readFile(fs.existsSync(local) ? local : 0, "utf8", async (error, text) => {
  fs.writeFileSync("note", text); console.log(error, await fs.promises.readFile("note", { encoding: "utf8" })); });`,
    prints: "null hi\n",
  },
  "a console of its own, and the input as a promise": {
    input: "æ",
    source: 'require("stream/consumers").text(process.stdin).then(new console.Console(process.stdout).log);',
    prints: "æ\n",
  },
  "a module": {
    module: true,
    input: "3\n",
    source: `import fs, { readFileSync as read,
  existsSync } from "fs";
import * as os from "node:os"; import { stdin } from "process"; import "path";
import { createRequire } from "module"; const require = createRequire(import.meta.url);
const { format } = await import("util");
export function main() { process.stdout.write(format("%s", read(stdin.fd, "utf8") * 2, fs.existsSync === existsSync) + os.EOL); }
export default main; main();`,
    prints: "6 true\n",
  },
  "clocks and asserts": {
    source: `const assert = require("assert"), { performance } = require("perf_hooks"), began = process.hrtime();
assert(true); assert.strictEqual(1, 1); assert.deepStrictEqual([{ a: 1 }], [{ a: 1 }]); assert.notEqual(1, 2);
console.error(process.hrtime(began), process.hrtime.bigint(), process.memoryUsage().heapUsed, process.uptime(), performance.now());
console.log(process.env.LOCAL, process.argv.length, process.stdin.isTTY, typeof process.version);`,
    prints: "undefined 2 undefined string\n",
  },
  "imports that an editor added": {
    source:
      'const { log } = require("console"), { exec } = require("child_process"), { Stream } = require("stream");\nlog(1);',
    prints: "1\n",
  },
  "an optional package": {
    source: 'try { require("no-such-package"); } catch ({ code }) { console.log(code); }',
    prints: "MODULE_NOT_FOUND\n",
  },
  "values as Node shows them": {
    source: 'console.log([1, "a", [2n]], new Map([[1, { b: -0 }]]), []); console.table([[1, 22]]);',
    prints: `[ 1, 'a', [ 2n ] ] Map(1) { 1 => { b: -0 } } []
┌─────────┬───┬────┐
│ (index) │ 0 │ 1  │
├─────────┼───┼────┤
│ 0       │ 1 │ 22 │
└─────────┴───┴────┘\n`,
  },
  "timers in their order": {
    source: `setTimeout(console.log, 400, "c"); setTimeout(console.log, 200, "b"); clearTimeout(setTimeout(console.log, 1, "no"));
let n = 0; const timer = setInterval(() => ++n === 2 && (clearInterval(timer), console.log("a")), 1);
process.nextTick(console.log, "first"); setInterval(() => {}, 50).unref();`,
    prints: "first\na\nb\nc\n",
  },
  "variables without let that a browser knows": {
    source: "location = [1, 2]; name = 5; origin = 3; close = 1; console.log(location[1] + name + origin + close);",
    prints: "11\n",
  },
  "an exit from inside a try": {
    source: "try { console.log(1); process.exit(); } catch { console.log(2); }",
    prints: "1\n",
  },
  "recursion that Node has room for": {
    source: "function sum(n) {\n  if (n === 0) return 0\n  return n + sum(n - 1)\n}\nconsole.log(sum(9000))",
    prints: "40504500\n",
  },
  "recursion that Node has room for, in a method that throws": {
    source: `class Walk { steps = 0
  down(n) { this.steps++; if (!n) throw "bottom"; this.down(n - 1) } }
const walk = new Walk(); try { walk.down(8000) } catch (where) { console.log(where, walk.steps) }`,
    prints: "bottom 8001\n",
  },
  "an endless recursion that is caught": {
    source: 'function f() { f(); }\ntry { f(); } catch { console.log("caught"); }',
    prints: "caught\n",
  },
  "a spread of 100,000": {
    source:
      "const a = Array.from({ length: 1e5 }, (_, i) => i), b = [];\nb.push(...a);\nconsole.log(Math.max(...a), Math.min.apply(null, b));",
    prints: "99999 0\n",
  },

  "a row that is not there": fails(
    "const g = [[1]];\nconsole.log('before');\ng[1][0];",
    3,
    "javascript-nothing",
    { value: "undefined" },
    { prints: "before\n" },
  ),
  "null in an async function": fails(
    "async function main() {\n  await 0; null.x;\n}\nmain();",
    2,
    "javascript-nothing",
    { value: "null" },
  ),
  "an error in a listener": fails(
    `${READER}\nreader.on("line", (line) =>\n  line.sort());`,
    3,
    "javascript-not-function",
    undefined,
    { input: "1\n" },
  ),
  "a misspelt name": fails("let sum = 0;\nsun + 1;", 2, "javascript-name", { name: "sun" }),
  "a misspelt call": fails('require("fs").readFilesync(0);', 1, "javascript-not-function"),
  "a misspelt log": fails("console.lg(1);", 1, "javascript-not-function"),
  "a web page's prompt": fails("prompt();", 1, "javascript-not-node", { name: "prompt" }),
  "a variable before its let": fails("n++;\nlet n;", 1, "javascript-too-early", { name: "n" }),
  "a changed constant": fails("const n = 1;\nn++;", 2, "javascript-constant"),
  "a BigInt plus a number": fails("1n + 1;", 1, "javascript-bigint"),
  "a BigInt divided by zero": fails("1n / 0n;", 1, "javascript-division"),
  "a loop over a number": fails("for (const i of 3);", 1, "javascript-not-iterable"),
  "an array of NaN elements": fails("new Array(Number('1 2'));", 1, "javascript-length"),
  "a spread of 200,000": fails("const a = Array(2e5).fill(1);\nMath.max(0, ...a);", 2, "javascript-arguments"),
  "a written number": fails("\nprocess.stdout.write(5);", 2, "javascript-needs-text", { type: "number" }),
  "a file": fails('require("fs").readFileSync("input.txt");', 1, "script-file", { name: "input.txt" }),
  "a failed assert": fails('const assert = require("assert");\nassert.equal(1, 2);', 2, "script-assert"),
  "a thrown text": fails('\nif (true) throw"stuck"', 2, "script-exception", { text: "'stuck'" }),
  "an exit code": fails("\nprocess.exit(3);", 2, "exit-code", { code: 3 }),
  "a module's missing let": fails('import "fs";\nn = 1;', 2, "javascript-name", { name: "n" }, { module: true }),
  "endless recursion": fails(
    "console.log(1);\nfunction f(n) { return n * f(n - 1); }\nf(3);",
    2,
    "javascript-endless",
    undefined,
    { prints: "1\n" },
  ),
  "endless recursion between methods": fails(
    "class A { a(n) { this.b(n) } b(n) { this.a(n + 1) } }\nnew A().a(0)",
    1,
    "javascript-endless",
  ),
  "a search that forgets where it has been": fails(
    "const near = [[1], [0]];\nconst visit = (u) => near[u].forEach((v) => visit(v));\nvisit(0);",
    2,
    "javascript-endless",
  ),

  "recursion a million deep": lacks("const f = (n) => n && 1 + f(n - 1); f(1e6);", 1, "javascript-deep"),
  "a deep search without semicolons": lacks(
    "const seen = []\nfunction visit(u) { seen[u] = true\n  if (u < 2e5 && !seen[u + 1]) { let v = u + 1\n    visit(v,) } }\nvisit(0)",
    undefined,
    "javascript-deep",
  ),
  "a deep search through forEach": lacks(
    "const f = (n) => (n ? [n - 1] : []).forEach((m) => f(m)); f(1e5);",
    1,
    "javascript-stack",
  ),
  "a deep search for each of several cases": lacks(
    "for (const depth of [1, 5e4]) {\n  const dive = ([n], { by } = { by: 1 }) => n < depth ? dive([n + by]) + 1 : 0;\n  if (dive([0]) !== depth) throw 0;\n}",
    2,
    "javascript-deep",
  ),
  "another process": lacks('\nrequire("child_process").execSync("true");', 2, "module", {
    name: "child_process.execSync",
  }),
  "a call that we lack": lacks('require("fs").readdirSync(".");', 1, "module", { name: "fs.readdirSync" }),
  "a worker for a larger stack": lacks('const { isMainThread } = require("worker_threads");', 1, "module"),
  "a package": lacks('const prompt = require("prompt-sync")();', 1, "javascript-package", { name: "prompt-sync" }),

  "a missing value": malformed("let x;\nlet y = ;\nx = 1;", 2),
  "one brace too many": malformed("function f() {\n  return 1;\n}\n}\nf();\nf();\n", 4, "javascript-extra-bracket", {
    bracket: "}",
  }),
  "a brace that would close our wrapper": malformed("1;\n});\n(function () {\n", 2, "javascript-extra-bracket", {
    bracket: "}",
  }),
  "one brace too few": malformed(
    "function f(n) {\n  if (n &&\n      n) {\n  }\n  while (n) {\n    n--;\n}\nf(1);",
    8,
    "javascript-open-bracket",
    { bracket: "{", opened: 5 },
  ),
  "a brace too few in a listener": malformed(
    'r.on("line", () => {\n  if (1) {\n    f();\n});\nf();',
    4,
    "javascript-open-bracket",
    { bracket: "{", opened: 2 },
  ),

  "an endless loop": { source: 'console.log("start"); for (;;);', prints: "start\n", ends: { status: "time-limit" } },
  "an endless timer": { source: "setInterval(() => {}, 9);", ends: { status: "time-limit" } },
  "endless output": {
    source: "for (;;) try { console.log('x'.repeat(999)); } catch { break; }",
    ends: { status: "output-limit" },
  },
  "an endless text": { source: "let text = 'x'; for (;;) text += text;", ends: { status: "memory-limit" } },
};
