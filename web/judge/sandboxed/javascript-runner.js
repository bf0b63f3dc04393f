// Runs JavaScript as Node.js would. A worker has one global scope, so what a run changes in it is undone afterwards.
import { nodeGlobals } from "./node-modules.js";
import { endingForExit, Halt, isStackOverflow, Recording } from "./outcome.js";

/** @typedef {import("./outcome.js").Ending} Ending */

const { getOwnPropertyDescriptor, defineProperty, deleteProperty, ownKeys, isExtensible } = Reflect;
const BUILT_IN = `Object Function Array String Number BigInt Boolean Symbol Math JSON Map Set WeakMap WeakSet Promise
  Error Date RegExp Reflect Int8Array Uint8Array Int16Array Uint16Array Int32Array Uint32Array Float64Array`.split(
  /\s+/,
);
const OUT_OF_MEMORY = /out of memory|allocation (failed|size overflow)|invalid string length/i;
const IMPORT = /^[ \t]*import\s+(?:\*\s*as\s+)?([^"';]+?)\s+from\s*(["'][^"']+["'])/gm;

/** Gives a function that puts the globals and built-in objects back as they are now, and says whether it could. */
function snapshotGlobals() {
  const roots = BUILT_IN.map((name) => Reflect.get(globalThis, name));
  const objects = [globalThis, ...roots, ...roots.map((root) => root.prototype).filter(Boolean)];
  const saved = objects.map(
    (object) => new Map(ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key)])),
  );
  return () =>
    objects.every((object, index) => {
      let restored = isExtensible(object);
      for (const key of ownKeys(object)) if (!saved[index].has(key)) restored &&= deleteProperty(object, key);
      for (const [key, before = {}] of saved[index]) {
        const now = getOwnPropertyDescriptor(object, key);
        if (!now || now.get !== before.get || !Object.is(now.value, before.value))
          restored &&= defineProperty(object, key, before);
      }
      return restored;
    });
}

/** Resolves once all pending promises have run. Unlike setTimeout, a message has no least delay. */
const nextTask = (() => {
  const { port1, port2 } = new MessageChannel();
  return () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
})();

/** The student's lines in an error's stack. @param {unknown} error */
const linesOf = (error) =>
  Array.from(String(/** @type {Error} */ (error)?.stack).matchAll(/solution\.js:(\d+)/g), (match) => Number(match[1]));

/** @param {unknown} error @param {Recording} recording @returns {Ending} */
function endingFor(error, recording) {
  const lines = linesOf(error);
  recording.printError(
    `${error}\n${lines
      .map((line) => `    at solution.js:${line}\n`)
      .slice(0, 10)
      .join("")}`,
  );
  if (isStackOverflow(error)) return { status: "unsupported", cause: "javascript-stack", line: lines[0] };
  if (OUT_OF_MEMORY.test(String(error))) return { status: "memory-limit" };
  return { status: "run-time-error", cause: "exception", line: lines[0] };
}

/** The source as a function expression, with its lines where they were. @param {string} source */
function asFunction(source) {
  const body = source
    .replace(/^#!/, "//")
    .replace(IMPORT, (_, names, name) => `const ${names.replaceAll(" as ", ": ")} = require(${name})`);
  return `(async function () {${body}\n})\n//# sourceURL=solution.js`;
}

/** Browsers tell a syntax error's line only to the error event, so the code is evaluated where nothing catches it. @param {string} code */
const evaluate = (code) =>
  /** @type {Promise<{ solution?: () => Promise<void>, error?: ErrorEvent }>} */ (
    new Promise((resolve) => {
      self.onerror = (message, _file, lineno) => {
        resolve({ error: new ErrorEvent("error", { message: String(message), lineno }) });
        return true;
      };
      setTimeout(() => resolve({ solution: Reflect.get(globalThis, "eval")(code) }));
    })
  );

/** @param {string} source */
export async function javascriptRunner(source) {
  const { solution, error } = await evaluate(asFunction(source));
  if (error) {
    const line = Math.min(error.lineno, source.trimEnd().split("\n").length);
    const message = error.message.replace(/^Uncaught /, "");
    const failure = /** @type {Ending} */ ({ status: "compile-error" });
    return { failure, log: `solution.js:${line}: ${message}`, problems: [{ line, message }] };
  }
  const restoreGlobals = snapshotGlobals();

  /** @param {Uint8Array} input */
  async function run(input) {
    const recording = new Recording();
    /** @type {((() => unknown) | null)[]} */
    const tasks = [];
    /** Timers do not wait, as nothing can happen meanwhile. @param {Function} task @param {unknown[]} values */
    const later = (task, _delay = 0, ...values) => tasks.push(() => task(...values)) - 1;
    const cancel = (/** @type {number} */ timer) => tasks.fill(null, timer ?? tasks.length, timer + 1);
    const fail = (/** @type {unknown} */ thrown) => {
      // A Halt has been recorded already, and may even belong to the run before.
      if (!(thrown instanceof Halt)) recording.halted ??= endingFor(thrown, recording);
    };
    later(() => solution?.().catch(fail));
    const globals = nodeGlobals(input, recording, later);
    const timers = { setTimeout: later, setImmediate: later, clearTimeout: cancel, setInterval: undefined };
    Object.assign(globalThis, globals, timers, { Worker: undefined });
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      fail(event.reason);
    };
    for (let next = 0, exiting = false; !recording.halted && (next < tasks.length || !exiting); next++) {
      if (next === tasks.length) {
        exiting = true;
        later(() => globals.process.emit("exit"));
      }
      try {
        tasks[next]?.();
      } catch (thrown) {
        fail(thrown);
      }
      await nextTask();
    }
    await nextTask(); // a rejection is reported in a task of its own
    const spent = !restoreGlobals();
    return { ...recording.finish(endingForExit(globals.process.exitCode)), spent };
  }
  return { log: "", problems: [], run };
}
