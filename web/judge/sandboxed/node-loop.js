// Node's event loop, on a clock of its own: timers fire in order but without waiting, as nothing can happen meanwhile.

/** Resolves once all pending promises have run. Unlike setTimeout, a message has no least delay. */
export const nextTask = (() => {
  const { port1, port2 } = new MessageChannel();
  return () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
})();

class Timer {
  due = 0;
  cancelled = false;
  keepsAlive = true;

  /** @param {() => unknown} task @param {number} [interval] */
  constructor(task, interval) {
    this.task = task;
    this.interval = interval;
  }

  unref() {
    this.keepsAlive = false;
    return this;
  }

  ref() {
    this.keepsAlive = true;
    return this;
  }
}

export class EventLoop {
  #now = 0;
  /**
   * The next to fire is last.
   *
   * @type {Timer[]}
   */
  #timers = [];

  /** @param {Timer} timer @param {number} delay */
  #schedule(timer, delay) {
    timer.due = this.#now + delay;
    this.#timers.splice(this.#timers.findLastIndex(({ due }) => due > timer.due) + 1, 0, timer);
    return timer;
  }

  /** Runs a task after the current one and its promises. @param {() => unknown} task */
  later = (task) => this.#schedule(new Timer(task), 0);

  /** @returns {(() => unknown) | undefined} nothing when the program has no more to wait for */
  take() {
    if (!this.#timers.findLast(({ keepsAlive, cancelled }) => keepsAlive && !cancelled)) return undefined;
    const timer = /** @type {Timer} */ (this.#timers.pop());
    if (timer.cancelled) return () => {};
    this.#now = timer.due;
    if (timer.interval) this.#schedule(timer, timer.interval);
    return timer.task;
  }

  /** The functions that a program sees. */
  timers() {
    const atLeastOne = (/** @type {number} */ delay) => (delay >= 1 ? Number(delay) : 1);
    /** @param {Timer} [timer] */
    const cancel = (timer) => {
      if (timer instanceof Timer) timer.cancelled = true;
    };
    return {
      /** @param {Function} task @param {unknown[]} values */
      setTimeout: (task, delay = 1, ...values) => this.#schedule(new Timer(() => task(...values)), atLeastOne(delay)),
      /** @param {Function} task @param {unknown[]} values */
      setInterval: (task, delay = 1, ...values) =>
        this.#schedule(new Timer(() => task(...values), atLeastOne(delay)), atLeastOne(delay)),
      /** @param {Function} task @param {unknown[]} values */
      setImmediate: (task, ...values) => this.later(() => task(...values)),
      clearTimeout: cancel,
      clearInterval: cancel,
      clearImmediate: cancel,
    };
  }
}
