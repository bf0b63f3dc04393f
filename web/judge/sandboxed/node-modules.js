// The part of Node.js that contest programs use: standard input and output through fs, readline, process and console.
import { endingForExit } from "./outcome.js";

/** @typedef {(...values: any[]) => void} Listener */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const STANDARD_INPUT = [0, "/dev/stdin", "/dev/fd/0"];

class Buffer extends Uint8Array {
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

class Emitter {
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

/** As console.log shows a value; close enough for arrays and objects, which no answer holds. @param {unknown} value @returns {string} */
function show(value, depth = 0) {
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return "[Object]";
  if (Symbol.iterator in value)
    return `[ ${Array.from(/** @type {[]} */ (value), (item) => show(item, depth + 1)).join(", ")} ]`;
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${show(item, depth + 1)}`)
    .join(", ")} }`;
}

/** @param {unknown[]} values */
function format(...values) {
  if (typeof values[0] === "string" && values.length > 1) {
    const pattern = /** @type {string} */ (values.shift());
    const filled = pattern.replace(/%[sdif]/g, (mark) => (values.length ? show(values.shift()) : mark));
    values.unshift(filled);
  }
  return values.map((value) => show(value)).join(" ");
}

/** @param {() => string} readAll @param {(task: () => void) => void} later */
function createInterface(readAll, later) {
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

/**
 * @param {Uint8Array} input
 * @param {import("./outcome.js").Recording} recording
 * @param {(task: () => void) => void} later runs a task after the current one and its promises
 */
export function nodeGlobals(input, recording, later) {
  let position = 0;
  /** @param {unknown} [encoding] */
  function readRest(encoding, count = input.length) {
    const bytes = new Buffer(/** @type {ArrayBuffer} */ (input.buffer), input.byteOffset, input.length).subarray(
      position,
      position + count,
    );
    position += bytes.length;
    return encoding ? bytes.toString() : bytes;
  }
  /** @param {number} fd @param {string | Uint8Array} data */
  function write(fd, data) {
    if (fd === 2) recording.printError(data);
    else recording.print(data instanceof Uint8Array ? data : encoder.encode(data));
    return data.length;
  }
  /** @param {unknown} file */
  function openSync(file) {
    if (STANDARD_INPUT.includes(/** @type {string} */ (file))) return 0;
    throw new Error(`ENOENT: no such file or directory, open '${file}'`);
  }

  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    encoding: "",
    setEncoding: (/** @type {string} */ encoding) => Object.assign(stdin, { encoding }),
    read: () => (position < input.length ? readRest(stdin.encoding) : null),
    async *[Symbol.asyncIterator]() {
      yield readRest(stdin.encoding);
    },
  });
  later(() =>
    later(() => {
      if (stdin.listeners.data && position < input.length) stdin.emit("data", stdin.read());
      for (const event of ["readable", "end", "close"]) stdin.emit(event);
    }),
  );
  const [stdout, stderr] = [1, 2].map((fd) =>
    Object.assign(new Emitter(), { fd, write: (/** @type {string} */ data) => write(fd, data) >= 0 }),
  );
  const process = Object.assign(new Emitter(), {
    ...{ stdin, stdout, stderr, argv: ["node", "solution.js"], env: {}, platform: "linux", exitCode: 0 },
    exit: (/** @type {number | undefined} */ code) => recording.halt(endingForExit(code ?? process.exitCode)),
    nextTick: (/** @type {() => void} */ task) => queueMicrotask(task),
  });

  /** @type {Record<string, unknown>} */
  const modules = {
    process,
    os: { EOL: "\n" },
    util: { format },
    fs: {
      openSync,
      existsSync: (/** @type {string} */ file) => STANDARD_INPUT.includes(file),
      readFileSync: (/** @type {unknown} */ file, /** @type {unknown} */ encoding) =>
        openSync(file) || readRest(encoding),
      /** @param {number} _fd @param {Uint8Array} target */
      readSync(_fd, target, start = 0, count = target.length - start) {
        const bytes = /** @type {Buffer} */ (readRest(null, count));
        target.set(bytes, start);
        return bytes.length;
      },
      writeSync: write,
      writeFileSync: write,
    },
    readline: {
      createInterface: (/** @type {{ output?: typeof stdout }} */ { output }) =>
        createInterface(() => String(readRest("utf8")), later).on("prompt", (prompt) => output?.write(prompt)),
    },
  };
  /** @param {string} name */
  function require(name) {
    return (
      modules[name.replace(/^node:/, "")] ?? recording.halt({ status: "unsupported", cause: "module", detail: name })
    );
  }
  const module = { exports: {} };
  require.main = module;

  const [log, error] = [1, 2].map(
    (fd) =>
      (/** @type {unknown[]} */ ...values) =>
        void write(fd, `${format(...values)}\n`),
  );
  const console = { log, info: log, debug: log, error, warn: error, assert() {} };
  return { require, module, exports: module.exports, process, console, Buffer, global: globalThis };
}
