// Looks for a small input that a program fails on, and then makes it as small as it can be.
import { judgeInputs } from "./judge.js";

/** @import { Recipe } from "../engine/types.js" */
/** @import { BuiltInTask as Task } from "../tasks/types.js" */
/** @import { Judged, Trial } from "./judge.js" */

/**
 * @typedef {{ input: Uint8Array, result: Judged, minimal?: boolean }} Failure `minimal` if shrinking came to its end
 * @typedef {Trial & { budget: typeof BUDGET, tried: number, deadline: number }} Hunt
 */

/** `caseMs` is short because stopping an endless loop means waiting it out, and then starting the runtime again. */
const BUDGET = { inputs: 3000, searchMs: 8000, shrinkMs: 3500, caseMs: 1000 };
/** Shrinking can get stuck on a long input when another failure would have gone further. */
const RETRY = { aboveLines: 6, failures: 8, ms: 1500 };
const BATCH = { most: 64, ms: 100 };

/**
 * The nth input to try. Shapes take turns, and sizes range ever higher, up to a few times the usual.
 * @param {Task} task @param {number} n @returns {Recipe}
 */
function recipeFor({ shapes, size }, n) {
  const round = Math.floor(n / shapes.length);
  const largest = Math.min(size.max, 3 * size.usual, size.min + 3 + Math.floor((round * size.usual) / 40));
  const scattered = (Math.imul(round, 0x9e3779b1) >>> 8) % (largest - size.min + 1);
  return { shape: shapes[n % shapes.length], size: size.min + scattered, seed: n + 1 };
}

/** @param {Uint8Array} input */
const countLines = (input) => input.reduce((lines, byte) => lines + Number(byte === 10), 0);

/** @param {Hunt} hunt @param {Uint8Array[]} inputs */
async function firstFailure(hunt, inputs, limitMs = hunt.budget.caseMs) {
  const results = await judgeInputs(hunt, inputs, limitMs);
  const [tried, result] = [results.length, results[results.length - 1]];
  return { tried, failure: result.verdict === "accepted" ? undefined : { input: inputs[tried - 1], result } };
}

/** A run that was cut short counts only if it also fails with all its time. @param {Hunt} hunt @param {Failure} [failure] */
const confirmed = async (hunt, failure) =>
  failure?.result.verdict === "time-limit"
    ? (await firstFailure(hunt, [failure.input], hunt.limitMs)).failure
    : failure;

/**
 * Takes each smaller input that fails in the same way, until none does.
 * @param {Hunt} hunt @param {Failure} failure @param {number} deadline @returns {Promise<Failure>}
 */
async function shrink(hunt, failure, deadline) {
  const { task, job } = hunt;
  let smallest = failure;
  // After a success the list of changes is nearly the same, so go on from the same place, and round again at the end.
  for (let from = 0, changed = false; !smallest.minimal && performance.now() < deadline; ) {
    job.report({ phase: "shrinking", done: countLines(smallest.input) });
    const candidate = await task.shrink(smallest.input, from, job);
    if (!candidate) {
      [smallest, from, changed] = [{ ...smallest, minimal: !changed }, 0, false];
      continue;
    }
    const { failure: next } = await firstFailure(hunt, [candidate.input]);
    const better = next?.result.verdict === failure.result.verdict;
    if (better) [smallest, changed] = [next, true];
    from = better ? candidate.attempt : candidate.attempt + 1;
  }
  return smallest.input === failure.input || (await confirmed(hunt, smallest)) ? smallest : failure;
}

/** Yields the small generated inputs that fail. @param {Hunt} hunt */
async function* smallFailures(hunt) {
  const { task, job, budget } = hunt;
  for (let batch = 4; hunt.tried < budget.inputs && performance.now() < hunt.deadline; ) {
    job.report({ phase: "searching", done: hunt.tried, total: budget.inputs });
    const started = performance.now();
    const length = Math.min(batch, budget.inputs - hunt.tried);
    const recipes = Array.from({ length }, (_, n) => recipeFor(task, hunt.tried + n));
    const inputs = await Promise.all(recipes.map((recipe) => task.generate(recipe, job)));
    const { tried, failure } = await firstFailure(hunt, inputs);
    hunt.tried += tried;
    batch = performance.now() - started < BATCH.ms ? Math.min(BATCH.most, 2 * batch) : Math.ceil(batch / 2);
    const real = await confirmed(hunt, failure);
    if (real) yield real;
  }
}

/**
 * @param {Trial} trial
 * @param {Failure} [known] a failure to fall back on, for a bug that only larger inputs show
 */
export async function findBug(trial, known, budget = BUDGET) {
  const hunt = { ...trial, budget, tried: 0, deadline: performance.now() + budget.searchMs };
  /** @type {Failure | undefined} */
  let found;
  let failures = 0;
  for await (const failure of smallFailures(hunt)) {
    if (!found) hunt.deadline = performance.now() + RETRY.ms;
    const shrunk = await shrink(hunt, failure, found ? hunt.deadline : performance.now() + budget.shrinkMs);
    if (!found || shrunk.input.length < found.input.length) found = shrunk;
    if (countLines(found.input) <= RETRY.aboveLines || ++failures === RETRY.failures) break;
  }
  if (!found && known) found = await shrink(hunt, known, performance.now() + 2 * budget.shrinkMs);
  return { tried: hunt.tried, found };
}
