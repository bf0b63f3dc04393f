// A student's program, ready to run on any input in the browser.
import { prepareClang } from "./languages/clang.js";
import { prepareJavaScript } from "./languages/javascript.js";
import { preparePython } from "./languages/python.js";

/** @import { Input } from "./inputs.js" */
/** @import { Diagnosis } from "./sandboxed/outcome.js" */

/**
 * @typedef {"c" | "cpp" | "python" | "javascript"} Language
 * @typedef {{ language: Language, source: string, megabytes: number }} Source `megabytes` is the memory limit
 * @typedef {import("./sandboxed/outcome.js").Outcome} Outcome
 * @typedef {{ phase: "waiting" | "downloading" | "starting" | "compiling" | "calibrating" | "running" | "searching" | "shrinking", done?: number, total?: number }} Progress
 */

/**
 * @typedef {object} Job
 * @property {string | null} runtimeUrl the folder that holds the large runtimes
 * @property {AbortSignal} signal
 * @property {(progress: Progress) => void} report
 */

/**
 * Runs the inputs in order, each with `limitMs`. It gives at least one outcome, and may stop early after a bad one.
 *
 * @typedef {(inputs: Input[], limitMs: number) => Promise<Outcome[]>} Run
 */

/**
 * `runChecked` runs a build that looks for undefined behaviour, which it compiles when it is first called. Only its
 * findings and notes count: a checked run that runs out of time or memory, or is `unsupported`, is ignored.
 *
 * @typedef {Diagnosis & { run: Run, runChecked?: Run }} Program
 */

/** The download that each language needs. */
export const RUNTIMES = /** @type {const} */ ({ c: "clang", cpp: "clang", python: "python", javascript: null });

const PREPARE = { c: prepareClang, cpp: prepareClang, python: preparePython, javascript: prepareJavaScript };

/**
 * A sandbox does one thing at a time, so jobs must take turns.
 *
 * @param {Source} source @param {Job} job @returns {Promise<Program>}
 */
export const prepareProgram = (source, job) => PREPARE[source.language](source, job);
