// Collects the steps that the tracer sends while a Python program runs.

/** @import { Entry, Step } from "../stepper/trace.js" */

export class TraceRecording {
  /** @type {Step[]} */
  steps = [];
  /** @type {Entry[]} */
  entries = [];
  /** @type {Record<string, string[][]>} */
  indexes = {};
  cut = false;

  /**
   * @param {{ step?: Step, values?: Entry[], indexes?: Record<string, string[][]>, cut?: boolean }} message
   * @param {number} printed how many bytes the program has printed so far
   */
  add({ step, values = [], ...rest }, printed) {
    if (step) this.steps.push({ ...step, printed });
    this.entries.push(...values);
    Object.assign(this, rest);
  }
}
