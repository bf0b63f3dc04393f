// JavaScript: run by the browser's own engine.
import { closeSandbox, patiently, programIn } from "../sandboxes.js";

/** @import { Job, Program, Source } from "../program.js" */

/** @param {Source} source @param {Job} job @returns {Promise<Program>} */
export function prepareJavaScript({ source }, job) {
  closeSandbox("javascript"); // A new one is cheap, and certainly clean.
  return programIn("javascript", (sandbox) => sandbox.call("loadJavaScript", [source], patiently(job)), job);
}
