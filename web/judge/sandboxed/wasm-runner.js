// Runs a compiled C or C++ program, in a new instance for every input.
import { ConsoleStdout, PreopenDirectory, WASI, WASIProcExit, wasi } from "@bjorn3/browser_wasi_shim";
import { FRAMES_PER_STACK, withDeepStack } from "./deep-stack.js";
import { GrowingFile } from "./files.js";
import { STACK_BYTES } from "./llvm.js";
import { endingForExit, Halt, isStackOverflow, Recording } from "./outcome.js";

/** @typedef {import("./outcome.js").Ending} Ending */

const PAGE_BYTES = 4096;
const SMALLEST_NATIVE_FRAME = 32;
const MOST_FRAMES = 4_000_000;
/** @type {Ending} */
const NO_THREADS = { status: "unsupported", cause: "gcc-only", params: { name: "std::thread" } };
// JSPI and exceptions are missing from TypeScript's library.
const { Suspending, promising, Exception } = /** @type {any} */ (WebAssembly);

/** Passes for a file, since the C library writes to a terminal a line at a time. */
class Redirected extends ConsoleStdout {
  fd_fdstat_get() {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }
}

/** @param {Uint8Array} input @param {Recording} recording */
function systemFor(input, recording) {
  const stdin = new GrowingFile(input);
  const streams = [
    stdin.open(),
    new Redirected((bytes) => recording.print(bytes)),
    new Redirected((bytes) => recording.printError(bytes)),
    new PreopenDirectory("/dev", new Map([["stdin", stdin]])),
  ];
  return new WASI(["solution"], [], streams, { debug: false });
}

/** A judge counts only the pages that a program has written to, so a huge array that is barely used costs little. @param {ArrayBuffer} memory */
function bytesInUse(memory) {
  const words = new Int32Array(memory, STACK_BYTES);
  let pages = 0;
  for (let start = 0; start < words.length; start += PAGE_BYTES / 4) {
    let at = start;
    while (at < start + PAGE_BYTES / 4 && words[at] === 0) at++;
    if (at < start + PAGE_BYTES / 4) pages++;
  }
  return pages * PAGE_BYTES;
}

/** The imports of support/system.c that watch memory. @param {() => ArrayBuffer} memory @param {number} limit @param {Recording} recording */
function memoryWatch(memory, limit, recording) {
  const exhausted = () => recording.halt({ status: "memory-limit" });
  let measuredAt = recording.started;
  function measure() {
    const now = performance.now();
    // Measuring is slow, and nothing fills the limit within a few milliseconds.
    if (memory().byteLength - STACK_BYTES <= limit || now - measuredAt < 5) return;
    if (bytesInUse(memory()) > limit) exhausted();
    measuredAt = performance.now();
    recording.started += measuredAt - now;
  }
  /** @param {number} block @param {number} size */
  function release(block, size) {
    measure();
    new Uint8Array(memory(), block, size).fill(0);
  }
  return { exhausted, measure, release };
}

/** @param {unknown} error @param {Record<string, any>} program its exports @param {Recording} recording @returns {Ending} */
function endingFor(error, program, recording) {
  if (error instanceof Halt) return error.ending;
  if (error instanceof WASIProcExit) return endingForExit(error.code);
  if (isStackOverflow(error)) return { status: "unsupported", cause: "stack" };
  if (error instanceof Exception) {
    program.describe_exception();
    return { status: "run-time-error", cause: "exception" };
  }
  const { message } = /** @type {Error} */ (error);
  if (/by zero/.test(message)) return { status: "run-time-error", cause: "division" };
  if (/out of bounds|outside the bounds/.test(message)) return { status: "run-time-error", cause: "bad-address" };
  recording.printError(`${message}\n`);
  return { status: "run-time-error", cause: "abort" };
}

/** @param {WebAssembly.Module} module @param {boolean} deep @param {Uint8Array} input @param {number} limit in bytes */
async function runOnce(module, deep, input, limit) {
  const recording = new Recording();
  const system = systemFor(input, recording);
  const watch = memoryWatch(() => program.memory.buffer, limit, recording);
  let stacks = 0;
  /** @param {number} name */
  async function hop(name) {
    if (++stacks * FRAMES_PER_STACK > Math.min(MOST_FRAMES, limit / SMALLEST_NATIVE_FRAME))
      recording.halt({ status: "run-time-error", cause: "recursion" });
    await null; // lets this stack suspend before the next one starts
    await promising(program[name])().finally(() => stacks--);
  }
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: system.wasiImport,
    judge: { ...watch, hop: deep ? new Suspending(hop) : hop },
  });
  const program = /** @type {Record<string, any>} */ (instance.exports);
  system.initialize(/** @type {any} */ (instance));
  recording.started = performance.now();
  try {
    try {
      await (deep ? promising(program._start) : program._start)();
    } finally {
      watch.measure();
    }
    return recording.finish({ status: "finished" });
  } catch (error) {
    const outcome = recording.finish(endingFor(error, program, recording));
    const wantsThread = outcome.cause === "exception" && outcome.errors.includes("thread constructor failed");
    return wantsThread ? { ...outcome, ...NO_THREADS } : outcome;
  }
}

/** @param {Uint8Array} wasm @param {number} limit in bytes @returns {Promise<import("./outcome.js").Runner>} */
export async function wasmRunner(wasm, limit) {
  const plain = await WebAssembly.compile(/** @type {BufferSource} */ (wasm));
  /** @type {WebAssembly.Module | undefined} */
  let deep;
  // Counting frames slows every call, so only a run that overflows the stack is repeated with it.
  return async (input) => {
    const outcome = await runOnce(plain, false, input, limit);
    if (outcome.cause !== "stack" || !Suspending) return outcome;
    deep ??= await WebAssembly.compile(await withDeepStack(wasm, plain));
    return runOnce(deep, true, input, limit);
  };
}
