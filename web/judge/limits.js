// Time limits for this machine: the contest's, scaled by how much slower a fixed program runs here than on a judge.
import c from "text:./calibration/benchmark.c";
import javascript from "text:./calibration/benchmark.js";
import python from "text:./calibration/benchmark.py";
import { secondsFor, timeJury } from "./jury-limit.js";
import { prepareProgram } from "./program.js";
import { JudgeError } from "./sandbox.js";

/** @import { Job, Language } from "./program.js" */

/**
 * `nativeMs` is the time under gcc -O2, CPython 3.11 and Node.js 20, without start-up, on a two-core cloud server.
 * One benchmark cannot stand for every program, so a `margin` gives the student a little of the doubt. Python needs none,
 * as its benchmark loses more in the browser than most programs do.
 */
const BENCHMARKS = {
  c: { source: c, nativeMs: 28, margin: 1.1 },
  python: { source: python, nativeMs: 23, margin: 1 },
  javascript: { source: javascript, nativeMs: 42, margin: 1.1 },
};
const ROUNDS = 4;
/** A laptop's speed changes with its heat, its battery and its other work. */
const TRUSTED_MS = 120_000;

/** @param {Language} language */
const benchmarkFor = (language) => (language === "cpp" ? "c" : language);

/** @param {Language} language @param {Job} job */
async function measureSlowdown(language, job) {
  const { source, nativeMs } = BENCHMARKS[benchmarkFor(language)];
  const program = await prepareProgram({ language: benchmarkFor(language), source, megabytes: 256 }, job);
  job.report({ phase: "calibrating" });
  const outcomes = program.failure ? [] : await program.run(Array(ROUNDS).fill(new Uint8Array()), 30_000);
  const times = outcomes.filter(({ status }) => status === "finished").map(({ ms }) => ms);
  if (times.length === 0) throw new JudgeError("crashed", outcomes.at(-1)?.errors || program.log);
  return Math.min(...times) / nativeMs;
}

/**
 * The slowdown is kept between visits, so that only the very first verdict has to wait for it.
 *
 * @param {Language} language
 * @param {Job} job
 * @param {number} [mostAgeMs] how old a measurement may be
 */
export async function slowdownOf(language, job, mostAgeMs = Infinity) {
  const name = `slowdown-${benchmarkFor(language)}`;
  /** @type {{ slowdown: number, time: number } | null} */
  const last = job.settings.note(name);
  if (last && last.slowdown > 0 && Math.abs(Date.now() - last.time) < mostAgeMs) return last.slowdown;
  const slowdown = await measureSlowdown(language, job);
  job.settings.setNote(name, { slowdown, time: Date.now() });
  return slowdown;
}

/**
 * The parts of a trial that have to do with time.
 *
 * @param {import("../tasks/types.js").Task} task
 * @param {Language} language
 * @param {Job} job
 * @returns {Promise<Pick<import("./core/types.js").Trial, "limitMs" | "remeasure" | "slack" | "slowdown">>}
 */
export async function timeLimit(task, language, job) {
  const { margin } = BENCHMARKS[benchmarkFor(language)];
  const limitBy = (/** @type {number} */ slowdown) =>
    Math.ceil(secondsFor(task, language) * margin * slowdown * 100) * 10;
  const slowdown = await slowdownOf(language, job);
  return {
    slowdown,
    limitMs: limitBy(slowdown),
    async remeasure(missed) {
      // Timing the jury's programs takes long, so it waits until a run has missed the least limit that they can give.
      if (missed) await timeJury(task, language, job, (other) => slowdownOf(other, job, TRUSTED_MS));
      return limitBy(await slowdownOf(language, job, missed ? 0 : TRUSTED_MS));
    },
    // Browsers optimise WebAssembly only once it has proved hot, so a long loop's first run may take twice its time.
    slack: benchmarkFor(language) === "c" ? 2.25 : 1.25,
  };
}
