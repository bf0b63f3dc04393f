// C and C++: compiled in one sandbox and run in another, so that stopping a run does not cost the compiler.
import rehearsal from "text:../calibration/rehearsal.cpp";
import { madeFromRuntime } from "../downloads.js";
import { formatNotes } from "../sandboxed/checks/formats.js";
import { patiently, programIn, sandboxFor } from "../sandboxes.js";

/** @import { Job, Outcome, Program, Run, Source } from "../program.js" */
/** @import { Compiled } from "../sandboxed/compile.js" */

/** @typedef {"compile" | "compileChecked"} Build the worker's method that makes it */

/** @type {Partial<Record<Build, { key: string, result: Compiled }>>} */
const lastCompiled = {};

/**
 * The program's globals may leave no room for the checks, or the device may not. The verdict then stands unchecked.
 *
 * @type {Run}
 */
const skipChecks = async (inputs) =>
  inputs.map(() => ({ status: "unsupported", output: new Uint8Array(), errors: "", ms: 0 }));

/** It takes some seconds on a laptop, but an old tablet may need minutes. */
const PRECOMPILING_MS = 900_000;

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
  const precompile = () => compiler.call("precompileHeader", [], { signal: job.signal, patienceMs: PRECOMPILING_MS });
  const header = await madeFromRuntime(job.runtimeUrl, "clang", "header", precompile);
  await compiler.call("useHeader", [header], patiently(job));
  withHeader.add(compiler);
  return compiler;
}

/**
 * @param {Build} build @param {"c" | "cpp"} language @param {string} source @param {Job} job
 * @returns {Promise<Compiled>}
 */
async function compile(build, language, source, job) {
  const key = `${language} ${source}`;
  const last = lastCompiled[build];
  if (last?.key === key) return last.result;
  const compiler = await compilerFor(language, job);
  if (build === "compile") job.report({ phase: "compiling" });
  const result = await compiler.call(build, [language, source], patiently(job));
  lastCompiled[build] = { key, result };
  return result;
}

/** @param {"c" | "cpp"} language @param {string} source @param {Job} job @returns {Promise<Run>} */
export async function prepareChecked(language, source, job) {
  const { wasm, problems } = await compile("compileChecked", language, source, job);
  if (!wasm) return skipChecks;
  const { run } = await programIn(
    "checked",
    (sandbox) => sandbox.call("loadChecked", [wasm, source, problems], patiently(job)),
    job,
  );
  return run;
}

/**
 * The compiler's first few programs take several times as long as later ones, so these steps get them over with.
 *
 * @param {Job} job @returns {(() => Promise<unknown>)[]}
 */
export const rehearsalSteps = (job) => [
  () => compile("compile", "cpp", rehearsal, job),
  () => prepareChecked("cpp", rehearsal, job),
];

/** Gives a note about a file the line that names the file. @param {Outcome} outcome @param {string} source */
function withFileLines(outcome, source) {
  for (const note of outcome.notes ?? []) {
    const at = source.split("\n").findIndex((line) => line.replace(/\/\/.*/, "").includes(`"${note.params?.name}"`));
    if (at >= 0) note.line = at + 1;
  }
  return outcome;
}

/** @param {Source} source @param {Job} job @returns {Promise<Program>} */
export async function prepareClang({ language: chosen, source, megabytes }, job) {
  const language = chosen === "c" ? "c" : "cpp";
  const { wasm, ...diagnosis } = await compile("compile", language, source, job);
  if (!wasm) return { ...diagnosis, run: async () => [] };
  const optimised = await programIn(
    "wasm",
    (sandbox) => sandbox.call("loadWasm", [wasm, megabytes << 20], patiently(job)),
    job,
  );
  /** @type {Run} */
  const run = async (inputs, limitMs) =>
    (await optimised.run(inputs, limitMs)).map((outcome) => withFileLines(outcome, source));
  /** @type {Run | undefined} */
  let checked;
  /** @type {Run} */
  async function runChecked(inputs, limitMs) {
    try {
      checked ??= await prepareChecked(language, source, job);
      return await checked(inputs, limitMs);
    } catch {
      job.signal.throwIfAborted();
      checked = skipChecks;
      return skipChecks(inputs, limitMs);
    }
  }
  return { ...diagnosis, notes: formatNotes(diagnosis.problems), run, runChecked };
}
