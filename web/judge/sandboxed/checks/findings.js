// Receives what the checks' run-time finds during one run. support/checks/runtime.h is the other side.
import { textAt } from "../wasm-system.js";
import { explainException } from "./exceptions.js";
import { COLUMNS } from "./positions.js";

/** @import { Ending, Finding, Outcome, Params, Status } from "../outcome.js" */
/** @import { Run } from "../wasm-system.js" */
/** @import { Source } from "./source.js" */

/**
 * What unset variables hold in a run: `byte`, or `byteOnLine` once `line` reads them.
 *
 * @typedef {{ byte: number, line?: number, byteOnLine?: number }} Filling
 * @typedef {Outcome & { steps: number, unset: Finding[] }} CheckedOutcome
 */

const MOST_NOTES = 3;
// Runs are compared with each other, so their clock counts steps, and starts at the same time.
const STEPS_PER_MS = 100_000;
const START_OF_TIME = Date.UTC(2025, 0);

/** @param {number} position */
const lineAt = (position) => Math.floor(position / COLUMNS) || undefined;

/**
 * Puts the compiler's names and types in the student's own words.
 *
 * @param {string} cause @param {Params} values @param {Source} source @returns {Finding}
 */
function worded(cause, { line, ...params }, source) {
  if (cause === "unset" && params.name === "retval") return { cause: "missing-return" };
  if ("name" in params) {
    params.name = source.variableName(String(params.name));
    params.named = params.name ? "yes" : "no";
  }
  if ("type" in params) params.length = String(params.type).replace(/^\[(.*?)\](\[|').*/, "$1");
  return { cause, params, ...(line && { line: Number(line) }) };
}

/**
 * @param {Run} run
 * @param {{ source: Source, filling: Filling, inputSize: number, isOutOfTime: (hasSuspect: boolean) => boolean }} setting
 * @returns {ReturnType<import("../wasm-runner.js").Hooks>}
 */
export function watchRun(run, { source, filling, inputSize, isOutOfTime }) {
  /** @type {Params} */
  let values = {};
  /** @type {Finding[]} */
  const unset = [];
  /** @type {Finding | undefined} */
  let thrown;

  /** @param {bigint} address */
  const text = (address) => textAt(run, Number(address));
  /** @param {bigint} cause */
  function take(cause) {
    const finding = { line: lineAt(run.exports.position()), ...worded(text(cause), values, source) };
    values = {};
    return finding;
  }
  /** The program traps next. @param {Ending} ending */
  function end(ending) {
    run.recording.halted ??= ending;
  }

  const checks = {
    /** @param {bigint} name @param {bigint} value */
    with_number(name, value) {
      values[text(name)] = Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    },
    /** @param {bigint} name @param {bigint} value */
    with_text(name, value) {
      values[text(name)] = text(value);
    },
    /** @param {bigint} cause */
    fault: (cause) => end({ status: "run-time-error", undefinedBehaviour: true, ...take(cause) }),
    /** @param {bigint} cause */
    crash: (cause) => end({ status: "run-time-error", ...take(cause) }),
    /** @param {bigint} cause */
    note(cause) {
      const note = take(cause);
      if (run.notes.length < MOST_NOTES && !run.notes.some(({ line }) => line === note.line)) run.notes.push(note);
    },
    /** @param {bigint} cause */
    suspect(cause) {
      const suspect = take(cause);
      if (suspect.cause === "thrown") thrown = suspect;
      else unset.push(suspect);
    },
    /** @param {bigint} status */
    give_up: (status) => end({ status: /** @type {Status} */ (text(status)) }),
    is_out_of_time: () => isOutOfTime(unset.length > 0),
    only_takes_address() {
      const position = run.exports.position();
      return source.onlyTakesAddress(lineAt(position) ?? 0, position % COLUMNS);
    },
  };

  /** Gives its line to an ending that the checks did not report themselves. @param {Outcome} outcome @returns {Partial<Ending>} */
  function located({ status, cause, params, line }) {
    // A deep run that is cut short still knows the line, which counts if the optimised build's stack overflowed.
    const recursive = lineAt(run.exports.recursivePosition());
    // In a program with `try`, a cleanup can catch the browser's stack overflow and abort. Deeper stacks get past that.
    if (recursive && (cause === "abort" || cause === "stack"))
      return { status: "unsupported", cause: "stack", line: recursive };
    if (cause === "endless-recursion") return { line: recursive };
    if (recursive && (cause === "recursion" || status.endsWith("-limit")))
      return { status: "run-time-error", cause: "recursion", line: recursive };
    if (cause === "exception" && thrown)
      return { ...thrown, ...explainException(String(params?.name), thrown.params ?? {}) };
    return status === "run-time-error" ? { line: line ?? lineAt(run.exports.position()) } : {};
  }

  /** @param {number} since1970 */
  const milliseconds = (since1970) => run.exports.steps() / STEPS_PER_MS + (since1970 ? START_OF_TIME : 0);

  return {
    imports: { checks, judge: { milliseconds } },
    start() {
      run.exports.setInputSize(inputSize);
      run.exports.fillUnset(filling.byte, filling.line, filling.byteOnLine);
    },
    finish: (outcome) => ({ ...outcome, ...located(outcome), steps: run.exports.steps(), unset }),
  };
}
