// Looks for an input that a program fails on: among small ones, then among ever larger ones, and last in the test set.
import { withHints } from "./hints.js";
import { countLines, SMALL_BYTES, sizeOf } from "./inputs.js";
import { confirmed, shrink } from "./shrink.js";
import { checkingPlan, inputOf, testSet } from "./test-set.js";
import { judgeBatch, judgeInput } from "./verdict.js";

/** @import { Recipe } from "../../engine/types.js" */
/** @import { OptionalParts } from "../../tasks/types.js" */
/** @import { Failure } from "./shrink.js" */
/** @import { Trial } from "./types.js" */

/**
 * @typedef {Pick<OptionalParts, "generate" | "shapes" | "size">} Generator
 * @typedef {{ trial: Trial, budget: typeof BUDGET, tried: number }} Hunt
 * @typedef {Failure & { recipe?: Recipe }} Found
 */

/** `caseMs` is short because stopping an endless loop means waiting it out, and then starting the runtime again. */
export const BUDGET = { inputs: 3000, searchMs: 6000, growMs: 3000, shrinkMs: 3500, caseMs: 1000 };
/** Shrinking can get stuck on a long input when another failure would have gone further. */
const RETRY = { aboveLines: 6, failures: 8, ms: 1500 };
const BATCH = { most: 64, ms: 100 };

/**
 * The nth small input to try. Shapes take turns, and sizes range ever higher, up to a few times the usual.
 *
 * @param {Generator} generator
 * @param {number} n
 * @returns {Recipe}
 */
function recipeFor({ shapes, size }, n) {
  const round = Math.floor(n / shapes.length);
  const largest = Math.min(size.max, 3 * size.usual, size.min + 3 + Math.floor((round * size.usual) / 40));
  const scattered = (Math.imul(round, 0x9e3779b1) >>> 8) % (largest - size.min + 1);
  return { shape: shapes[n % shapes.length], size: size.min + scattered, seed: n + 1 };
}

/**
 * Yields the small generated inputs that fail.
 *
 * @param {Hunt} hunt
 * @param {Generator} generator
 * @param {{ deadline: number }} time
 */
async function* smallFailures(hunt, generator, time) {
  const { trial, budget } = hunt;
  for (let batch = 4; hunt.tried < budget.inputs && performance.now() < time.deadline; ) {
    trial.report?.({ phase: "searching", done: hunt.tried, total: budget.inputs });
    const started = performance.now();
    const length = Math.min(batch, budget.inputs - hunt.tried);
    const recipes = Array.from({ length }, (_, n) => recipeFor(generator, hunt.tried + n));
    const inputs = await Promise.all(recipes.map((recipe) => generator.generate(recipe, { signal: trial.signal })));
    const results = await judgeBatch(trial, inputs, budget.caseMs);
    hunt.tried += results.length;
    batch = performance.now() - started < BATCH.ms ? Math.min(BATCH.most, 2 * batch) : Math.ceil(batch / 2);
    const last = results.length - 1;
    if (results[last].verdict === "accepted") continue;
    const failure = await confirmed(trial, { input: inputs[last], result: results[last] });
    if (failure) yield { ...failure, recipe: recipes[last] };
  }
}

/**
 * @param {Hunt} hunt
 * @param {Generator} generator
 * @returns {Promise<Found | undefined>}
 */
async function smallestOfSmall(hunt, generator) {
  const { trial, budget } = hunt;
  const time = { deadline: performance.now() + budget.searchMs };
  /** @type {Found | undefined} */
  let found;
  let failures = 0;
  for await (const failure of smallFailures(hunt, generator, time)) {
    if (failure.result.verdict === "unsupported") return found ?? failure;
    if (!found) time.deadline = performance.now() + RETRY.ms;
    const deadline = found ? time.deadline : performance.now() + budget.shrinkMs;
    const shrunk = await shrink(trial, failure, { caseMs: budget.caseMs, deadline });
    if (!found || sizeOf(shrunk.input) < sizeOf(found.input)) found = { ...shrunk, recipe: failure.recipe };
    if (found.input instanceof Blob || countLines(found.input) <= RETRY.aboveLines || ++failures === RETRY.failures)
      break;
  }
  return found;
}

/**
 * Tries every shape at twice the size each time, for as long as the inputs are small enough to shrink.
 *
 * @param {Hunt} hunt
 * @param {Generator} generator
 * @returns {Promise<Found | undefined>}
 */
async function growingFailure(hunt, { generate, shapes, size: sizes }) {
  const { trial, budget } = hunt;
  const deadline = performance.now() + budget.growMs;
  for (let size = 4 * sizes.usual; size < sizes.max; size *= 2) {
    for (const shape of shapes) {
      trial.report?.({ phase: "growing", done: size });
      const recipe = { shape, size, seed: hunt.tried + 1 };
      const input = await generate(recipe, { signal: trial.signal });
      if (input.length > SMALL_BYTES || performance.now() > deadline) return undefined;
      const result = await judgeInput(trial, input);
      hunt.tried++;
      if (result.verdict !== "accepted") return { input, result, recipe };
    }
  }
  return undefined;
}

/**
 * The smallest test that fails. A test that is larger than one known to fail is not run.
 *
 * @param {Hunt} hunt
 * @param {Found} [known]
 */
async function smallestFailingTest(hunt, known) {
  const { trial } = hunt;
  const all = testSet(trial.task).flatMap((group) => group.cases);
  const distinct = new Map(all.map((testCase) => [testCase.key ?? testCase, testCase]));
  const cases = [...distinct.values()].sort((a, b) => (a.size ?? 0) - (b.size ?? 0));
  const isWorthChecking = checkingPlan();
  let smallest = known;
  for (const [done, testCase] of cases.entries()) {
    trial.report?.({ phase: "running", done, total: cases.length });
    if (smallest && (testCase.size ?? 0) >= sizeOf(smallest.input)) break;
    const input = await inputOf(testCase, trial.signal);
    if (smallest && sizeOf(input) >= sizeOf(smallest.input)) continue;
    const result = await judgeInput(trial, input, { check: isWorthChecking(input) });
    hunt.tried++;
    if (result.verdict !== "accepted") smallest = { input, result, recipe: testCase.recipe };
    // Each further time-out would cost the whole limit, and say the same.
    if (result.verdict === "time-limit") break;
  }
  return smallest;
}

/**
 * Finds nothing only if the program passes the whole test set too, and has no known failure.
 *
 * @param {Trial} trial
 * @param {{ known?: Found, budget?: Partial<typeof BUDGET> }} [options] `known` is a failure that was seen earlier
 * @returns {Promise<{ tried: number, found?: Found }>}
 */
export async function findBug(trial, { known, budget } = {}) {
  const hunt = { trial, budget: { ...BUDGET, ...budget }, tried: 0 };
  const { generate, shapes, size } = trial.task;
  const generator = generate && shapes && size && { generate, shapes, size };
  let found = generator && (await smallestOfSmall(hunt, generator));
  if (!found) {
    const larger = generator && ((await growingFailure(hunt, generator)) ?? known);
    found = larger ?? (await smallestFailingTest(hunt, known));
    if (known && found && sizeOf(known.input) < sizeOf(found.input)) found = known;
    // A program that is too slow or too greedy on a large input does not become clearer on a slightly smaller one.
    if (found && ["wrong-answer", "run-time-error"].includes(found.result.verdict)) {
      const { caseMs, shrinkMs } = hunt.budget;
      found = await shrink(trial, found, { caseMs, deadline: performance.now() + 2 * shrinkMs });
    }
  }
  return { tried: hunt.tried, found: found && { ...found, result: await withHints(trial, found.input, found.result) } };
}
