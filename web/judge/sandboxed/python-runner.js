// Runs Python in Pyodide. Starting it takes seconds, so each run begins from a copy of the interpreter's memory instead:
// that undoes whatever the last run did, a crash included.
import deepRecursion from "text:../support/python/deep_recursion.py";
import ending from "text:../support/python/ending.py";
import exceptions from "text:../support/python/exceptions.py";
import harness from "text:../support/python/harness.py";
import imitation from "text:../support/python/imitation.py";
import tracer from "text:../support/python/tracer.py";
import values from "text:../support/python/values.py";
import { isStackOverflow, Recording } from "./outcome.js";
import { connectFiles, putOffFreeing, readFiles, SignalCheck, snapshot, startPyodide, writeFiles } from "./pyodide.js";
import { MemoryMeter } from "./python-memory.js";
import { TraceRecording } from "./python-trace.js";

/** @import { JobResult } from "../../package/types.js" */
/** @import { Diagnosis, Ending, Outcome, Runner } from "./outcome.js" */

const SUPPORT = {
  "deep_recursion.py": deepRecursion,
  "ending.py": ending,
  "exceptions.py": exceptions,
  "harness.py": harness,
  "imitation.py": imitation,
  "tracer.py": tracer,
  "values.py": values,
};
/** The signals that the harness handles: SIGUSR1 ends the run, and SIGUSR2 has it buffer its output from then on. */
const SIGNALS = { none: 0, stop: 10, buffer: 12 };
const UNBUFFERED_WRITES = 100;
/** How long a run goes on after its trace is cut, to see how it ends. */
const UNTRACED_MS = 2000;
const TRACER_BYTES = 64 << 20;
const TOOL_BYTES = 1 << 30;
const TOOLS_KEPT = 3;

const decoder = new TextDecoder();

/** @param {Record<string, Uint8Array>} files */
export async function loadPython(files) {
  const check = new SignalCheck();
  const pyodide = await startPyodide(files, check);
  const module = pyodide._module;
  /** The C API leaves nothing on the JavaScript side that a snapshot could miss. @param {string} code */
  const evaluate = (code) => module._PyRun_SimpleString(module.stringToNewUTF8(code));
  writeFiles(pyodide.FS, `${module.API.sitePackages}/_judge`, SUPPORT);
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
   * @param {string} code @param {Uint8Array} input @param {{ ms: number, bytes: number, baseline?: ReturnType<MemoryMeter["baseline"]> }} limits
   * @param {{ trace?: TraceRecording, onPoll?: () => void, setUp?: () => void }} [more]
   * @returns {Outcome}
   */
  function call(code, input, limits, { trace, onPoll, setUp } = {}) {
    const recording = new Recording();
    let deadline = recording.started + limits.ms;
    let [writes, printed] = [0, 0];
    meter.start(limits.bytes, limits.baseline);
    check.signalAt = (now) => {
      onPoll?.();
      meter.poll(now);
      if (meter.exceeded || now - meter.ms > deadline) {
        check.signalAt = () => SIGNALS.none; // The harness is not interrupted while it ends the run.
        Recording.onGlimpse({ overtime: true });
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
    setUp?.();
    const outcome = recording.finish(attempt(code));
    outcome.ms -= meter.ms;
    meter.finish();
    // The traceback of an endless recursion takes much memory, but the recursion is what the student must hear of.
    if (outcome.cause === "recursion-limit") return outcome;
    // Out of memory, the harness may fail to say so.
    if (!meter.exceeded && !(outcome.cause === "python-crash" && /MemoryError/.test(outcome.errors)))
      return { ...outcome, peakBytes: outcome.status === "memory-limit" ? undefined : meter.peakBytes };
    const { output, ms, line, notes } = outcome;
    const peakBytes = meter.peakBytes > limits.bytes ? meter.peakBytes : undefined;
    return { status: "memory-limit", line, output, errors: "", ms, peakBytes, notes };
  }

  /**
   * Each program keeps its own copy of the interpreter, so a student's and a package's can take turns.
   *
   * @param {string} source
   * @param {number} bytes the memory limit
   */
  function prepare(source, bytes) {
    restoreStart();
    const unlimited = { ms: Infinity, bytes: Infinity };
    const { status, cause, line = 1, errors } = call("harness.prepare()", new TextEncoder().encode(source), unlimited);
    const problems = status === "compile-error" ? [{ line, message: errors.trim().split("\n").at(-1) ?? "" }] : [];
    if (status !== "finished") return { diagnosis: { failure: { status, cause }, log: errors, problems } };
    const baseline = meter.baseline();
    const restoreProgram = snapshot(module);

    /** @param {string} code @param {Uint8Array} input @param {number} ms @param {Parameters<typeof call>[3]} [more] */
    function run(code, input, ms, more) {
      restoreProgram();
      const outcome = call(code, input, { ms, bytes, baseline }, more);
      if (outcome.cause !== "python-stack" || more?.trace) return outcome;
      restoreProgram();
      Recording.onGlimpse({ overtime: true });
      const second = call(code, input, { ms, bytes, baseline }, { ...more, onPoll: putOffFreeing(module) });
      return second.cause === "python-stack" ? { ...outcome, line: second.line } : second;
    }
    return { diagnosis: { log: errors, problems }, run };
  }

  /** @type {Map<string, ReturnType<typeof prepare>>} */
  const tools = new Map();

  return {
    /**
     * @param {string} source
     * @param {number} limit in bytes
     * @param {boolean} traced gives each outcome a `trace`
     * @returns {Diagnosis & { run?: Runner }}
     */
    load(source, limit, traced) {
      const { diagnosis, run } = prepare(source, limit + (traced ? TRACER_BYTES : 0));
      if (!run) return diagnosis;
      if (!traced) return { ...diagnosis, run: async (input, ms) => run("harness.run()", input, ms) };
      return {
        ...diagnosis,
        async run(input, ms) {
          const trace = new TraceRecording();
          return { ...run("harness.run(True)", input, ms, { trace }), trace: { ...trace } };
        },
      };
    },

    /**
     * Runs one of a package's own programs, such as its output validator.
     *
     * @param {{ sources: Record<string, string>, main: string }} program
     * @param {{ input: Uint8Array, args: string[], files: Record<string, Uint8Array>, seconds: number }} job
     * @returns {JobResult}
     */
    runTool({ sources, main }, { input, args, files, seconds }) {
      if (tools.size > TOOLS_KEPT) tools.clear();
      const prepared = tools.get(sources[main]) ?? prepare(sources[main], TOOL_BYTES);
      tools.set(sources[main], prepared);
      const { diagnosis, run } = prepared;
      if (!run) return { exitCode: null, output: new Uint8Array(), errors: diagnosis.log, feedback: {}, ms: 0 };
      function setUp() {
        writeFiles(pyodide.FS, "/program", sources);
        writeFiles(pyodide.FS, "/tmp", files);
        writeFiles(pyodide.FS, "/tmp/feedback", {});
      }
      const command = `harness.set_command(*${JSON.stringify([`/program/${main}`, ...args])})`;
      const { status, cause, params, output, errors, ms } = run(`${command}; harness.run()`, input, 1000 * seconds, {
        setUp,
      });
      const exitCode = status === "finished" ? 0 : cause === "exit-code" ? Number(params?.code) : null;
      return { exitCode, output, errors, feedback: readFiles(pyodide.FS, "/tmp/feedback"), ms };
    },
  };
}
