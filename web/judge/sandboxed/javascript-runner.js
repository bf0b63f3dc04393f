// Runs JavaScript as Node.js would. A worker has one global scope, so what a run changes in it is undone afterwards.
import { Calls, editsForDepth, NODE_DEPTH } from "./javascript-depth.js";
import { endingForError } from "./javascript-errors.js";
import { asFunction, readProgram, spread, syntaxFailure } from "./javascript-source.js";
import { EventLoop, nextTask } from "./node-loop.js";
import { nodeGlobals } from "./node-modules.js";
import { Buffer, EventEmitter } from "./node-streams.js";
import { Halt, isStackOverflow, Recording } from "./outcome.js";

/** @import { Diagnosis, Ending, Finding, Outcome, Runner } from "./outcome.js" */
/** @typedef {(hooks: object) => Promise<void>} Solution */

const { getOwnPropertyDescriptor, defineProperty, deleteProperty, ownKeys, isExtensible } = Reflect;
const BUILT_IN = `Object Function Array String Number BigInt Boolean Symbol Math JSON Map Set WeakMap WeakSet Promise
  Error Date RegExp Reflect Int8Array Uint8Array Int16Array Uint16Array Int32Array Uint32Array Float64Array`.split(
  /\s+/,
);
/** A worker has these and Node does not. A program that forgets `let` must be free to use them as variables. */
const WORKER_ONLY = { Worker: undefined, location: undefined, name: undefined, fonts: undefined };

const OVERFLOW = "javascript-stack";

const browserTimeout = setTimeout.bind(globalThis);
const now = performance.now.bind(performance);

/** Gives a function that puts the globals and built-in objects back as they are now, and says whether it could. */
function snapshotGlobals() {
  const roots = [...BUILT_IN.map((name) => Reflect.get(globalThis, name)), Buffer, EventEmitter];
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

/** Browsers tell a syntax error's line only to the error event, so the code is evaluated where nothing catches it. @param {string} code */
const evaluate = (code) =>
  /** @type {Promise<{ solution?: Solution, error?: ErrorEvent }>} */ (
    new Promise((resolve) => {
      self.onerror = (message, _file, lineno) => {
        resolve({ error: new ErrorEvent("error", { message: String(message), lineno }) });
        return true;
      };
      browserTimeout(() => resolve({ solution: Reflect.get(globalThis, "eval")(code) }));
    })
  );

/**
 * @param {Solution} solution @param {Uint8Array} input @param {number} limitMs @param {Recording} recording
 * @param {Calls} [calls] for a solution that has been edited for depth
 * @returns {Promise<Outcome & { overflowed: boolean }>} tells of a full stack even if the program caught that
 */
async function execute(solution, input, limitMs, recording, calls) {
  const loop = new EventLoop();
  /** @type {Finding[]} */
  const notes = [];
  const globals = nodeGlobals(input, recording, loop, notes);
  const { process, require } = globals;
  let overflowed = false;
  const hooks = {
    require,
    import: async (/** @type {string} */ name) => require(name),
    meta: { url: `file://${globals.__filename}`, dirname: globals.__dirname, filename: globals.__filename },
    throwLine: undefined,
    /** @param {unknown} error */
    caught(error) {
      if (error instanceof Halt) throw error;
      overflowed ||= isStackOverflow(error);
    },
    spread,
    calls,
  };
  /** @param {unknown} thrown */
  function fail(thrown) {
    // A Halt has been recorded already, and may even belong to the run before.
    if (thrown instanceof Halt || recording.halted) return;
    if (process.listenerCount("uncaughtException")) loop.later(() => process.emit("uncaughtException", thrown));
    else recording.halted = endingForError(thrown, hooks.throwLine, recording);
  }
  for (const [name, value] of Object.entries({ ...globals, ...WORKER_ONLY }))
    defineProperty(globalThis, name, { value, writable: true, configurable: true });
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    fail(event.reason);
  };

  loop.later(() => solution.call(globals.exports, hooks).catch(fail));
  while (!recording.halted) {
    let task = loop.take();
    if (!task) await nextTask(); // A rejection is reported in a task of its own.
    task ??= loop.take() ?? process.exit;
    try {
      if (!recording.halted) task();
    } catch (thrown) {
      fail(thrown);
    }
    await nextTask();
    if (now() - recording.started > limitMs) recording.halted ??= { status: "time-limit" };
  }
  overflowed ||= recording.halted.cause === OVERFLOW;
  return { ...recording.finish(recording.halted), notes, overflowed };
}

/**
 * Runs a program that overflowed the stack again, without the stack, to learn whose fault that was.
 *
 * @param {Outcome} overflow @param {Solution} solution edited for depth @param {Uint8Array} input
 * @returns {Promise<Outcome>}
 */
async function followRecursion(overflow, solution, input) {
  const recording = new Recording();
  const calls = new Calls(() => {
    Recording.onGlimpse({ overtime: true });
    if (calls.isOver) recording.halt({ status: "time-limit" });
  });
  Recording.onGlimpse({ overtime: true });
  const outcome = await execute(solution, input, Infinity, recording, calls);
  const isTooDeep = calls.deepest > NODE_DEPTH;
  const nodeHasRoom = !isTooDeep && !outcome.overflowed && outcome.status !== "time-limit";
  if (nodeHasRoom) return outcome;
  if (overflow.cause !== OVERFLOW) return overflow; // The program caught the overflow, as it would in Node.
  if (calls.endless || (isTooDeep && outcome.status === "output-limit"))
    return { ...overflow, status: "run-time-error", cause: "javascript-endless" };
  return isTooDeep && outcome.status === "finished" ? { ...overflow, cause: "javascript-deep" } : overflow;
}

/** @param {string} source @returns {Promise<Diagnosis & { run?: Runner }>} */
export async function javascriptRunner(source) {
  const program = readProgram(source);
  if ("diagnosis" in program) return program.diagnosis;
  const { solution, error } = await evaluate(asFunction(source, program.tree));
  if (!solution) return syntaxFailure(error?.message.replace(/^Uncaught /, "") ?? "", error?.lineno ?? 1);
  const restoreGlobals = snapshotGlobals();
  /** @type {Solution | undefined} */
  let deepSolution;
  /** Following an endless recursion takes a while, so it is done once for each line. */
  const endlessLines = new Set();

  /** @type {Runner} */
  const run = async (input, limitMs) => {
    const first = await execute(solution, input, limitMs, new Recording());
    const spent = !restoreGlobals();
    if (!first.overflowed || spent) return { ...first, spent };
    if (first.cause === OVERFLOW && endlessLines.has(first.line))
      return { ...first, status: "run-time-error", cause: "javascript-endless" };
    deepSolution ??= (await evaluate(asFunction(source, program.tree, editsForDepth(source, program.tree)))).solution;
    const outcome = deepSolution ? await followRecursion(first, deepSolution, input) : first;
    if (outcome.cause === "javascript-endless") endlessLines.add(first.line);
    return { ...outcome, spent: !restoreGlobals() };
  };
  return { log: "", problems: [], run };
}
