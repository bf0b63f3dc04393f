// Makes an input that a program fails on as small as it can be.
import { countLines } from "./inputs.js";
import { judgeBatch, judgeInput } from "./verdict.js";

/** @import { Input, Judged, Trial } from "./types.js" */

/**
 * `minimal` is true if shrinking came to its end, false if it ran out of time, and left out if it was not tried.
 *
 * @typedef {{ input: Input, result: Judged, minimal?: boolean }} Failure
 */

/** Larger inputs take too long to shrink. */
const MOST_BYTES = 200_000;

/**
 * A run that was cut short counts only if it also fails with all its time.
 *
 * @param {Trial} trial
 * @param {Failure} failure
 * @returns {Promise<Failure | undefined>}
 */
export async function confirmed(trial, failure) {
  if (failure.result.verdict !== "time-limit") return failure;
  const result = await judgeInput(trial, failure.input);
  return result.verdict === "accepted" ? undefined : { ...failure, result };
}

/**
 * Takes each smaller input that fails in the same way, until none does or the time is up.
 *
 * @param {Trial} trial
 * @param {Failure} failure
 * @param {{ caseMs: number, deadline: number }} time
 * @returns {Promise<Failure>}
 */
export async function shrink(trial, failure, { caseMs, deadline }) {
  const { task, signal } = trial;
  let { input, result } = failure;
  if (!task.shrink || input instanceof Blob || input.length > MOST_BYTES) return failure;
  let minimal = false;
  // After a success the list of changes is nearly the same, so go on from the same place, and round again at the end.
  for (let from = 0, changed = false; !minimal && performance.now() < deadline; ) {
    trial.report?.({ phase: "shrinking", done: countLines(input) });
    /** @type {Awaited<ReturnType<typeof task.shrink>>} */
    const candidate = await task.shrink(input, from, { signal });
    if (!candidate) {
      [minimal, from, changed] = [!changed, 0, false];
      continue;
    }
    const [next] = await judgeBatch(trial, [candidate.input], caseMs);
    const stillFails = next.verdict === result.verdict;
    if (stillFails) [input, result, changed] = [candidate.input, next, true];
    from = stillFails ? candidate.attempt : candidate.attempt + 1;
  }
  if (input === failure.input) return { ...failure, minimal };
  return (await confirmed(trial, { input, result, minimal })) ?? failure;
}
