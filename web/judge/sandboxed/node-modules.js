// The part of Node.js that contest programs use. Using any other part is our shortcoming, and no error of the program's.
import { format, inspect } from "node-inspect-extracted";
import { linesOf } from "./javascript-errors.js";
import { createAssert, createConsole, isDeepStrictEqual } from "./node-console.js";
import { FOLDER, fileSystem, path } from "./node-files.js";
import { Buffer, EventEmitter, LineReader } from "./node-streams.js";
import { endingForExit } from "./outcome.js";

/** @import { EventLoop } from "./node-loop.js" */
/** @import { Finding, Recording } from "./outcome.js" */

const FILE = `${FOLDER}/solution.js`;
const OTHER_MODULES =
  `async_hooks child_process cluster constants crypto dgram diagnostics_channel dns domain http http2
  https inspector net punycode querystring repl stream string_decoder sys test tls trace_events tty v8 vm wasi
  worker_threads zlib`.split(/\s+/);
/** What code reads to find out what kind of thing it has, and must not be mistaken for a missing function. */
const PROBES = /^(then|__esModule|toJSON|browser|type|send|isTTY|isRaw|setRawMode|columns|rows|_\w+)$/;

/** Whether two names differ only in case, or by one letter. @param {string} a @param {string} b */
function almostSame(a, b) {
  const shortened = (/** @type {string} */ name) =>
    Array.from({ length: name.length + 1 }, (_, at) => (name.slice(0, at) + name.slice(at + 1)).toLowerCase());
  const others = shortened(b);
  return shortened(a).some((name) => others.includes(name));
}
/** Node has these, although they are spelt almost like something that we have. */
const NOT_MISSPELT = /^(lstat|statfs|readv|writev|pid|ppid|readable|writable|closed|Interface)/;

/**
 * Stands in for a part that we lack. A program may import it, as editors add imports by themselves, but not use it.
 *
 * @param {string} name @param {(name: string) => never} refuse @returns {any}
 */
const missing = (name, refuse) =>
  new Proxy(class {}, {
    apply: () => refuse(name),
    construct: () => refuse(name),
    get(target, key) {
      if (key === Symbol.toPrimitive) refuse(name);
      if (key === "prototype") return target.prototype;
      // Such a flag would count as true, and silently send the program down the wrong branch.
      if (key === "isMainThread") refuse(name);
      return typeof key === "symbol" || PROBES.test(key) ? undefined : missing(`${name}.${key}`, refuse);
    },
  });

/**
 * A misspelling of what we have is `undefined`, as in Node. Any other name may be a part of Node that we lack.
 *
 * @template {object} T
 * @param {string} name @param {T} parts @param {(name: string) => never} refuse
 * @returns {T}
 */
function incomplete(name, parts, refuse) {
  const isMisspelt = (/** @type {string} */ key) =>
    !NOT_MISSPELT.test(key) && Object.keys(parts).some((known) => almostSame(known, key));
  /** @type {T} */
  const whole = new Proxy(parts, {
    get(_, key) {
      if (key in parts || typeof key === "symbol" || PROBES.test(key)) return Reflect.get(parts, key);
      if (key === "default") return whole;
      return isMisspelt(key) ? undefined : missing(`${name}.${key}`, refuse);
    },
  });
  return whole;
}

const currentLine = () => linesOf(new Error())[0];

/** @param {Recording} recording @param {Record<"stdin" | "stdout" | "stderr", unknown>} streams */
function createProcess(recording, streams) {
  const elapsedMs = () => performance.now() - recording.started;
  const nanoseconds = () => BigInt(Math.round(elapsedMs() * 1e6));
  const hrtime = ([seconds, nanos] = [0, 0]) => {
    const since = Number(nanoseconds()) - seconds * 1e9 - nanos;
    return [Math.floor(since / 1e9), since % 1e9];
  };
  let exiting = false;
  const process = Object.assign(new EventEmitter(), streams, {
    ...{ argv: ["node", FILE], execArgv: [], env: {}, platform: "linux", arch: "x64", pid: 1 },
    ...{ version: "v20.0.0", versions: { node: "20.0.0" }, exitCode: /** @type {number | undefined} */ (undefined) },
    cwd: () => FOLDER,
    openStdin: () => streams.stdin,
    uptime: () => elapsedMs() / 1000,
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    cpuUsage: () => ({ user: Math.round(elapsedMs() * 1000), system: 0 }),
    // A browser does not tell. Programs only print these, and zeros let them run.
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
    /** @param {Function} task @param {unknown[]} values */
    nextTick: (task, ...values) => void Promise.resolve().then(() => task(...values)),
    /** @param {number} [code] @returns {never} */
    exit(code) {
      process.exitCode = code ?? process.exitCode;
      if (!exiting) {
        exiting = true;
        process.emit("exit", process.exitCode ?? 0);
      }
      const ending = endingForExit(Number(process.exitCode ?? 0) & 255);
      return recording.halt(ending.cause ? { ...ending, line: currentLine() } : ending);
    },
  });
  return process;
}

class Console {
  /** @param {any} options or the stream for output @param {any} [stderr] */
  constructor(options, stderr) {
    const streams = "stdout" in options ? options : { stdout: options, stderr };
    Object.assign(this, createConsole(streams.stdout, streams.stderr ?? streams.stdout));
  }
}

/** @param {AsyncIterable<unknown>} stream */
async function text(stream) {
  const pieces = [];
  for await (const piece of stream) pieces.push(Buffer.from(/** @type {string} */ (piece)));
  return Buffer.concat(pieces).toString();
}

/** @param {Function} call one that takes a callback last */
const promisify = (call) =>
  /** @this {unknown} @param {unknown[]} values */
  function (...values) {
    return new Promise((resolve, reject) => {
      /** @param {unknown} error @param {unknown} result */
      const done = (error, result) => (error ? reject(error) : resolve(result));
      call.call(this, ...values, done);
    });
  };

/** @param {Uint8Array} input @param {Recording} recording @param {EventLoop} loop @param {Finding[]} notes to add to */
export function nodeGlobals(input, recording, loop, notes) {
  /** @type {(name: string) => never} */
  const refuse = (name) =>
    recording.halt({ status: "unsupported", cause: "module", params: { name }, line: currentLine() });
  const { fs, promises } = fileSystem(input, recording, loop.later);
  const [stdout, stderr] = [1, 2].map((fd) => Object.assign(fs.createWriteStream(fd), { fd }));
  const stdin = Object.assign(fs.createReadStream(0), { fd: 0 });
  const process = createProcess(recording, {
    stdin: incomplete("process.stdin", stdin, refuse),
    stdout: incomplete("process.stdout", stdout, refuse),
    stderr,
  });
  const timers = loop.timers();

  /** @param {string} text */
  function notePrompt(text) {
    if (notes.length === 0 && text.trim()) notes.push({ cause: "prompt", params: { text }, line: currentLine() });
  }
  /** @param {any} options or the input @param {any} [output] */
  const createInterface = (options, output) =>
    new LineReader("input" in options ? options : { input: options, output }, notePrompt);

  /** @type {Record<string, object>} */
  const parts = {
    assert: Object.assign(createAssert(false), { strict: createAssert(true) }),
    "assert/strict": createAssert(true),
    buffer: { Buffer },
    console: { ...createConsole(stdout, stderr), Console },
    fs: { ...fs, promises: incomplete("fs.promises", promises, refuse) },
    "fs/promises": promises,
    module: { createRequire: () => require },
    os: { EOL: "\n", platform: () => "linux" },
    path,
    perf_hooks: { performance },
    process,
    readline: { createInterface, promises: { createInterface } },
    "readline/promises": { createInterface },
    "stream/consumers": { text },
    timers,
    "timers/promises": { setTimeout: (delay = 1) => new Promise((resolve) => timers.setTimeout(resolve, delay)) },
    url: { URL, fileURLToPath: (/** @type {unknown} */ url) => String(url).replace("file://", "") },
    util: { format, inspect, promisify, isDeepStrictEqual, TextDecoder, TextEncoder },
  };
  /** @type {Map<string, any>} */
  const modules = new Map(Object.entries(parts).map(([name, module]) => [name, incomplete(name, module, refuse)]));
  modules.set("events", EventEmitter);

  /** @param {string} given */
  function require(given) {
    const name = given.replace(/^node:/, "");
    if (modules.has(name)) return modules.get(name);
    if (OTHER_MODULES.includes(name.split("/")[0])) return missing(name, refuse);
    throw Object.assign(new Error(`Cannot find module '${given}'`), { code: "MODULE_NOT_FOUND" });
  }
  const module = { exports: {} };
  require.main = module;

  return {
    ...{ require, module, exports: module.exports, __filename: FILE, __dirname: FOLDER, global: globalThis, Buffer },
    process: /** @type {typeof process} */ (modules.get("process")),
    console: modules.get("console"),
    ...timers,
  };
}
