// Runs a compiled C or C++ program, in a new instance for every input.
import { BYTES_PER_STACK, deepenStack } from "./deep-stack.js";
import { hasMemory64, lowerTo32Bits } from "./lowering.js";
import { Halt, isStackOverflow, Recording } from "./outcome.js";
import { openModule } from "./wasm-binary.js";
import { Files } from "./wasm-files.js";
import { memoryOf, systemFor } from "./wasm-system.js";
import { bytesWritten, markWrittenPages, STACK_BYTES, wroteThroughNull } from "./written-pages.js";

/** @import { Ending, Outcome } from "./outcome.js" */
/** @import { Run } from "./wasm-system.js" */

/**
 * What another build than the optimised one adds to a run. Its memory is not measured.
 *
 * @typedef {(run: Run) => { imports: WebAssembly.Imports, start: () => void, finish: (outcome: Outcome) => Outcome }} Hooks
 */

/** @typedef {{ args: string[], files: Record<string, Uint8Array> }} Folder what a package's own program is run with */

// JSPI is missing from TypeScript's library.
const { Suspending, promising } = /** @type {any} */ (WebAssembly);

const STACKS_PER_MEASUREMENT = 32;

/** @type {Ending} */
const BAD_ADDRESS = { status: "run-time-error", cause: "bad-address" };

/**
 * Follows the peak of the pages written and of the frames, which in WebAssembly lie outside the memory.
 *
 * @param {Run} run @param {number} limit in bytes @param {boolean} marksPages
 */
function memoryGauge(run, limit, marksPages) {
  let [stacks, mostStacks, peak] = [0, 0, 0];
  /** Where bare frames take a quarter of the memory, the recursion is at fault. @returns {Ending} */
  const exhausted = () =>
    mostStacks * BYTES_PER_STACK > Math.min(limit, STACK_BYTES) / 4
      ? { status: "run-time-error", cause: "recursion" }
      : { status: "memory-limit" };
  function isOverLimit() {
    const frames = mostStacks * BYTES_PER_STACK;
    peak = Math.max(peak, frames + (marksPages ? bytesWritten(memoryOf(run)) : 0));
    return peak > limit || frames > STACK_BYTES;
  }
  function measure() {
    if (isOverLimit()) run.recording.halt(exhausted());
  }
  /** @param {number} name of the export that goes on where the full stack stopped */
  async function hop(name) {
    if (++stacks > mostStacks && ++mostStacks % STACKS_PER_MEASUREMENT === 0) measure();
    await null; // lets this stack suspend before the next one starts
    await promising(run.exports[name])().finally(() => stacks--);
  }
  return { measure, hop, isOverLimit, exhausted, peak: () => peak };
}

/** @param {unknown} error that ended a run which had not said how it ends @returns {Ending} */
function endingFor(error) {
  if (error instanceof Halt) return error.ending;
  if (isStackOverflow(error)) return { status: "unsupported", cause: "stack" };
  const message = String(error);
  if (/by zero/i.test(message)) return { status: "run-time-error", cause: "division" };
  if (/out of bounds|outside the bounds|RangeError/i.test(message)) return BAD_ADDRESS;
  return { status: "run-time-error", cause: "abort" };
}

/** Takes what the program has printed but not yet passed on. @param {Run} run */
function flushOutput({ recording, exports }) {
  const { halted } = recording;
  recording.halted = undefined;
  try {
    exports.flush();
  } catch {
    // The output is over its limit, which the recording has noted, or the program has overwritten its buffer.
  }
  recording.halted ??= halted;
}

/**
 * @param {{ module: WebAssembly.Module, deep: boolean, limit: number, hooks?: Hooks }} program
 * @param {Uint8Array} input
 * @param {Folder} [folder]
 * @returns {Promise<Outcome & { feedback?: Record<string, string> }>}
 */
async function runOnce({ module, deep, limit, hooks }, input, folder) {
  const recording = new Recording();
  const files = new Files(input, recording, folder?.files ?? {});
  /** @type {Run} */
  const run = { recording, exports: {}, notes: files.notes };
  const gauge = memoryGauge(run, limit, !hooks);
  const hooked = hooks?.(run);
  const judge = {
    ...systemFor(run, files, folder?.args ?? []),
    measure: gauge.measure,
    hop: deep ? new Suspending(gauge.hop) : gauge.hop,
  };
  const imports = { ...hooked?.imports, judge: { ...judge, ...hooked?.imports.judge } };
  run.exports = (await WebAssembly.instantiate(module, imports)).exports;
  hooked?.start();

  /** @type {unknown} */
  let error;
  recording.started = performance.now();
  try {
    await (deep ? promising(run.exports._start) : run.exports._start)();
  } catch (thrown) {
    error = thrown; // even exit() ends with a trap
  }
  const stackPointer = run.exports.__stack_pointer;
  const overflowed = stackPointer.value < 0;
  if (overflowed) stackPointer.value = BigInt(STACK_BYTES);
  flushOutput(run);
  const outcome = {
    ...recording.finish(endingFor(error)),
    notes: run.notes,
    ...(folder && { feedback: files.textsIn("feedback/") }),
  };
  if (hooked) return hooked.finish(outcome);

  if (gauge.isOverLimit() || overflowed)
    return { ...outcome, params: undefined, cause: undefined, ...gauge.exhausted(), peakBytes: gauge.peak() };
  return { ...outcome, ...(wroteThroughNull(memoryOf(run)) && BAD_ADDRESS), peakBytes: gauge.peak() };
}

/** @param {Uint8Array} wasm @param {number} limit in bytes @param {Hooks} [hooks] */
export async function wasmRunner(wasm, limit, hooks) {
  /** @param {(module: import("./wasm-binary.js").Module) => void} [edit] */
  function load(edit) {
    const module = openModule(wasm);
    edit?.(module);
    if (!hooks) markWrittenPages(module);
    if (!hasMemory64()) lowerTo32Bits(module);
    return WebAssembly.compile(/** @type {BufferSource} */ (module.save()));
  }
  const plain = await load();
  /** @type {WebAssembly.Module | undefined} */
  let deep;
  // Counting frames slows every call, so only a run that overflows the stack is repeated with it.
  /** @param {Uint8Array} input @param {number} [_limitMs] @param {Folder} [folder] */
  return async (input, _limitMs, folder) => {
    const outcome = await runOnce({ module: plain, deep: false, limit, hooks }, input, folder);
    // An overflow inside a noexcept function looks like an exception there, and ends in a silent abort.
    const mayHaveOverflowed =
      outcome.cause === "stack" || (!hooks && outcome.cause === "abort" && !outcome.errors.includes("Assertion"));
    if (!mayHaveOverflowed || !Suspending) return outcome;
    deep ??= await load((module) => deepenStack(module, WebAssembly.Module.imports(plain)));
    return runOnce({ module: deep, deep: true, limit, hooks }, input, folder);
  };
}
