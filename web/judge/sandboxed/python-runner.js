// Runs Python in Pyodide. Starting it takes seconds, so each run begins from a copy of the interpreter's memory instead:
// that undoes whatever the last run did, a crash included.
import deep_recursion from "text:../support/python/deep_recursion.py";
import ending from "text:../support/python/ending.py";
import exceptions from "text:../support/python/exceptions.py";
import harness from "text:../support/python/harness.py";
import imitation from "text:../support/python/imitation.py";
import tracer from "text:../support/python/tracer.py";
import values from "text:../support/python/values.py";
import { isStackOverflow, Recording } from "./outcome.js";
import { connectFiles, putOffFreeing, SignalCheck, snapshot, startPyodide } from "./pyodide.js";
import { MemoryMeter } from "./python-memory.js";
import { TraceRecording } from "./python-trace.js";

/** @import { Ending, Outcome, Runner } from "./outcome.js" */

const SUPPORT = { deep_recursion, ending, exceptions, harness, imitation, tracer, values };
/** The signals that the harness handles: SIGUSR1 ends the run, and SIGUSR2 has it buffer its output from then on. */
const SIGNALS = { none: 0, stop: 10, buffer: 12 };
const UNBUFFERED_WRITES = 100;
/** How long a run goes on after its trace is cut, to see how it ends. */
const UNTRACED_MS = 2000;
const TRACER_BYTES = 64 << 20;

const decoder = new TextDecoder();

/** @param {any} pyodide */
function installSupport({ FS, _module: { API } }) {
  const folder = `${API.sitePackages}/_judge`;
  FS.mkdir(folder);
  for (const [name, text] of Object.entries(SUPPORT)) FS.writeFile(`${folder}/${name}.py`, text);
}

/** @param {Record<string, Uint8Array>} files */
export async function loadPython(files) {
  const check = new SignalCheck();
  const pyodide = await startPyodide(files, check);
  const module = pyodide._module;
  /** The C API leaves nothing on the JavaScript side that a snapshot could miss. @param {string} code */
  const evaluate = (code) => module._PyRun_SimpleString(module.stringToNewUTF8(code));
  installSupport(pyodide);
  evaluate("from _judge import harness");
  const meter = new MemoryMeter(module, pyodide.runPython("import array; id(array.array)"), () => check.hurry());
  const connect = connectFiles(pyodide.FS);
  const restoreStart = snapshot(module);

  /** The ending, unless the harness has recorded one and left by a Halt. @param {string} code @returns {Ending} */
  function attempt(code) {
    try {
      if (evaluate(code) === 0) return { status: "finished" };
    } catch (error) {
      if (isStackOverflow(error)) return { status: "unsupported", cause: "python-stack" };
    }
    return { status: "unsupported", cause: "python-crash" };
  }

  /**
   * @param {string} code @param {Uint8Array} input @param {{ ms: number, bytes: number }} limits
   * @param {{ trace?: TraceRecording, onPoll?: () => void }} [more]
   * @returns {Outcome}
   */
  function call(code, input, limits, { trace, onPoll } = {}) {
    const recording = new Recording();
    let deadline = recording.started + limits.ms;
    let [writes, printed] = [0, 0];
    meter.start(limits.bytes);
    check.signalAt = (now) => {
      onPoll?.();
      meter.poll(now);
      if (meter.exceeded || now - meter.ms > deadline) {
        check.signalAt = () => SIGNALS.none; // The harness is not interrupted while it ends the run.
        return SIGNALS.stop;
      }
      if (writes < UNBUFFERED_WRITES) return SIGNALS.none;
      writes = UNBUFFERED_WRITES - 10;
      return SIGNALS.buffer;
    };
    connect(input, {
      stdout(bytes) {
        if (bytes.length < 4096) writes++;
        recording.print(bytes);
        printed += bytes.length;
      },
      stderr: (bytes) => recording.printError(bytes),
      ending: (bytes) => recording.halt(JSON.parse(decoder.decode(bytes))),
      trace(bytes) {
        trace?.add(JSON.parse(decoder.decode(bytes)), printed);
        if (trace?.cut) deadline = Math.min(deadline, performance.now() + UNTRACED_MS);
      },
    });
    const outcome = recording.finish(attempt(code));
    outcome.ms -= meter.ms;
    meter.finish();
    // Out of memory, the harness may fail to say so.
    if (!meter.exceeded && !(outcome.cause === "python-crash" && /MemoryError/.test(outcome.errors)))
      return { ...outcome, peakBytes: outcome.status === "memory-limit" ? undefined : meter.peakBytes };
    const { output, ms, line } = outcome;
    const peakBytes = meter.peakBytes > limits.bytes ? meter.peakBytes : undefined;
    return { status: "memory-limit", line, output, errors: "", ms, peakBytes };
  }

  /**
   * @param {string} source
   * @param {number} limit in bytes
   * @param {boolean} traced gives each outcome a `trace`
   */
  return function pythonRunner(source, limit, traced) {
    restoreStart();
    const unlimited = { ms: Infinity, bytes: Infinity };
    const { status, cause, line = 1, errors } = call("harness.prepare()", new TextEncoder().encode(source), unlimited);
    if (status === "unsupported") return { failure: { status, cause }, log: errors, problems: [] };
    if (status !== "finished")
      return {
        failure: { status },
        log: errors,
        problems: [{ line, message: errors.trim().split("\n").at(-1) ?? "" }],
      };
    meter.calibrate();
    const restoreProgram = snapshot(module);

    /** @type {Runner} */
    const runTraced = async (input, ms) => {
      restoreProgram();
      const trace = new TraceRecording();
      const outcome = call("harness.run(True)", input, { ms, bytes: limit + TRACER_BYTES }, { trace });
      return { ...outcome, trace: { ...trace } };
    };
    /** @type {Runner} */
    const run = async (input, ms) => {
      restoreProgram();
      const outcome = call("harness.run()", input, { ms, bytes: limit });
      if (outcome.cause !== "python-stack") return outcome;
      restoreProgram();
      Recording.onGlimpse({ overtime: true });
      const second = call("harness.run()", input, { ms, bytes: limit }, { onPoll: putOffFreeing(module) });
      return second.cause === "python-stack" ? { ...outcome, line: second.line } : second;
    };
    return { log: errors, problems: [], run: traced ? runTraced : run };
  };
}
