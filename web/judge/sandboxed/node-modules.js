// The part of Node.js that contest programs use: standard input and output through fs, readline, process and console.
import { Buffer, createInterface, Emitter } from "./node-streams.js";
import { endingForExit } from "./outcome.js";

const encoder = new TextEncoder();
const STANDARD_INPUT = [0, "/dev/stdin", "/dev/fd/0"];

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

/**
 * Calling what we have not made is our shortcoming, and no error of the program's.
 * @template {object} T @param {string} name @param {T} parts @param {import("./outcome.js").Recording} recording
 */
const incomplete = (name, parts, recording) =>
  new Proxy(parts, {
    get: (_, key) =>
      key in parts || typeof key === "symbol" || ["then", "__esModule"].includes(key)
        ? Reflect.get(parts, key)
        : () => recording.halt({ status: "unsupported", cause: "module", params: { name: `${name}.${key}` } }),
  });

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

  /** @type {Record<string, object>} */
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
    const parts = modules[name.replace(/^node:/, "")];
    if (!parts) recording.halt({ status: "unsupported", cause: "module", params: { name } });
    return incomplete(name, parts, recording);
  }
  const module = { exports: {} };
  require.main = module;

  const [log, error] = [1, 2].map(
    (fd) =>
      (/** @type {unknown[]} */ ...values) =>
        void write(fd, `${format(...values)}\n`),
  );
  const console = { log, info: log, debug: log, error, warn: error, assert() {} };
  return {
    require,
    module,
    exports: module.exports,
    process: incomplete("process", process, recording),
    console: incomplete("console", console, recording),
    Buffer,
    global: globalThis,
  };
}
