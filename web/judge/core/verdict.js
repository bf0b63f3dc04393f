// Gives the verdict on one input, or on a batch of small ones.
import { withHints } from "./hints.js";
import { isInputError } from "./inputs.js";

/** @import { Outcome } from "../sandboxed/outcome.js" */
/** @import { Input, Judged, Trial } from "./types.js" */

/** A limit that rises this much shows that the machine has become busier. */
const MUCH_LONGER = 1.25;
/** A run that takes less than this share of the limit passes whatever the machine's speed turns out to be. */
const SAFE_SHARE = 1 / 3;
/** A checked run is 10 to 40 times slower, so it may be cut short. A fault that makes a program hang comes early. */
const CHECKED_SECONDS = { usual: 3, afterTimeOut: 1 };

/**
 * @param {Trial} trial
 * @param {Input} input
 * @param {Outcome} outcome
 * @returns {Promise<Judged>}
 */
async function judgeOutcome({ task, program, signal }, input, { status, ...outcome }) {
  /** @type {Judged["fault"] | null} */
  let fault = null;
  try {
    if (status === "finished") fault = await task.check(input, outcome.output, { signal });
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { ...outcome, verdict: "unsupported", unanswered: /** @type {Judged["unanswered"]} */ (error) };
  }
  if (status === "finished" && !fault) return { ...outcome, verdict: "accepted", notes: [] };
  const notes = [...(outcome.notes ?? []), ...(program.notes ?? [])];
  return { ...outcome, notes, verdict: status === "finished" ? "wrong-answer" : status, fault: fault ?? undefined };
}

/**
 * The checked build needs more stack, so its crashes count only where the optimised build failed in the same way. That
 * one may have turned an endless recursion into a loop.
 *
 * @param {Judged} result
 * @param {string | undefined} checkedCause
 */
function failedAlike({ verdict, cause }, checkedCause) {
  if (checkedCause === "recursion") return cause === "recursion";
  if (checkedCause === "endless-recursion") return cause === "recursion" || verdict.endsWith("-limit");
  return verdict === "run-time-error";
}

/**
 * Adds what a checked run found. The time and the memory stay those of the optimised build.
 *
 * @param {Judged} result
 * @param {Outcome} checked
 * @returns {Judged}
 */
function withFindings(result, { status, cause, params, line, undefinedBehaviour, output, errors, notes = [] }) {
  const isFault = undefinedBehaviour || (line !== undefined && failedAlike(result, cause));
  if (status === "run-time-error" && isFault)
    return {
      ...result,
      verdict: status,
      fault: undefined,
      unanswered: undefined,
      cause,
      params,
      line,
      undefinedBehaviour,
      output,
      errors,
      notes,
    };
  return result.verdict === "accepted" ? result : { ...result, notes: [...notes, ...(result.notes ?? [])] };
}

/**
 * Judges small inputs in order, with checks, up to and including the first that is not accepted.
 *
 * @param {Trial} trial
 * @param {Input[]} inputs
 * @param {number} limitMs for each
 */
export async function judgeBatch(trial, inputs, limitMs) {
  const { run, runChecked } = trial.program;
  /** @type {Judged[]} */
  const results = [];
  while (results.length < inputs.length) {
    const waiting = inputs.slice(results.length);
    const outcomes = await run(waiting, limitMs);
    // Where the checked run stops early, the inputs after that point go round again.
    const checked = await runChecked?.(waiting.slice(0, outcomes.length), limitMs);
    for (const [index, outcome] of outcomes.slice(0, checked?.length).entries()) {
      const plain = await judgeOutcome(trial, waiting[index], outcome);
      const result = checked ? withFindings(plain, checked[index]) : plain;
      results.push(result);
      if (result.verdict !== "accepted") return results;
    }
  }
  return results;
}

/**
 * Runs with the full time limit. Where the verdict may depend on the machine's speed, that is measured again, and a
 * run gets a second chance if it only just missed the limit, or if the machine has become much busier.
 *
 * @param {Trial} trial
 * @param {Input} input
 * @returns {Promise<Outcome>}
 */
async function timedRun(trial, input) {
  const { program, remeasure, limitMs: oldLimitMs } = trial;
  if (!remeasure) return (await program.run([input], oldLimitMs))[0];
  const run = async () => (await program.run([input], (trial.slack ?? 1) * trial.limitMs))[0];
  const isLate = (/** @type {Outcome} */ { status, ms }) => status === "finished" && ms > trial.limitMs;

  let outcome = await run();
  const stopped = outcome.status === "time-limit";
  if (stopped || outcome.ms > SAFE_SHARE * oldLimitMs) trial.limitMs = await remeasure(stopped || isLate(outcome));
  if (stopped ? trial.limitMs > MUCH_LONGER * oldLimitMs : isLate(outcome)) outcome = await run();
  // A program that had to be stopped once gets no more of the doubt, which saves much waiting.
  if (outcome.status === "time-limit") trial.slack = 1;
  return isLate(outcome) ? { ...outcome, status: "time-limit" } : outcome;
}

/**
 * Judges one input with the full time limit. A run that fails is always repeated with checks.
 *
 * @param {Trial} trial
 * @param {Input} input
 * @param {{ check?: boolean, onUnchecked?: (result: Judged) => unknown }} [options] `check` false spares a run that
 *   passes, and `onUnchecked` hears of the result before the checks, which may take a while to compile.
 * @returns {Promise<Judged>}
 */
export async function judgeInput(trial, input, { check = true, onUnchecked } = {}) {
  let result = await judgeOutcome(trial, input, await timedRun(trial, input));
  const { runChecked } = trial.program;
  const wantsChecks = result.verdict === "accepted" ? check : result.verdict !== "unsupported" || result.unanswered;
  if (runChecked && wantsChecks) {
    await onUnchecked?.(result);
    const seconds = result.verdict === "time-limit" ? CHECKED_SECONDS.afterTimeOut : CHECKED_SECONDS.usual;
    const [checked] = await runChecked([input], 1000 * seconds * (trial.slowdown ?? 1));
    result = withFindings(result, checked);
  }
  return withHints(trial, input, result);
}
