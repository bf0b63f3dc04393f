// The sandboxes that the whole page shares, by name, and the running of a program in one of them.
import { downloadRuntime } from "./downloads.js";
import { oneAtATime } from "./one-at-a-time.js";
import { JudgeError, Sandbox } from "./sandbox.js";

/** @import { Job, Run } from "./program.js" */
/** @import { Diagnosis, Glimpse, Outcome } from "./sandboxed/outcome.js" */

const PATIENCE_MS = 120_000;
// The worker times each run itself, leaving out what it spends on measuring memory. The page steps in only when no word
// has come well after the limit.
const GRACE = { ms: 500, share: 0.1 };

/** The sandboxes that need a download, and the worker's method that starts it. */
const STARTS = /** @type {const} */ ({ clang: "startClang", python: "startPython" });

/** @type {Map<string, Sandbox>} */
const sandboxes = new Map();
/**
 * The program that each sandbox holds now.
 *
 * @type {WeakMap<Sandbox, object>}
 */
const holding = new WeakMap();

/** A sandbox hears one call at a time, and one run would slow another, so all use of them goes through here. */
export const exclusively = oneAtATime();

/** How to wait for a call that has no time limit of its own. @param {Job} job */
export const patiently = ({ signal }) => ({ signal, patienceMs: PATIENCE_MS });

/** @param {string} name @param {Job} job */
export async function sandboxFor(name, job) {
  const { runtimeUrl, signal, report } = job;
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
    await sandbox.call(STARTS[name], [archive], patiently(job));
  }
  sandboxes.set(name, sandbox);
  return sandbox;
}

/** @param {string} name */
export const closeSandbox = (name) => sandboxes.get(name)?.close();

/** Frees the frames, and the several hundred megabytes that the compiler holds. */
export function closeSandboxes() {
  for (const sandbox of sandboxes.values()) sandbox.close();
}

/**
 * What is known of a run that never came back.
 *
 * @param {"time-limit" | "memory-limit"} status @param {Glimpse[]} glimpses @param {number} ms @returns {Outcome}
 */
const cutShort = (status, glimpses, ms) => ({
  status,
  output: Uint8Array.from(glimpses.flatMap(({ output = [] }) => [...output])),
  errors: glimpses.map(({ errors = "" }) => errors).join(""),
  line: glimpses.findLast(({ line }) => line)?.line,
  notes: glimpses.flatMap(({ note }) => note ?? []),
  ms,
});

/** @param {Sandbox} sandbox @param {Parameters<Run>[0]} inputs @param {number} limitMs @param {Job} job */
async function runIn(sandbox, inputs, limitMs, job) {
  /** @type {Outcome[]} */
  const outcomes = [];
  /** @type {Glimpse[]} */
  let glimpses = [];
  let deadline = 0;
  /** @param {{ outcome?: Outcome, glimpse?: Glimpse }} progress */
  function onProgress({ outcome, glimpse }) {
    if (outcome) outcomes.push(outcome);
    if (glimpse && !glimpse.overtime) glimpses.push(glimpse);
    else [glimpses, deadline] = [[], performance.now() + (1 + GRACE.share) * limitMs + GRACE.ms];
    return deadline - performance.now();
  }
  try {
    await sandbox.call("run", [inputs, limitMs], { ...patiently(job), onProgress });
  } catch (error) {
    if (!(error instanceof JudgeError) || error.message) throw error;
    const status = error.code === "silent" ? "time-limit" : "memory-limit";
    if (outcomes.length < inputs.length) outcomes.push(cutShort(status, glimpses, limitMs));
  }
  if (outcomes.at(-1)?.spent) sandbox.close();
  return outcomes;
}

/**
 * Loads a program into the sandbox of that name, and again whenever the sandbox has been closed or lent to another.
 *
 * @param {string} name
 * @param {(sandbox: Sandbox) => Promise<Diagnosis>} load calls one of the worker's methods that set its runner
 * @param {Job} job
 * @returns {Promise<Diagnosis & { run: Run }>}
 */
export async function programIn(name, load, job) {
  /** @type {Sandbox} */
  let sandbox;
  async function enter() {
    sandbox = await sandboxFor(name, job);
    holding.set(sandbox, enter);
    return load(sandbox);
  }
  return {
    ...(await enter()),
    async run(inputs, limitMs) {
      if (sandbox.closed || holding.get(sandbox) !== enter) await enter();
      return runIn(sandbox, inputs, limitMs, job);
    },
  };
}
