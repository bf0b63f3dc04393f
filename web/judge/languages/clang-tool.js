// A package's own C and C++ programs. They run in a sandbox of their own, so that the student's program stays loaded.
import { JudgeError } from "../sandbox.js";
import { patiently, sandboxFor } from "../sandboxes.js";
import { compilerFor } from "./clang.js";

/** Time to load the program, on top of its own. */
const GRACE_MS = 5000;

let lastId = 0;

/**
 * @param {import("../package-runner.js").ToolSource} source @param {import("../program.js").Job} job
 * @returns {Promise<import("../package-runner.js").Tool>}
 */
export async function prepareClangTool({ language: chosen, main, sources }, job) {
  const language = chosen === "c" ? "c" : "cpp";
  const compiler = await compilerFor(language, job);
  job.report({ phase: "compiling" });
  const { wasm, log } = await compiler.call("compileTool", [{ language, main, sources }], patiently(job));
  if (!wasm) return { log };
  const program = { id: ++lastId, wasm };
  return {
    log,
    async run(toolJob) {
      const sandbox = await sandboxFor("tool", job);
      const ms = 1000 * toolJob.seconds;
      const deadline = performance.now() + ms + GRACE_MS;
      const timeLeft = () => deadline - performance.now();
      const waiting = { signal: job.signal, patienceMs: timeLeft(), onProgress: timeLeft };
      return sandbox.call("runWasmTool", [program, toolJob], waiting).catch((error) => {
        if (!(error instanceof JudgeError) || error.code !== "silent") throw error;
        return { exitCode: null, output: new Uint8Array(), errors: "", feedback: {}, ms };
      });
    },
  };
}
