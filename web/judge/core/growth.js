// Why a program is slow: its time on growing inputs, and the law that the times follow.
import { toInput } from "./inputs.js";

/** @import { Trial } from "./types.js" */

/**
 * `stopped` marks a run that was cut off, so that its time is only a lower bound.
 *
 * @typedef {{ size: number, ms: number, stopped?: boolean }} Timing
 */

/**
 * @typedef {{ kind: "power", exponent: number, largestMs: number }} PowerLaw time grows as size to the `exponent`
 * @typedef {{ kind: "fits", largestMs: number } | { kind: "explosive" | "hangs" | "noisy" } | PowerLaw} Law
 * @typedef {{ timings: Timing[], largest: number, limitMs: number, law: Law }} Growth
 */

const RUN_MS = { enough: 800, most: 3000 };
/** Shorter times are mostly start-up and the clock's noise. */
const CLEAR_MS = 8;
const FITTED = { least: 3, most: 5 };
/** How far a time may lie from the fitted curve, as a factor. */
const MOST_SCATTER = 1.35;
/** No polynomial that a student writes is steeper. */
const STEEPEST_POWER = 5;
const MOST_BISECTIONS = 4;

/**
 * The runs that are long enough to tell something, without the time that even the smallest input takes.
 *
 * @param {Timing[]} timings by size
 */
function clearTimings(timings) {
  const finished = timings.filter(({ stopped }) => !stopped);
  const startMs = Math.min(...finished.map(({ ms }) => ms));
  const clear = finished.filter(({ ms }) => ms - startMs >= Math.max(CLEAR_MS, startMs));
  return clear.slice(-FITTED.most).map(({ size, ms }) => ({ size, ms: ms - startMs }));
}

/**
 * The least-squares line through the logarithms of size and time.
 *
 * @param {Timing[]} timings
 */
function fitPower(timings) {
  const points = timings.map(({ size, ms }) => ({ x: Math.log(size), y: Math.log(ms) }));
  const mean = (/** @type {(point: { x: number, y: number }) => number} */ of) =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const exponent = mean(({ x, y }) => (x - meanX) * (y - meanY)) / mean(({ x }) => (x - meanX) ** 2);
  const logTime = (/** @type {number} */ x) => meanY + exponent * (x - meanX);
  const scatter = Math.exp(Math.max(...points.map(({ x, y }) => Math.abs(y - logTime(x)))));
  return { exponent, scatter, timeAt: (/** @type {number} */ size) => Math.exp(logTime(Math.log(size))) };
}

/**
 * @param {Timing[]} timings by size
 * @param {number} largest the size of the largest test
 * @param {number} limitMs
 * @returns {Law}
 */
export function lawOf(timings, largest, limitMs) {
  const last = timings[timings.length - 1];
  if (last.size >= largest && !last.stopped && last.ms <= limitMs) return { kind: "fits", largestMs: last.ms };
  const clear = clearTimings(timings);
  if (clear.length === 0 && last.stopped) return { kind: "hangs" };
  if (clear.length < 2) return { kind: "noisy" };
  const { exponent, scatter, timeAt } = fitPower(clear);
  const rises = clear.every(({ ms }, index) => index === 0 || ms > clear[index - 1].ms);
  if (rises && exponent > STEEPEST_POWER) return { kind: "explosive" };
  // A law that has a stopped run finishing in good time is not the whole story.
  const isContradicted = timings.some(({ size, ms, stopped }) => stopped && timeAt(size) < ms / 2);
  if (clear.length < FITTED.least || !rises || scatter > MOST_SCATTER || isContradicted) return { kind: "noisy" };
  return { kind: "power", exponent, largestMs: timeAt(largest) };
}

/**
 * The better of two runs, as noise only ever adds time. A crash gives no timing.
 *
 * @param {Trial} trial
 * @param {string} shape
 * @param {number} size
 * @returns {Promise<Timing | undefined>}
 */
async function timeAt({ task, program, signal, report }, shape, size) {
  report?.({ phase: "measuring", done: size });
  const generate = task.generateFile ?? task.generate;
  const input = await toInput((await generate?.({ shape, size, seed: 1 }, { signal })) ?? "");
  const outcomes = await program.run([input, input], RUN_MS.most);
  const times = outcomes.filter(({ status }) => status === "finished").map(({ ms }) => ms);
  if (times.length > 0) return { size, ms: Math.min(...times) };
  return outcomes[0].status === "time-limit" ? { size, ms: RUN_MS.most, stopped: true } : undefined;
}

/**
 * Times the program on one shape of input, from the smallest size until a run is long. The task needs a generator.
 *
 * @param {Trial} trial
 * @param {string} shape
 * @returns {Promise<Growth>}
 */
export async function measureGrowth(trial, shape) {
  const { groups, size: sizes } = trial.task;
  const recipes = groups.flatMap(({ cases }) => cases.flatMap(({ recipe }) => recipe ?? []));
  const largest = Math.max(...recipes.map(({ size }) => size));
  /** @type {Timing[]} */
  const timings = [];
  const hasEnough = () => clearTimings(timings).length > FITTED.least;

  for (let size = Math.max(1, sizes?.min ?? 1); ; ) {
    const timing = await timeAt(trial, shape, size);
    if (timing) timings.push(timing);
    if (timing?.stopped || size === largest || (timing && timing.ms > RUN_MS.enough && hasEnough())) break;
    size = Math.min(largest, Math.ceil(size * (timing && timing.ms > CLEAR_MS ? Math.SQRT2 : 2)));
  }
  // After a leap straight to a stopped run, the sizes in between have the answer.
  for (let step = 0; step < MOST_BISECTIONS && !hasEnough(); step++) {
    const index = timings.findIndex(({ stopped }) => stopped);
    const size = index > 0 ? Math.floor((timings[index - 1].size + timings[index].size) / 2) : 0;
    const timing = size > timings[index - 1]?.size && (await timeAt(trial, shape, size));
    if (!timing) break;
    timings.splice(index, 0, timing);
  }
  const law = timings.length > 0 ? lawOf(timings, largest, trial.limitMs) : /** @type {Law} */ ({ kind: "noisy" });
  return { timings, largest, limitMs: trial.limitMs, law };
}
