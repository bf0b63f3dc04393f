// Runs the checked build, and runs it again where that decides whether reading an unset value was a fault.
import { wasmRunner } from "../wasm-runner.js";
import { watchRun } from "./findings.js";
import { formatNotes } from "./formats.js";
import { Source } from "./source.js";

/** @import { Finding, Problem, Runner } from "../outcome.js" */
/** @import { CheckedOutcome, Filling } from "./findings.js" */

/** As numbers, these are very negative, very positive and zero. As a bool, only the second is true. */
const [USUAL_BYTE, ...OTHER_BYTES] = [0xfa, 0x7b, 0x00];
const MOST_SUSPECTS = 6;

/** The checked build's frames are several times as large as a contest's, so the task's own limit says nothing here. */
const FRAME_BYTES = 128 << 20;

/** @param {CheckedOutcome} outcome */
const wasCutShort = ({ status, cause }) =>
  cause?.endsWith("recursion") || (status !== "finished" && status !== "run-time-error");

/**
 * Whether two runs on the same input are sure to have done different things.
 *
 * @param {CheckedOutcome} a @param {CheckedOutcome} b
 */
function differ(a, b) {
  if (wasCutShort(a) && wasCutShort(b)) return false;
  if (wasCutShort(a)) return a.steps > b.steps;
  if (wasCutShort(b)) return b.steps > a.steps;
  const sameOutput = a.output.length === b.output.length && a.output.every((byte, at) => byte === b.output[at]);
  return !sameOutput || a.errors !== b.errors || a.cause !== b.cause || a.line !== b.line;
}

/**
 * @param {CheckedOutcome} first a run that read the usual pattern
 * @param {(filling: Filling) => Promise<CheckedOutcome>} runAgain
 * @returns {Promise<Finding | undefined>} the read that changes what the program does, if any does
 */
async function harmfulRead(first, runAgain) {
  /** @type {Set<number | undefined> | undefined} */
  let suspectedAgain;
  for (const byte of OTHER_BYTES) {
    const other = await runAgain({ byte });
    // A value that only happened to look like one pattern does not look like the next.
    suspectedAgain ??= new Set(other.unset.map(({ line }) => line));
    if (!differ(first, other)) continue;

    const suspects = first.unset.filter(({ line }) => suspectedAgain?.has(line)).slice(0, MOST_SUSPECTS);
    for (const suspect of suspects.length > 1 ? suspects : [])
      if (differ(first, await runAgain({ byte: USUAL_BYTE, line: suspect.line, byteOnLine: byte }))) return suspect;
    return suspects[0];
  }
}

/**
 * @param {Uint8Array} wasm @param {string} text the student's source @param {Problem[]} [warnings] the compiler's
 * @returns {Promise<Runner>}
 */
export async function checkedRunner(wasm, text, warnings = []) {
  // scanf("%d") sets only half of a long long. That has a note of its own, and is no fault by itself.
  const setsHalves = formatNotes(warnings).some(({ params }) => String(params?.wanted).endsWith("*"));
  const source = new Source(text);
  /** @type {Omit<Parameters<typeof watchRun>[1], "source">} */
  let setting;
  const runOnce = await wasmRunner(wasm, FRAME_BYTES, (run) => watchRun(run, { source, ...setting }));

  return async (input, limitMs) => {
    const deadline = performance.now() + limitMs;
    /** A run with a suspect leaves half of the time for the next. @param {Filling} filling */
    function runWith(filling) {
      const halfway = (performance.now() + deadline) / 2;
      setting = {
        filling,
        inputSize: input.length,
        isOutOfTime: (hasSuspect) => performance.now() > (hasSuspect ? halfway : deadline),
      };
      return /** @type {Promise<CheckedOutcome>} */ (runOnce(input, limitMs));
    }
    const first = await runWith({ byte: setsHalves ? 0 : USUAL_BYTE });
    const { steps, unset, ...outcome } = first;
    const read = !setsHalves && unset.length > 0 && (await harmfulRead(first, runWith));
    if (read) return { ...outcome, params: undefined, ...read, status: "run-time-error", undefinedBehaviour: true };
    // The browser had no more stacks to give, but the line of the recursion is known.
    return outcome.cause === "stack" && outcome.line
      ? { ...outcome, status: "run-time-error", cause: "recursion" }
      : outcome;
  };
}
