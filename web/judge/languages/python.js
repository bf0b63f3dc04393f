// Python: the interpreter stays in its sandbox from one program to the next.
import { JudgeError } from "../sandbox.js";
import { patiently, programIn, sandboxFor } from "../sandboxes.js";

/** @import { Tool, ToolSource } from "../package-runner.js" */
/** @import { Job, Program, Source } from "../program.js" */

/** Recording takes a few seconds at most, so this is reached only on a very slow machine, or inside one operation. */
const TRACING_MS = 15_000;

/** @param {Source} source @param {Job} job @returns {Promise<Program>} */
export async function preparePython({ source, megabytes }, job) {
  const load = (/** @type {boolean} */ traced) =>
    programIn(
      "python",
      (sandbox) => sandbox.call("loadPython", [source, megabytes << 20, traced], patiently(job)),
      job,
    );
  return {
    ...(await load(false)),
    async trace(input) {
      const [{ trace, ...outcome }] = await (await load(true)).run([input], TRACING_MS);
      return { steps: [], entries: [], indexes: {}, cut: false, ...trace, input, outcome };
    },
  };
}

/** Time to prepare the program, on top of its own. */
const TOOL_GRACE_MS = 10_000;

/** @param {Blob | Uint8Array} data */
const bytesOf = async (data) => (data instanceof Blob ? new Uint8Array(await data.arrayBuffer()) : data);

/**
 * One of a package's own programs. It shares the interpreter with the student's program, and leaves that loaded.
 *
 * @param {ToolSource} source @param {Job} job
 * @returns {Promise<Tool>}
 */
export async function preparePythonTool({ main, sources }, job) {
  await sandboxFor("python", job);
  return {
    log: "",
    async run({ input, args, files, seconds }) {
      const read = await Promise.all(Object.entries(files).map(async ([name, data]) => [name, await bytesOf(data)]));
      const toolJob = { input: await bytesOf(input), args, files: Object.fromEntries(read), seconds };
      const sandbox = await sandboxFor("python", job);
      const waiting = { signal: job.signal, patienceMs: 1000 * seconds + TOOL_GRACE_MS };
      return sandbox.call("runPythonTool", [{ main, sources }, toolJob], waiting).catch((error) => {
        if (!(error instanceof JudgeError) || error.code !== "silent") throw error;
        return { exitCode: null, output: new Uint8Array(), errors: "", feedback: {}, ms: 1000 * seconds };
      });
    },
  };
}
