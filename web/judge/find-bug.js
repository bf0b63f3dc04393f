// Looks for a small input that a program fails on, and then makes it as small as it can be.
import { judgeInputs } from "./judge.js";

/** @import { Recipe, Task } from "../engine/types.js" */
/** @import { Judged, Trial } from "./judge.js" */

/** @typedef {{ input: Uint8Array, result: Judged }} Failure */

const SEARCH = { inputs: 3000, ms: 8000 };
const SHRINK_MS = 4000;
/** Shrinking can get stuck on a large input when another failure would have gone further. */
const RETRY = { lines: 6, failures: 8, ms: 1500 };
/** Stopping an endless loop means starting the runtime again, so small inputs get less time. */
const SMALL_INPUT_MS = 1000;
const BATCH = { most: 64, ms: 100 };

/**
 * The nth input to try. Shapes take turns, and sizes range ever higher, up to a few times the usual.
 * @param {Task} task @param {number} n @returns {Recipe}
 */
export function recipeFor({ shapes, size }, n) {
  const round = Math.floor(n / shapes.length);
  const largest = Math.min(size.max, 3 * size.usual, size.min + 3 + Math.floor(round / 4));
  return {
    shape: shapes[n % shapes.length],
    size: size.min + ((round * 7919) % (largest - size.min + 1)),
    seed: n + 1,
  };
}

/** @param {Uint8Array} input */
const countLines = (input) => input.reduce((lines, byte) => lines + Number(byte === 10), 0);

/** @param {Trial} trial @param {Uint8Array[]} inputs */
async function firstFailure(trial, inputs, limitMs = SMALL_INPUT_MS) {
  const results = await judgeInputs(trial, inputs, limitMs);
  const [tried, result] = [results.length, results[results.length - 1]];
  return { tried, failure: result.verdict === "accepted" ? undefined : { input: inputs[tried - 1], result } };
}

/** Whether a run that was cut short also fails with all its time. @param {Trial} trial @param {Failure} [failure] */
const confirmed = async (trial, failure) =>
  failure?.result.verdict === "time-limit"
    ? (await firstFailure(trial, [failure.input], trial.limitMs)).failure
    : failure;

/**
 * Takes each smaller input that fails in the same way, until none does.
 * @param {Trial} trial @param {Failure} failure @param {number} deadline
 */
async function shrink(trial, failure, deadline) {
  const { engine, task, job } = trial;
  let smallest = failure;
  // After a success the list of changes is nearly the same, so go on from the same place, and round again at the end.
  for (let from = 0, changed = false; performance.now() < deadline; ) {
    job.report({ phase: "shrinking", done: countLines(smallest.input) });
    const candidate = await engine.shrink(task.id, smallest.input, from, job);
    if (!candidate) {
      if (!changed) return { ...smallest, minimal: true };
      [from, changed] = [0, false];
      continue;
    }
    const { failure: next } = await firstFailure(trial, [candidate.input]);
    const better = next?.result.verdict === failure.result.verdict;
    if (better) [smallest, changed] = [next, true];
    from = better ? candidate.attempt : candidate.attempt + 1;
  }
  return { ...smallest, minimal: false };
}

/** Yields the small generated inputs that fail. @param {Trial} trial @param {{ tried: number, deadline: number }} search */
async function* smallFailures(trial, search) {
  const { engine, task, job } = trial;
  for (let batch = 4; search.tried < SEARCH.inputs && performance.now() < search.deadline; ) {
    job.report({ phase: "searching", done: search.tried, total: SEARCH.inputs });
    const started = performance.now();
    const length = Math.min(batch, SEARCH.inputs - search.tried);
    const recipes = Array.from({ length }, (_, n) => recipeFor(task, search.tried + n));
    const inputs = await Promise.all(recipes.map((recipe) => engine.generate(task.id, recipe, job)));
    const { tried, failure } = await firstFailure(trial, inputs);
    search.tried += tried;
    batch = performance.now() - started < BATCH.ms ? Math.min(BATCH.most, 2 * batch) : Math.ceil(batch / 2);
    const real = await confirmed(trial, failure);
    if (real) yield real;
  }
}

/**
 * @param {Trial} trial
 * @param {Failure} [known] a failure to fall back on, for a bug that only large inputs show
 * @returns {Promise<{ tried: number, found?: Failure & { minimal: boolean } }>} `minimal` unless time ran out first
 */
export async function findBug(trial, known) {
  const search = { tried: 0, deadline: performance.now() + SEARCH.ms };
  /** @type {(Failure & { minimal: boolean }) | undefined} */
  let found;
  let failures = 0;
  for await (const failure of smallFailures(trial, search)) {
    const shrunk = await shrink(trial, failure, found ? search.deadline : performance.now() + SHRINK_MS);
    if (!found) search.deadline = performance.now() + RETRY.ms;
    if (!found || shrunk.input.length < found.input.length) found = shrunk;
    if (!shrunk.minimal || countLines(found.input) <= RETRY.lines || ++failures === RETRY.failures) break;
  }
  if (!found && known) found = await shrink(trial, known, performance.now() + 2 * SHRINK_MS);
  return { tried: search.tried, found };
}
