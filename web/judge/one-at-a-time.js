// A queue of work, of which one piece runs at a time.

/** Gives a function that does its work once all that it was given before has ended. */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /**
   * @template T
   * @param {() => Promise<T> | T} work
   * @param {AbortSignal} [signal] Ends the waiting at once, and keeps the work from starting.
   * @returns {Promise<T>}
   */
  return (work, signal) => {
    const turn = last.then(() => {
      signal?.throwIfAborted();
      return work();
    });
    last = turn.catch(() => {});
    return new Promise((resolve, reject) => {
      const stop = () => reject(signal?.reason);
      signal?.addEventListener("abort", stop);
      turn.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
    });
  };
}
