// The engine's results for one task's input. They are either of the input as it is now, or absent.
import { batch } from "@preact/signals-core";
import { InputError } from "../engine/input-error.js";
import { createState } from "./state.js";

/** @import { Options, PageInput } from "../engine/client.js" */
/** @import { Message, Solution, Trace } from "../engine/types.js" */
/** @import { Task } from "../tasks/types.js" */
/** @typedef {Solution & { ms: number }} Result */

/** Quicker work shows no progress bar, which would only flicker. */
const QUIET_MS = 150;

export class Solver {
  #state = createState({
    result: /** @type {Result | null} */ (null),
    error: /** @type {Message | null} */ (null),
    /** What went wrong that was not the input's fault. */
    failure: /** @type {Error | null} */ (null),
    stopped: false,
    busy: false,
    /** From 0 to 1, where it is known. */
    progress: /** @type {number | undefined} */ (undefined),
    /** The last picture stays in sight, dimmed, while `traceIsCurrent` is false. */
    trace: /** @type {Trace | null} */ (null),
    traceIsCurrent: false,
  });
  state = this.#state.current;
  #task;
  #listeners;
  #work = new AbortController();

  /**
   * @param {Task} task
   * @param {{ onResult: () => void, onTrace: () => void, onError: () => void }} listeners
   */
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
    this.#state.set({ result: null, error: null, failure: null, traceIsCurrent: false, stopped: false, busy: false });
  }

  stop() {
    this.forget();
    this.#state.set({ stopped: true });
  }

  /**
   * Does some work that Stop can end, and keeps what goes wrong.
   *
   * @template T
   * @param {(options: Options) => Promise<T>} work
   * @param {number} [quietMs]
   */
  async attempt(work, quietMs = QUIET_MS) {
    const { signal } = this;
    const showProgress = (/** @type {number | undefined} */ progress) =>
      signal.aborted || this.#state.set({ busy: true, progress });
    const timer = setTimeout(() => this.state.busy || showProgress(undefined), quietMs);
    try {
      return await work({ signal, onProgress: (share) => showProgress(share < 1 ? share : undefined) });
    } catch (error) {
      if (signal.aborted) return undefined;
      this.#state.set(error instanceof InputError ? { error } : { failure: /** @type {Error} */ (error) });
      this.#listeners.onError();
      return undefined;
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.#state.set({ busy: false });
    }
  }

  /** @param {PageInput} input */
  async run(input) {
    this.forget();
    const work = async (/** @type {Options} */ options) => this.#show(await this.#solve(input, options));
    await this.attempt(work, typeof input === "string" ? QUIET_MS : 0);
  }

  /**
   * Solves an edit made on the picture, and calls `commit` only if the engine takes it.
   *
   * @param {string} text
   * @param {() => void} commit
   * @returns {Promise<Message | null>} Why it was refused.
   */
  async propose(text, commit) {
    const refusal = await this.attempt(async (options) => {
      try {
        const solved = await this.#solve(text, options);
        batch(() => {
          this.forget();
          commit();
          this.#show(solved);
        });
        return null;
      } catch (error) {
        if (error instanceof InputError) return error;
        throw error;
      }
    });
    return refusal ?? null;
  }

  /**
   * As much as the task can tell of an input.
   *
   * @param {PageInput} input
   * @param {Options} options
   * @returns {Promise<(Result & { trace?: Trace }) | undefined>}
   */
  async #solve(input, options) {
    const { explain, solve, validate, view } = this.#task;
    const solved = await (explain && view ? explain(input, null, options) : (solve ?? validate)?.(input, options));
    options.signal?.throwIfAborted();
    return solved ?? undefined;
  }

  /** @param {(Result & { trace?: Trace }) | undefined} solved */
  #show(solved) {
    if (!solved) return;
    const { trace, ...result } = solved;
    this.#state.set({ result, ...(trace && { trace, traceIsCurrent: true }) });
    // The steps are ready by the time that the host hears of the result.
    if (trace) this.#listeners.onTrace();
    this.#listeners.onResult();
  }
}
