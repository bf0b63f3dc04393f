// The engine's verbs as promises, run in a worker. Requests wait in line, and any of them can be cancelled.
import workerSource from "bundle:./worker.js";
import { InputError } from "./input-error.js";

/** @import { Message } from "./types.js" */

/** A large input. The key tells the worker that it has read these bytes before. @typedef {{ key: string, blob: Blob }} Attachment */
/** @typedef {string | Uint8Array | Blob | Attachment} PageInput */
/** @typedef {{ verb: "memoryBytes" | "solve" | "explain" | "validate" | "check" | "compare" | "normalize" | "generate" | "generateFile" | "shrink", args: any[] }} Request */
/** @typedef {{ progress?: number, value?: unknown, inputError?: Message, failure?: unknown }} WorkerReply */
/** @typedef {{ signal?: AbortSignal, onProgress?: (share: number) => void }} Options */
/** @typedef {Options & { request: Request, resolve: (value: any) => void, reject: (reason: unknown) => void }} Job */

/** A busy worker hears no messages, so cancelling means ending it. A run that is about to finish is cheaper to wait for. */
const GRACE_MS = 50;

export class EngineClient {
  /** @type {Worker | null} */
  #worker = null;
  #url = "";
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | null} */
  #running = null;

  /** @param {Request} request @param {Options} [options] @returns {Promise<any>} */
  request(request, { signal, onProgress } = {}) {
    let cancel = () => {};
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { request, signal, onProgress, resolve, reject };
      cancel = () => this.#cancel(job);
      signal?.addEventListener("abort", cancel);
      this.#waiting.push(job);
      this.#startNext();
    }).finally(() => signal?.removeEventListener("abort", cancel));
  }

  /** Frees the worker and its memory, if nothing waits for it. The next request starts a new one. */
  rest() {
    if (!this.#running || this.#running.signal?.aborted) this.#restart();
  }

  /** @param {Job} job */
  #cancel(job) {
    job.reject(job.signal?.reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (this.#running === job) setTimeout(() => this.#running === job && this.#restart(), GRACE_MS);
  }

  #restart() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = this.#running = null;
    this.#startNext();
  }

  #startNext() {
    if (this.#running) return;
    this.#running = this.#waiting.shift() ?? null;
    if (!this.#running) return;
    try {
      this.#worker ??= this.#spawn();
      this.#worker.postMessage(this.#running.request);
    } catch (failure) {
      this.#receive({ failure });
    }
  }

  /** A classic worker from a blob is the one kind that starts under file://, across origins and in a sandbox. */
  #spawn() {
    this.#url ||= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
    const worker = new Worker(this.#url);
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#receive({ failure: new Error(event.message ?? "worker-src blob:") });
    };
    return worker;
  }

  /** @param {WorkerReply} reply */
  #receive({ progress, value, inputError, failure }) {
    const job = this.#running;
    if (progress !== undefined) return job?.signal?.aborted || job?.onProgress?.(progress);
    if (failure) {
      job?.reject(failure);
      return this.#restart();
    }
    if (inputError) job?.reject(new InputError(inputError));
    else job?.resolve(value);
    this.#running = null;
    this.#startNext();
  }
}

/** Every element on a page shares this, and so one worker. */
export const client = new EngineClient();
