// Runs a problem package's own programs in the sandbox: its output validator, and the jury's accepted programs.
import { toInput } from "./core/inputs.js";
import { prepareClangTool } from "./languages/clang-tool.js";
import { preparePythonTool } from "./languages/python.js";
import { exclusively } from "./sandboxes.js";
import { reportToTrial, siteOf } from "./turns.js";

/** @import { JobResult, PackageProgram, Runner, Job as ToolJob } from "../package/types.js" */
/** @import { Job } from "./program.js" */

/**
 * @typedef {{ language: "c" | "cpp" | "python", main: string, sources: Record<string, string> }} ToolSource
 * @typedef {{ log: string, run?: (toolJob: ToolJob) => Promise<JobResult> }} Tool It has no `run` if it did not compile.
 */

/** A job's seconds are a judge's, and a browser on a busy laptop may need several times as many. */
const PATIENCE = 4;

const TOOLS = { c: prepareClangTool, cpp: prepareClangTool, python: preparePythonTool };

/** @type {WeakMap<PackageProgram, Tool>} */
const tools = new WeakMap();

/**
 * What `readPackage` needs of the page.
 *
 * @param {Parameters<typeof siteOf>[0]} host
 */
export const pageRunner = (host) => runnerOn(siteOf(host));

/**
 * @param {Pick<Job, "runtimeUrl" | "settings">} site
 * @returns {Runner}
 */
export function runnerOn(site) {
  /**
   * Typing in the input cancels a call at every key, and ending the compiler for that would cost seconds. So only a
   * download, which may have stalled, is stopped with its caller.
   *
   * @param {PackageProgram} program
   * @param {AbortSignal} [signal]
   * @returns {Promise<Tool>}
   */
  async function prepare({ path, language, main, sources }, signal) {
    if (!language) return { log: `${path} is not in C, C++ or Python 3.` };
    const stopper = new AbortController();
    let isDownloading = false;
    signal?.addEventListener("abort", () => isDownloading && stopper.abort());
    /** @type {Job["report"]} */
    function report(progress) {
      isDownloading = progress.phase === "downloading";
      if (isDownloading && signal?.aborted) stopper.abort();
      reportToTrial(progress);
    }
    const job = { ...site, signal: stopper.signal, report };
    return TOOLS[language]({ language, main, sources: await sources() }, job);
  }

  return {
    run: (program, { input, files, args, seconds }, { signal } = {}) =>
      exclusively(async () => {
        const tool = tools.get(program) ?? (await prepare(program, signal));
        tools.set(program, tool);
        if (!tool.run) return { exitCode: null, output: new Uint8Array(), errors: tool.log, feedback: {}, ms: 0 };
        const named = await Promise.all(Object.entries(files).map(async ([name, file]) => [name, await toInput(file)]));
        return tool.run({
          input: await toInput(input),
          files: Object.fromEntries(named),
          args,
          seconds: PATIENCE * seconds,
        });
      }, signal),
  };
}
