// State that tells those who read it when it changes. Only its owner can change it.
import { batch, effect, signal } from "@preact/signals-core";

/**
 * Gives read-only fields, which their owner shows to others, and `set`, which it keeps to itself.
 *
 * @template {object} T
 * @param {T} initial
 * @returns {{ current: Readonly<T>, set: (changes: Partial<T>) => void }}
 */
export function createState(initial) {
  const fields = new Map(Object.entries(initial).map(([name, value]) => [name, signal(value)]));
  const current = /** @type {T} */ ({});
  for (const [name, field] of fields)
    Object.defineProperty(current, name, { enumerable: true, get: () => field.value });
  const set = (/** @type {Partial<T>} */ changes) =>
    batch(() => {
      for (const [name, field] of fields) if (name in changes) field.value = changes[/** @type {keyof T} */ (name)];
    });
  return { current, set };
}

/**
 * Calls `run` soon, and again whenever some state that it read has changed. Changes that come together give one call.
 *
 * @param {() => void} run
 * @param {(next: () => void) => unknown} [schedule] What "soon" means, such as the next animation frame.
 * @returns {() => void} Stops watching.
 */
export function watch(run, schedule = queueMicrotask) {
  let stopped = false;
  let dispose = () => {};
  function start() {
    dispose();
    if (stopped) return;
    let hasRun = false;
    dispose = effect(() => {
      if (hasRun) return void schedule(start);
      hasRun = true;
      // An effect that throws is ended, and one bad frame should not freeze the screen.
      try {
        run();
      } catch (error) {
        reportError(error);
      }
    });
  }
  schedule(start);
  return () => {
    stopped = true;
    dispose();
  };
}
