// What every runner shares: the result of one run, and the capped output that goes into it.

/**
 * @typedef {"finished" | "compile-error" | "run-time-error" | "time-limit" | "memory-limit" | "output-limit" | "unsupported"} Status
 * @typedef {object} Ending
 * @property {Status} status
 * @property {string} [cause] a key of `causes` in the panel's strings
 * @property {string} [detail] a name or number for that sentence
 * @property {number} [line] in the student's source
 * @typedef {Ending & { output: Uint8Array, errors: string, ms: number, spent?: boolean }} Outcome
 *   `spent` asks for a new worker, as this one could not be made clean again
 * @typedef {{ line: number, message: string }} Problem
 * @typedef {{ failure?: Ending, log: string, problems: Problem[] }} Diagnosis what compiling had to say
 * @typedef {(input: Uint8Array) => Promise<Outcome>} Runner
 */

export const OUTPUT_LIMIT = 8 << 20;
const ERRORS_KEPT = 8000;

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
    this.#output.set(bytes, this.#length);
    this.#length = end;
  }

  /** Keeps the end, where a traceback is. @param {Uint8Array | string} text */
  printError(text) {
    this.#errors += typeof text === "string" ? text : this.#decoder.decode(text, { stream: true });
    if (this.#errors.length > 2 * ERRORS_KEPT) this.#errors = this.#errors.slice(-ERRORS_KEPT);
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
  code === 0 ? { status: "finished" } : { status: "run-time-error", cause: "exit-code", detail: String(code) };
