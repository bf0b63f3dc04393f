// Time limits for this machine: the contest's, scaled by how much slower a fixed program runs here than on a judge.
import c from "text:./calibration/benchmark.c";
import javascript from "text:./calibration/benchmark.js";
import python from "text:./calibration/benchmark.py";
import { prepareProgram } from "./program.js";
import { JudgeError } from "./sandbox.js";

/** @import { Job, Language } from "./program.js" */

/**
 * `nativeMs` is the time under gcc -O2, CPython 3.11 and Node.js 20, without start-up, on a two-core cloud server.
 * There is a `margin` because one benchmark cannot stand for every program, and the contest's limits were set for C++.
 */
const BENCHMARKS = {
  c: { source: c, nativeMs: 55, margin: 2 },
  python: { source: python, nativeMs: 120, margin: 4 },
  javascript: { source: javascript, nativeMs: 120, margin: 2 },
};
const ROUNDS = 3;

/** @type {Map<string, number>} */
const slowdowns = new Map();

export const benchmarkInput = () =>
  new TextEncoder().encode(Array.from({ length: 200_000 }, (_, n) => `${(n * n * 7919) % 999_983}\n`).join(""));

/** @param {keyof typeof BENCHMARKS} language @param {Job} job */
async function measureSlowdown(language, job) {
  const { source, nativeMs } = BENCHMARKS[language];
  const program = await prepareProgram({ language, source, megabytes: 256 }, job);
  job.report({ phase: "calibrating" });
  const outcomes = await program.run(Array(ROUNDS).fill(benchmarkInput()), 30_000);
  if (outcomes.some(({ status }) => status !== "finished")) throw new JudgeError("crashed", outcomes.at(-1)?.errors);
  return Math.max(1, Math.min(...outcomes.map(({ ms }) => ms)) / nativeMs);
}

/**
 * In milliseconds, rounded up to a tenth of a second. Call it before preparing the student's program.
 * @param {Language} language @param {number} seconds the contest's limit @param {Job} job
 */
export async function timeLimit(language, seconds, job) {
  const benchmark = language === "cpp" ? "c" : language; // one compiler, one machine
  const slowdown = slowdowns.get(benchmark) ?? (await measureSlowdown(benchmark, job));
  slowdowns.set(benchmark, slowdown);
  return Math.ceil(seconds * BENCHMARKS[benchmark].margin * slowdown * 10) * 100;
}
