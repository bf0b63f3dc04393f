// What every runner shares: the result of one run, and the capped output that goes into it.

/**
 * @typedef {"finished" | "compile-error" | "run-time-error" | "time-limit" | "memory-limit" | "output-limit" | "unsupported"} Status
 * @typedef {Record<string, string | number>} Params
 */

/**
 * Something that happened in the student's program. Its sentence does not name the line, which is put before it.
 *
 * @typedef {object} Finding
 * @property {string} [cause] a key of `causes` in one of the judge's catalogues
 * @property {Params} [params] the values in that sentence
 * @property {number} [line] in the student's source, from 1
 */

/**
 * `undefinedBehaviour` marks a fault that only a checked run is sure to notice.
 *
 * @typedef {Finding & { status: Status, undefinedBehaviour?: boolean }} Ending
 */

/**
 * @typedef {object} Measures
 * @property {Uint8Array} output all that was printed, also before a crash
 * @property {string} errors the end of standard error
 * @property {number} ms
 * @property {number} [peakBytes] as a 64-bit judge would count it; left out where it cannot be measured
 * @property {Finding[]} [notes] what did not end the run but may explain a failure, such as an integer overflow
 * @property {import("../stepper/trace.js").Recorded} [trace] the steps of a Python run that was traced
 * @property {boolean} [spent] asks for a new worker, as this one could not be made clean again
 */

/**
 * What compiling had to say.
 *
 * @typedef {object} Diagnosis
 * @property {Ending} [failure]
 * @property {string} log
 * @property {Problem[]} problems the compiler's own words, which start with "warning" if they are no error
 * @property {Finding[]} [notes] what may explain a failure on any input, such as a wrong `printf` format
 */

/**
 * @typedef {Ending & Measures} Outcome
 * @typedef {{ line: number, message: string }} Problem
 * @typedef {(input: Uint8Array, limitMs: number) => Promise<Outcome>} Runner
 */

/**
 * News from a run that is still going on. `overtime` starts its clock again, as the runner is doing work of its own.
 *
 * @typedef {{ output?: Uint8Array, errors?: string, line?: number, note?: Finding, overtime?: boolean }} Glimpse
 */

export const OUTPUT_LIMIT = 8 << 20;
const ERRORS_KEPT = 8000;
/** Enough to fill the listings of a run that had to be stopped from outside. */
const GLIMPSED = { prints: 100, length: 2000 };

/** Thrown through the student's program to end it. */
export class Halt {
  /** @param {Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

/** @param {unknown} error */
export const isStackOverflow = (error) =>
  error instanceof Error && /call stack size|too much recursion|stack overflow/i.test(error.message);

/** Collects what one run prints, and times it. */
export class Recording {
  /**
   * A run that outlasts its limit is removed with its worker, so the page is told of the first output at once.
   *
   * @type {(glimpse: Glimpse) => void}
   */
  static onGlimpse = () => {};
  #prints = 0;
  #output = new Uint8Array(256);
  #length = 0;
  #errors = "";
  #decoder = new TextDecoder();
  /** @type {Ending | undefined} set once a limit is passed, as the program may catch the Halt */
  halted;
  started = performance.now();

  /** @param {Ending} ending @returns {never} */
  halt(ending) {
    this.halted ??= ending;
    throw new Halt(this.halted);
  }

  /** @param {Uint8Array} bytes */
  print(bytes) {
    if (this.halted) this.halt(this.halted);
    const end = this.#length + bytes.length;
    if (end > OUTPUT_LIMIT) this.halt({ status: "output-limit" });
    if (end > this.#output.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.#output);
      this.#output = larger;
    }
    if (this.#isNews(this.#length)) Recording.onGlimpse({ output: bytes.slice(0, GLIMPSED.length) });
    this.#output.set(bytes, this.#length);
    this.#length = end;
  }

  /** Keeps the end, where a traceback is. @param {Uint8Array | string} text */
  printError(text) {
    const errors = typeof text === "string" ? text : this.#decoder.decode(text, { stream: true });
    if (this.#isNews(this.#errors.length)) Recording.onGlimpse({ errors: errors.slice(0, GLIMPSED.length) });
    this.#errors += errors;
    if (this.#errors.length > 2 * ERRORS_KEPT) this.#errors = this.#errors.slice(-ERRORS_KEPT);
  }

  /** @param {number} length of what the stream held before */
  #isNews(length) {
    return length < GLIMPSED.length && this.#prints++ < GLIMPSED.prints;
  }

  /** @param {Ending} ending @returns {Outcome} */
  finish(ending) {
    const ms = performance.now() - this.started;
    const output = this.#output.slice(0, this.#length);
    return { ...(this.halted ?? ending), output, errors: this.#errors.slice(-ERRORS_KEPT), ms };
  }
}

/** @param {number} code @returns {Ending} */
export const endingForExit = (code) =>
  code === 0 ? { status: "finished" } : { status: "run-time-error", cause: "exit-code", params: { code } };
