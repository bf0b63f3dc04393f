// A student's program, ready to run on any input. The sandboxes behind it are shared by the whole page.
import { downloadRuntime } from "./downloads.js";
import { JudgeError, Sandbox } from "./sandbox.js";

/**
 * @typedef {"c" | "cpp" | "python" | "javascript"} Language
 * @typedef {import("./sandboxed/outcome.js").Outcome} Outcome
 * @typedef {{ phase: "waiting" | "downloading" | "starting" | "compiling" | "calibrating" | "running" | "searching" | "shrinking", done?: number, total?: number }} Progress
 * @typedef {object} Job
 * @property {string | null} runtimeUrl the folder that holds the large runtimes
 * @property {AbortSignal} signal
 * @property {(progress: Progress) => void} report
 */

const PATIENCE_MS = 120_000;
// The worker times each run itself. The page steps in only when no word has come well after the limit.
const GRACE_MS = 500;

/** The download that each language needs. */
export const RUNTIMES = { c: "clang", cpp: "clang", python: "python", javascript: null };

/** The program that each sandbox holds now. @type {WeakMap<Sandbox, object>} */
const holding = new WeakMap();
/** @type {Map<string, Sandbox>} */
const sandboxes = new Map();
/** @type {{ key: string, result: import("./sandboxed/compile.js").Compiled } | undefined} */
let lastCompiled;

/** @param {"clang" | "python" | "wasm" | "javascript"} name @param {Job} job */
async function sandboxFor(name, { runtimeUrl, signal, report }) {
  const running = sandboxes.get(name);
  if (running && (await running.isAlive())) return running;
  running?.close();
  const sandbox = await Sandbox.open(signal); // first, so that nobody downloads what cannot run
  if (name === "clang" || name === "python") {
    /** @type {import("./downloads.js").OnDownload} */
    const onDownload = ({ loaded, total }) => report({ phase: "downloading", done: loaded, total });
    const archive = await downloadRuntime(runtimeUrl, name, signal, onDownload).catch((error) => {
      sandbox.close();
      throw error;
    });
    report({ phase: "starting" });
    await sandbox.call(name === "clang" ? "startClang" : "startPython", [archive], { signal, patienceMs: PATIENCE_MS });
  }
  sandboxes.set(name, sandbox);
  return sandbox;
}

/** Frees the frames, and the several hundred megabytes that the compiler holds. */
export function closeSandboxes() {
  for (const sandbox of sandboxes.values()) sandbox.close();
}

/** @param {"c" | "cpp"} language @param {string} source @param {Job} job */
async function compile(language, source, job) {
  const key = `${language} ${source}`;
  if (lastCompiled?.key !== key) {
    const compiler = await sandboxFor("clang", job);
    job.report({ phase: "compiling" });
    const result = await compiler.call("compile", [language, source], { signal: job.signal, patienceMs: PATIENCE_MS });
    lastCompiled = { key, result };
  }
  return lastCompiled.result;
}

/**
 * A sandbox does one thing at a time, so jobs must take turns.
 * @param {{ language: Language, source: string, megabytes: number }} submission
 * @param {Job} job
 */
export async function prepareProgram({ language, source, megabytes }, job) {
  const compiled = language === "c" || language === "cpp" ? await compile(language, source, job) : undefined;
  const waiting = { signal: job.signal, patienceMs: PATIENCE_MS };
  const limit = megabytes << 20;
  /** @type {Sandbox} */
  let sandbox;

  async function load() {
    if (language === "javascript") sandboxes.get(language)?.close(); // a new one is cheap, and certainly clean
    sandbox = await sandboxFor(language === "c" || language === "cpp" ? "wasm" : language, job);
    holding.set(sandbox, load);
    if (compiled?.wasm) return sandbox.call("loadWasm", [compiled.wasm, limit], waiting);
    if (language === "python") return sandbox.call("loadPython", [source, limit], waiting);
    return sandbox.call("loadJavaScript", [source], waiting);
  }
  const loaded = compiled?.failure ? compiled : await load();
  const { failure, log, problems } = compiled ?? loaded;

  /**
   * Runs the inputs in order, and stops early after one that ends badly.
   * @param {import("./inputs.js").Input[]} inputs
   * @param {number} limitMs for each
   */
  async function run(inputs, limitMs) {
    if (sandbox.closed || holding.get(sandbox) !== load) await load();
    /** @type {Outcome[]} */
    const outcomes = [];
    const onProgress = (/** @type {Outcome | null} */ outcome) => {
      if (outcome) outcomes.push(outcome);
      return limitMs + GRACE_MS;
    };
    try {
      await sandbox.call("run", [inputs, limitMs], { ...waiting, onProgress });
    } catch (error) {
      if (!(error instanceof JudgeError) || error.message) throw error;
      const status = error.code === "silent" ? "time-limit" : "memory-limit";
      if (outcomes.length < inputs.length) outcomes.push({ status, output: new Uint8Array(), errors: "", ms: limitMs });
    }
    if (outcomes.at(-1)?.spent) sandbox.close();
    return outcomes;
  }
  return { failure, log, problems, narrow: compiled?.narrow ?? false, run };
}

/** @typedef {Awaited<ReturnType<typeof prepareProgram>>} Program */
