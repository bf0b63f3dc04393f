// Python: the interpreter stays in its sandbox from one program to the next.
import { patiently, programIn } from "../sandboxes.js";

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
