// Runs the linters and each uvu suite as processes of their own, and adds up the results. Started by run.sh.
// Its arguments are tiers (--quick, --slow) or parts of the suites' paths.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";

const MOST_SECONDS = Number(process.env.SUITE_SECONDS ?? 2400);
/** One more than the cores, as a browser suite spends some of its time waiting. */
const AT_ONCE = Math.min(4, availableParallelism() + 1);
const LINT = "tests/lint.sh";

const running = new Set();

/** Each suite leads a process group, so that its browsers and servers end with it. */
function endGroup(child) {
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // All of them have ended already.
  }
}

/** Started by itself, a file would begin its tests at the first top-level await, and lose some of those after it. */
const throughUvu = (path) => ["node_modules/uvu/bin.js", dirname(path), `^${basename(path)}$`];

async function run(path) {
  const child = spawn(path === LINT ? "bash" : process.execPath, path === LINT ? [path] : throughUvu(path), {
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  running.add(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  const timer = setTimeout(() => {
    output += `\nStopped, as it had not ended after ${MOST_SECONDS} s.\n`;
    endGroup(child);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  }, MOST_SECONDS * 1000);
  child.on("exit", () => endGroup(child));
  const [status] = await once(child, "close");
  clearTimeout(timer);
  running.delete(child);
  return { ended: status === 0, output: stripVTControlCharacters(output) };
}

/** The exit status alone will not do: uvu exits with 0 when a `before` hook throws, or when no test is run. */
function tally({ ended, output }) {
  const summary = [...output.matchAll(/Total: +(\d+)\s+Passed: +(\d+)\s+Skipped: +(\d+)/g)].at(-1);
  const [total, passed, skipped] = summary?.slice(1).map(Number) ?? [0, 0, 0];
  return { passed, failed: Math.max(total - passed, ended && total + skipped > 0 ? 0 : 1), skipped };
}

const inWords = ({ passed, failed, skipped }) => `${passed} passed, ${failed} failed, ${skipped} skipped`;

const wanted = process.argv.slice(2);
const tierOf = (path) => (path === LINT || path.startsWith("tests/full/") ? "--slow" : "--quick");
const suites = readdirSync("tests", { recursive: true })
  .filter((path) => path.endsWith(".test.js"))
  .map((path) => `tests/${path}`)
  .sort();
const queue = [LINT, ...suites].filter((path) => wanted.some((part) => part === tierOf(path) || path.includes(part)));
const sum = { passed: 0, failed: 0, skipped: 0 };

async function workThroughQueue() {
  for (let path = queue.shift(); path; path = queue.shift()) {
    const started = Date.now();
    const result = await run(path);
    const counts = path === LINT ? { passed: +result.ended, failed: +!result.ended, skipped: 0 } : tally(result);
    for (const key in sum) sum[key] += counts[key];
    const seconds = ((Date.now() - started) / 1000).toFixed(1);
    console.log(`${counts.failed ? "FAIL" : "ok  "} ${path} (${counts.passed} tests, ${seconds} s)`);
    if (counts.skipped) console.log(`     ${counts.skipped} skipped`);
    if (counts.failed) console.log(`\n----- ${path} -----\n${result.output}`);
  }
}

for (const signal of ["SIGINT", "SIGTERM"])
  process.on(signal, () => {
    for (const child of running) endGroup(child);
    process.exit(1);
  });

await Promise.all(Array.from({ length: AT_ONCE }, workThroughQueue));
console.log(inWords(sum));
process.exitCode = sum.failed > 0 || sum.passed === 0 ? 1 : 0;
