// All that runs programs on the page takes turns, so that nothing slows another's clock.
import { compilerFor, rehearsalSteps } from "./languages/clang.js";
import { slowdownOf, timeLimit } from "./limits.js";
import { oneAtATime } from "./one-at-a-time.js";
import { prepareProgram, RUNTIMES } from "./program.js";
import { closeSandboxes, exclusively, sandboxFor } from "./sandboxes.js";

/** @import { Task } from "../tasks/types.js" */
/** @import { Trial } from "./core/types.js" */
/** @import { Job, Language, Program } from "./program.js" */

/** @typedef {{ language: Language, source: string }} Submission */

const inTurn = oneAtATime();
/** @type {Set<Job>} */
const inLine = new Set();
/**
 * A language that is being started before anyone has asked for it.
 *
 * @type {{ runtime: string, stopper: AbortController, report: Job["report"], progress?: Parameters<Job["report"]>[0] } | undefined}
 */
let warming;
/** @type {Set<string>} */
const warmed = new Set();

/**
 * @template T
 * @param {Job} job
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
function takeTurn(job, work) {
  inLine.add(job);
  return inTurn(work, job.signal).finally(() => inLine.delete(job));
}

/**
 * Tells the job whose turn it is of work that is done on its behalf.
 *
 * @type {Job["report"]}
 */
export const reportToTrial = (progress) => [...inLine][0]?.report(progress);

/** @param {{ siteUrl: string | null, settings: Job["settings"] }} host */
export const siteOf = ({ siteUrl, settings }) => ({ runtimeUrl: siteUrl && `${siteUrl}runtimes/`, settings });

/**
 * Fetches and starts a language ahead of its first run. If that fails, the run tries again and says why.
 *
 * @param {Language} language
 * @param {Pick<Job, "runtimeUrl" | "settings">} site
 */
export async function warmUp(language, site) {
  const runtime = RUNTIMES[language];
  const savesData = Reflect.get(navigator, "connection")?.saveData;
  if (!runtime || !site.runtimeUrl || savesData || warmed.has(language) || inLine.size > 0) return;
  warmed.add(language);
  /** @type {NonNullable<typeof warming>} */
  const start = { runtime, stopper: new AbortController(), report() {} };
  /** @type {Job} */
  const job = {
    ...site,
    signal: start.stopper.signal,
    report(progress) {
      start.progress = progress;
      start.report(progress);
    },
  };
  const started = () =>
    language === "c" || language === "cpp" ? compilerFor(language, job) : sandboxFor(runtime, job);
  async function prepare() {
    await exclusively(started, job.signal);
    await slowdownOf(language, job);
    for (const step of language === "cpp" ? rehearsalSteps(job) : [])
      if (inLine.size === 1) await exclusively(step, job.signal); // only while nobody is waiting
  }
  warming = start;
  await takeTurn(job, prepare).catch(() => {});
  warming = undefined;
}

/**
 * Tells a job what it is waiting for. A start of its own language becomes the job's, to watch and to stop.
 *
 * @param {Language} language
 * @param {Job} job
 */
function joinLine(language, job) {
  const start = warming;
  const isBusy = [...inLine].some(({ signal }) => !signal.aborted && signal !== start?.stopper.signal);
  if (start?.runtime === RUNTIMES[language] && !isBusy) {
    start.report = job.report;
    job.signal.addEventListener("abort", () => start.stopper.abort());
    return job.report(start.progress ?? { phase: "waiting" });
  }
  if (!isBusy) start?.stopper.abort();
  job.report({ phase: isBusy ? "queued" : "waiting" });
}

/**
 * Compiles a submission when its turn comes, and hands it to `use`.
 *
 * @template T
 * @param {Task} task
 * @param {Submission} submission
 * @param {Job} job
 * @param {(trial: Trial & { program: Program }) => Promise<T>} use
 */
export function withTrial(task, { language, source }, job, use) {
  const { megabytes } = task.limits;
  joinLine(language, job);
  return takeTurn(job, async () => {
    job.report({ phase: "waiting" });
    const time = await timeLimit(task, language, job);
    const program = await prepareProgram({ language, source, megabytes }, job);
    return use({ task, program, ...time, signal: job.signal, report: job.report });
  });
}

/** Frees the sandboxes once no run needs them. */
export function closeWhenIdle() {
  warming?.stopper.abort();
  warmed.clear();
  inTurn(() => exclusively(closeSandboxes));
}
