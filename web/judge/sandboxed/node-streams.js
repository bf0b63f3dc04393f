// As much of Node.js's Buffer, EventEmitter and readline as reading an input takes.

/** @typedef {(...values: any[]) => void} Listener */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class Buffer extends Uint8Array {
  /** @param {number} size */
  static alloc = (size) => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  /** @param {any} data @returns {any} */
  static from = (data) => new Buffer(typeof data === "string" ? encoder.encode(data) : data);
  /** @param {Uint8Array[]} pieces */
  static concat(pieces) {
    const whole = new Buffer(pieces.reduce((length, piece) => length + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
      whole.set(piece, at);
      at += piece.length;
    }
    return whole;
  }
  /** @param {string} [_encoding] @param {number} [start] @param {number} [end] */
  toString(_encoding, start, end) {
    return decoder.decode(this.subarray(start, end));
  }
}

export class Emitter {
  /** @type {Record<string, Listener[]>} */
  listeners = {};
  /** @param {string} event @param {Listener} listener */
  on(event, listener) {
    this.listeners[event] = [...(this.listeners[event] ?? []), listener];
    return this;
  }
  /** @param {string} event @param {Listener} listener */
  off(event, listener) {
    this.listeners[event] = (this.listeners[event] ?? []).filter((other) => other !== listener);
    return this;
  }
  /** @param {string} event @param {Listener} listener */
  once(event, listener) {
    /** @type {Listener} */
    const single = (...values) => this.off(event, single) && listener(...values);
    return this.on(event, single);
  }
  /** @param {string} event @param {unknown[]} values */
  emit(event, ...values) {
    for (const listener of this.listeners[event] ?? []) listener(...values);
  }
  addListener = this.on;
  removeListener = this.off;
  resume = () => this;
  pause = () => this;
}

/** @param {() => string} readAll @param {(task: () => void) => void} later */
export function createInterface(readAll, later) {
  const lines = readAll().split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  let next = 0;
  let closed = false;
  /** @type {Listener | undefined} */
  let asker;
  const reader = Object.assign(new Emitter(), {
    close() {
      if (closed) return;
      closed = true;
      reader.emit("close");
    },
    /** @param {string} prompt @param {Listener} answer */
    question(prompt, answer) {
      reader.emit("prompt", prompt);
      asker = answer;
    },
    [Symbol.asyncIterator]() {
      const rest = lines.splice(next).values();
      return { next: async () => rest.next() };
    },
  });
  later(() => {
    while (next < lines.length) {
      const answer = asker;
      asker = undefined;
      if (answer) answer(lines[next++]);
      else reader.emit("line", lines[next++]);
    }
    later(reader.close);
  });
  return reader;
}
