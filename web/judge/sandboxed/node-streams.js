// As much of Node's streams and readline as reading an input and writing an answer takes.
// biome-ignore-all lint/style/useNodejsImportProtocol: these are the npm packages for browsers
import { Buffer } from "buffer";
import EventEmitter from "events";

/** @typedef {(task: () => void) => unknown} Later runs a task after the current one and its promises */

export { Buffer, EventEmitter };

/** Node hands over its input in pieces of this size, so a program that reads only the first one fails here too. */
const CHUNK_BYTES = 1 << 16;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

// The package decodes in JavaScript, which is too slow for an input of many megabytes.
const slowToString = Buffer.prototype.toString;
/** @this {Buffer} @param {BufferEncoding} [encoding] @param {number} [start] @param {number} [end] */
Buffer.prototype.toString = function (encoding = "utf8", start = 0, end = this.length) {
  if (/^(utf-?8|ascii)$/i.test(encoding)) return decoder.decode(Uint8Array.prototype.subarray.call(this, start, end));
  return slowToString.call(this, encoding, start, end);
};

/** @param {Uint8Array} bytes */
export const asBuffer = (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Node writes only text and bytes. @param {unknown} data @param {string} argument its name in the message */
export function bytesOf(data, argument) {
  if (typeof data === "string") return encoder.encode(data);
  if (data instanceof Uint8Array) return data;
  const found = Array.isArray(data) ? "Array" : `type ${typeof data}`;
  throw new TypeError(`The "${argument}" argument must be a string, a Buffer or a Uint8Array. Received ${found}`);
}

/** Hands out what is put in it, to a `for await` loop. @param {EventEmitter} source @param {string} event @param {string} last */
function iterate(source, event, last) {
  /** @type {unknown[]} */
  let waiting = [];
  let [next, done] = [0, false];
  /** @type {((value?: unknown) => void) | undefined} */
  let wake;
  source.on(event, (value) => {
    waiting.push(value);
    wake?.();
    wake = undefined;
  });
  source.on(last, () => {
    done = true;
    wake?.();
  });
  return {
    async next() {
      while (next === waiting.length && !done) {
        [waiting, next] = [[], 0];
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
      return next < waiting.length ? { value: waiting[next++], done: false } : { value: undefined, done: true };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

export class Readable extends EventEmitter {
  /** @param {(count: number) => Uint8Array} take gives the next bytes, and none at the end @param {Later} later */
  constructor(take, later) {
    super();
    /** @type {TextDecoder | undefined} */
    let text;
    let [flowing, scheduled, ended] = [false, false, false];
    const end = () => {
      if (ended) return;
      ended = true;
      this.emit("end");
      this.emit("close");
    };
    const pump = () => {
      scheduled = false;
      if (!flowing) return;
      const chunk = this.read(CHUNK_BYTES);
      if (chunk === null) return;
      this.resume();
      this.emit("data", chunk);
    };
    this.read = (count = Infinity) => {
      const bytes = take(count);
      if (bytes.length > 0) return text ? text.decode(bytes, { stream: true }) : asBuffer(bytes);
      later(end);
      return null;
    };
    this.setEncoding = () => {
      text = new TextDecoder();
      return this;
    };
    this.resume = () => {
      if (!scheduled) later(pump);
      [flowing, scheduled] = [true, true];
      return this;
    };
    this.pause = () => {
      flowing = false;
      return this;
    };
    this.destroy = this.pause;
    this.on("newListener", (event) => {
      if (event === "data") this.resume();
      if (event !== "readable") return;
      // The second time is for the end of the input.
      later(() => this.emit("readable") && later(() => ended || this.emit("readable")));
    });
  }

  /** @param {Writable} target */
  pipe(target) {
    this.on("data", (chunk) => target.write(chunk));
    return target;
  }

  [Symbol.asyncIterator]() {
    return iterate(this, "data", "end");
  }
}

export class Writable extends EventEmitter {
  /** @param {(bytes: Uint8Array) => void} put @param {Later} later */
  constructor(put, later) {
    super();
    /** @param {unknown} chunk @param {unknown[]} rest */
    this.write = (chunk, ...rest) => {
      put(bytesOf(chunk, "chunk"));
      const done = rest.at(-1);
      if (typeof done === "function") later(() => done());
      return true;
    };
    /** @param {unknown[]} values */
    this.end = (...values) => {
      if (typeof values[0] === "function" || values[0] === undefined) this.write("", ...values);
      else this.write(values[0], ...values.slice(1));
      later(() => this.emit("finish"));
      return this;
    };
  }

  cork() {}
  uncork() {}
  setDefaultEncoding() {}
  setEncoding() {}
}

/** What `readline.createInterface` gives. */
export class LineReader extends EventEmitter {
  /**
   * @param {{ input: Readable, output?: Writable, prompt?: string }} options
   * @param {(text: string) => void} onPrompt
   */
  constructor({ input, output, prompt = "> " }, onPrompt) {
    super();
    const text = new TextDecoder();
    let [unfinished, closed] = ["", false];
    /** @type {((line: string) => void) | undefined} */
    let asker;
    const show = (/** @type {string} */ question) => {
      if (output && question) onPrompt(question);
      output?.write(question);
    };
    const hand = (/** @type {string} */ line) => {
      const answer = asker;
      asker = undefined;
      if (answer) answer(line);
      else this.emit("line", line);
    };
    /** Without a callback it is that of `readline/promises`. @param {string} question @param {(line: string) => void} [answer] */
    this.question = (question, answer) => {
      show(question);
      if (answer) asker = answer;
      return answer ? undefined : new Promise((resolve) => this.question("", resolve));
    };
    this.prompt = () => show(prompt);
    this.setPrompt = (/** @type {string} */ newPrompt) => {
      prompt = newPrompt;
    };
    this.pause = () => input.pause() && this;
    this.resume = () => input.resume() && this;
    this.close = () => {
      if (closed) return;
      closed = true;
      input.pause();
      this.emit("close");
    };
    input.on("data", (chunk) => {
      const lines = (typeof chunk === "string" ? chunk : text.decode(chunk, { stream: true })).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      for (const line of lines) hand(line.endsWith("\r") ? line.slice(0, -1) : line);
    });
    input.on("end", () => {
      if (unfinished) this.emit("line", unfinished);
      this.close();
    });
  }

  [Symbol.asyncIterator]() {
    return iterate(this, "line", "close");
  }
}
