// C and C++: compiled in one sandbox and run in another, so that stopping a run does not cost the compiler.
import { madeFromRuntime } from "../downloads.js";
import { patiently, programIn, sandboxFor } from "../sandboxes.js";

/** @import { Job, Program, Source } from "../program.js" */

/** @type {{ key: string, result: import("../sandboxed/compile.js").Compiled } | undefined} */
let lastCompiled;

/** The compilers that have been given the precompiled header. */
const withHeader = new WeakSet();

/**
 * The precompiled header would be half of the download, so each browser makes its own, once.
 *
 * @param {"c" | "cpp"} language @param {Job} job
 */
export async function compilerFor(language, job) {
  const compiler = await sandboxFor("clang", job);
  if (language === "c" || withHeader.has(compiler)) return compiler;
  job.report({ phase: "starting" });
  const precompile = () => compiler.call("precompileHeader", [], patiently(job));
  const header = await madeFromRuntime(job.runtimeUrl, "clang", "header", precompile);
  await compiler.call("useHeader", [header], patiently(job));
  withHeader.add(compiler);
  return compiler;
}

/** @param {"c" | "cpp"} language @param {string} source @param {Job} job */
async function compile(language, source, job) {
  const key = `${language} ${source}`;
  if (lastCompiled?.key !== key) {
    const compiler = await compilerFor(language, job);
    job.report({ phase: "compiling" });
    lastCompiled = { key, result: await compiler.call("compile", [language, source], patiently(job)) };
  }
  return lastCompiled.result;
}

/** @param {Source} source @param {Job} job @returns {Promise<Program>} */
export async function prepareClang({ language, source, megabytes }, job) {
  const { wasm, ...diagnosis } = await compile(language === "c" ? "c" : "cpp", source, job);
  if (!wasm) return { ...diagnosis, run: async () => [] };
  const { run } = await programIn(
    "wasm",
    (sandbox) => sandbox.call("loadWasm", [wasm, megabytes << 20], patiently(job)),
    job,
  );
  return { ...diagnosis, run };
}
