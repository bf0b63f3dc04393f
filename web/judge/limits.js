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

/** A laptop's speed changes with its heat, its battery and its other work. */
const TRUSTED_MS = 120_000;

/** @type {Map<string, { slowdown: number, at: number }>} */
const measured = new Map();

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
 * In milliseconds, rounded up to a tenth of a second.
 * @param {Language} language @param {number} seconds the contest's limit @param {Job} job
 * @param {boolean} [afresh] to measure again, and not use the last measurement
 */
export async function timeLimit(language, seconds, job, afresh = false) {
  const benchmark = language === "cpp" ? "c" : language; // one compiler, one machine
  let last = measured.get(benchmark);
  if (afresh || !last || Date.now() - last.at > TRUSTED_MS)
    last = { slowdown: await measureSlowdown(benchmark, job), at: Date.now() };
  measured.set(benchmark, last);
  return Math.ceil(seconds * BENCHMARKS[benchmark].margin * last.slowdown * 10) * 100;
}
