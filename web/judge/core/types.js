// The judging logic knows a task and a program, and nothing of where the program runs. The page and `nio` share it.

/** @import { Message } from "../../engine/types.js" */
/** @import { Task } from "../../tasks/types.js" */
/** @import { Finding, Outcome, Status } from "../sandboxed/outcome.js" */

/**
 * @typedef {Uint8Array | Blob} Input
 * @typedef {Exclude<Status, "finished"> | "accepted" | "wrong-answer"} Verdict
 * @typedef {"waiting" | "queued" | "downloading" | "starting" | "compiling" | "calibrating" | "running" | "checking" | "searching" | "growing" | "shrinking" | "measuring" | "timingJury"} Phase
 * @typedef {{ phase: Phase, done?: number, total?: number }} Progress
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
 * @typedef {{ run: Run, runChecked?: Run, notes?: Finding[] }} Runnable
 */

/**
 * One program on trial for one task.
 *
 * @typedef {object} Trial
 * @property {Task} task
 * @property {Runnable} program
 * @property {number} limitMs for each test; it changes when the machine is measured again
 * @property {(missed: boolean) => Promise<number>} [remeasure] gives the limit by a recent measurement, or after a miss by a new one
 * @property {number} [slowdown] how many times slower than a judge this machine is
 * @property {number} [slack] how many times the limit a run may go on, so that a near miss is told from an endless loop
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [report]
 */

/**
 * An outcome with its verdict. `fault` is the checker's reason for a wrong answer, and `unanswered` is why a teacher's
 * task has no right answer to this input.
 *
 * @typedef {Omit<Outcome, "status"> & { verdict: Verdict, fault?: Message, unanswered?: Message }} Judged
 */

export {};
