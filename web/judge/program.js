// A student's program, ready to run on any input in the browser.
import { prepareClang } from "./languages/clang.js";
import { prepareJavaScript } from "./languages/javascript.js";
import { preparePython } from "./languages/python.js";
import { exclusively } from "./sandboxes.js";

/** @import { Progress, Runnable } from "./core/types.js" */
/** @import { Diagnosis } from "./sandboxed/outcome.js" */

/**
 * @typedef {"c" | "cpp" | "python" | "javascript"} Language
 * @typedef {{ language: Language, source: string, megabytes: number }} Source `megabytes` is the memory limit
 * @typedef {import("./sandboxed/outcome.js").Outcome} Outcome
 * @typedef {import("./core/types.js").Run} Run
 */

/**
 * @typedef {object} Job
 * @property {string | null} runtimeUrl the folder that holds the large runtimes
 * @property {Pick<import("../store/work.js").Work, "note" | "setNote">} settings keeps the machine's measured speed
 * @property {AbortSignal} signal
 * @property {(progress: Progress) => void} report
 */

/** @typedef {Diagnosis & Runnable & { trace?: (input: Uint8Array) => Promise<import("./stepper/trace.js").Trace> }} Program */

/** The download that each language needs. */
export const RUNTIMES = /** @type {const} */ ({ c: "clang", cpp: "clang", python: "python", javascript: null });

const PREPARE = { c: prepareClang, cpp: prepareClang, python: preparePython, javascript: prepareJavaScript };

/**
 * Each use of the program waits for the sandboxes, since a package's own programs may run in between.
 *
 * @param {Source} source
 * @param {Job} job
 * @returns {Promise<Program>}
 */
export async function prepareProgram(source, job) {
  const { run, runChecked, trace, ...diagnosis } = await exclusively(
    () => PREPARE[source.language](source, job),
    job.signal,
  );
  return {
    ...diagnosis,
    run: (...given) => exclusively(() => run(...given), job.signal),
    runChecked: runChecked && ((...given) => exclusively(() => runChecked(...given), job.signal)),
    trace: trace && ((input) => exclusively(() => trace(input), job.signal)),
  };
}
