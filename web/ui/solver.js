// The engine's results for one task's input. They are either of the input as it is now, or absent.
import { InputError } from "../engine/input-error.js";

/** @import { PageInput } from "../engine/client.js" */
/** @import { Message, Solution, Trace } from "../engine/types.js" */

/** Quicker work shows no progress bar, which would only flicker. */
const QUIET_MS = 150;

export class Solver {
  /** @type {(Solution & { ms: number }) | null} */
  result = null;
  /** @type {Message | null} */
  error = null;
  /** What went wrong that was not the input's fault. @type {Error | null} */
  failure = null;
  stopped = false;
  busy = false;
  /** From 0 to 1, where it is known. @type {number | undefined} */
  progress;

  /** The last picture stays in sight, dimmed, while `traceIsCurrent` is false. @type {Trace | null} */
  trace = null;
  traceIsCurrent = false;

  #task;
  #listeners;
  #work = new AbortController();

  /** @param {import("../tasks/types.js").BuiltInTask} task @param {{ onChange: () => void, onResult: () => void, onTrace: () => void, onError: () => void }} listeners */
  constructor(task, listeners) {
    this.#task = task;
    this.#listeners = listeners;
  }

  /** Aborts when the input changes or the user stops. */
  get signal() {
    return this.#work.signal;
  }

  /** The input has changed, or is about to. */
  forget() {
    this.#work.abort();
    this.#work = new AbortController();
    this.result = this.error = this.failure = null;
    this.traceIsCurrent = this.stopped = this.busy = false;
    this.#listeners.onChange();
  }

  stop() {
    this.forget();
    this.stopped = true;
  }

  /**
   * Does some work that Stop can end, and keeps what goes wrong.
   * @template T @param {(options: import("../engine/client.js").Options) => Promise<T>} work @param {number} [quietMs]
   */
  async attempt(work, quietMs = QUIET_MS) {
    const { signal } = this;
    const showProgress = (/** @type {number | undefined} */ share) => {
      if (signal.aborted) return;
      Object.assign(this, { busy: true, progress: share });
      this.#listeners.onChange();
    };
    const timer = setTimeout(() => this.busy || showProgress(undefined), quietMs);
    try {
      return await work({ signal, onProgress: (share) => showProgress(share < 1 ? share : undefined) });
    } catch (error) {
      if (signal.aborted) return undefined;
      if (error instanceof InputError) this.error = error;
      else this.failure = /** @type {Error} */ (error);
      this.#listeners.onError();
      return undefined;
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.busy = false;
      this.#listeners.onChange();
    }
  }

  /** The answer comes first, as the picture takes longer. @param {PageInput} input */
  async run(input) {
    this.forget();
    const work = async (/** @type {import("../engine/client.js").Options} */ options) => {
      this.#setResult(await this.#task.solve(input, options));
      this.#setTrace((await this.#task.explain(input, null, options)).trace);
    };
    await this.attempt(work, typeof input === "string" ? QUIET_MS : 0);
  }

  /**
   * Solves an edit made on the picture, and calls `commit` only if the engine takes it.
   * @param {string} text @param {() => void} commit
   * @returns {Promise<Message | null>} Why it was refused.
   */
  async propose(text, commit) {
    const refusal = await this.attempt(async (options) => {
      try {
        const result = await this.#task.solve(text, options);
        const { trace } = await this.#task.explain(text, null, options);
        this.forget();
        commit();
        this.#setResult(result);
        this.#setTrace(trace);
        return null;
      } catch (error) {
        if (error instanceof InputError) return error;
        throw error;
      }
    });
    return refusal ?? null;
  }

  /** @param {Solution & { ms: number }} result */
  #setResult(result) {
    this.result = result;
    this.#listeners.onResult();
  }

  /** @param {Trace} trace */
  #setTrace(trace) {
    Object.assign(this, { trace, traceIsCurrent: true });
    this.#listeners.onTrace();
  }
}
