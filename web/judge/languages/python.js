// Python: the interpreter stays in its sandbox from one program to the next.
import { patiently, programIn } from "../sandboxes.js";

/** @import { Job, Program, Source } from "../program.js" */

/** @param {Source} source @param {Job} job @returns {Promise<Program>} */
export const preparePython = ({ source, megabytes }, job) =>
  programIn("python", (sandbox) => sandbox.call("loadPython", [source, megabytes << 20], patiently(job)), job);
