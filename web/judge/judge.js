// Gives verdicts: on one input, or on a task's whole test set.
import { inputOf } from "./inputs.js";
import { timeLimit } from "./limits.js";
import { prepareProgram } from "./program.js";

/** @import { BuiltInTask as Task } from "../tasks/types.js" */
/** @import { Message } from "../engine/types.js" */
/** @import { CaseSource, Input } from "./inputs.js" */
/** @import { Job, Language, Outcome, Program } from "./program.js" */
/** @import { Status } from "./sandboxed/outcome.js" */

/**
 * @typedef {Exclude<Status, "finished"> | "accepted" | "wrong-answer"} Verdict
 * @typedef {Omit<Outcome, "status"> & { verdict: Verdict, fault?: Message }} Judged `fault` is the checker's reason
 * @typedef {{ task: Task, language: Language, source: string }} Submission
 * @typedef {Submission & { job: Job, program: Program, limitMs: number, megabytes: number, remeasured?: boolean }} Trial
 * @typedef {{ source: CaseSource, result?: Judged, skipped?: boolean }} TestCase
 * @typedef {{ points: number, earned?: number, cases: TestCase[] }} Group
 */

const MUCH_SLOWER = 1.5;

let lastTurn = Promise.resolve();

/**
 * Compiles a submission and hands it to `use`. Trials take turns, so that none slows another's clock.
 * @template T
 * @param {Submission} submission @param {Job} job @param {(trial: Trial) => Promise<T>} use
 */
export function withTrial(submission, job, use) {
  const { task, language, source } = submission;
  job.report({ phase: "waiting" });
  const turn = lastTurn.then(async () => {
    job.signal.throwIfAborted();
    const { seconds, megabytes } = task.limits;
    const limitMs = await timeLimit(language, seconds, job);
    const program = await prepareProgram({ language, source, megabytes }, job);
    return use({ ...submission, job, program, limitMs, megabytes });
  });
  lastTurn = turn.then(
    () => {},
    () => {},
  );
  // Stop must work while waiting in line, too.
  const stopped = new Promise((_, reject) => job.signal.addEventListener("abort", () => reject(job.signal.reason)));
  return Promise.race([turn, /** @type {Promise<never>} */ (stopped)]);
}

/** @param {Trial} trial @param {Input} input @param {Outcome} outcome @returns {Promise<Judged>} */
async function judgeOutcome({ task, job }, input, { status, ...outcome }) {
  const fault = status === "finished" ? await task.check(input, outcome.output, job) : null;
  if (status === "finished" && !fault) return { ...outcome, verdict: "accepted" };
  return status === "finished"
    ? { ...outcome, verdict: "wrong-answer", fault: fault ?? undefined }
    : { ...outcome, verdict: status };
}

/**
 * Judges inputs in order, up to and including the first that is not accepted.
 * @param {Trial} trial @param {Input[]} inputs @param {number} limitMs for each
 */
export async function judgeInputs(trial, inputs, limitMs) {
  /** @type {Judged[]} */
  const results = [];
  while (results.length < inputs.length) {
    for (const outcome of await trial.program.run(inputs.slice(results.length), limitMs)) {
      const result = await judgeOutcome(trial, inputs[results.length], outcome);
      results.push(result);
      if (result.verdict !== "accepted") return results;
    }
  }
  return results;
}

/**
 * Judges one input with the full time limit. The machine may have got busier since it was measured, so the first run
 * that is too slow has it measured again, and gets a second chance if that raises the limit much.
 * @param {Trial} trial @param {Input} input @returns {Promise<Judged>}
 */
export async function judgeInput(trial, input) {
  const { language, task, job, limitMs } = trial;
  const [result] = await judgeInputs(trial, [input], limitMs);
  if (result.verdict !== "time-limit" || trial.remeasured) return result;
  trial.remeasured = true;
  const newLimitMs = await timeLimit(language, task.limits.seconds, job, true);
  if (newLimitMs < MUCH_SLOWER * limitMs) return result;
  trial.limitMs = newLimitMs;
  return judgeInput(trial, input);
}

/** The samples, for no points, and then the task's groups. @param {Task} task @returns {Group[]} */
export const testSet = (task) => [
  { points: 0, cases: task.samples.map((_, sample) => ({ source: { sample } })) },
  ...task.groups.map(({ points, cases }) => ({ points, cases: cases.map((source) => ({ source })) })),
];

/**
 * Fills in the groups' results as they come. A group earns its points only if every case is accepted.
 * @param {Trial} trial @param {Group[]} groups
 */
export async function judgeTestSet(trial, groups) {
  const { task, job } = trial;
  const total = groups.flatMap(({ cases }) => cases).length;
  let done = 0;
  for (const group of groups) {
    let timedOut = false;
    for (const testCase of group.cases) {
      job.report({ phase: "running", done: done++, total });
      // The group is lost by then, and waiting out the limit again would teach nothing new.
      testCase.skipped = timedOut;
      if (timedOut) continue;
      testCase.result = await judgeInput(trial, await inputOf(task, testCase.source, job.signal));
      timedOut = testCase.result.verdict === "time-limit";
    }
    group.earned = group.cases.every(({ result }) => result?.verdict === "accepted") ? group.points : 0;
  }
}

/** The verdict of the first case that failed; a fault of the program's own goes before the platform's. @param {Group[]} groups @returns {Verdict} */
export function overallVerdict(groups) {
  const verdicts = groups.flatMap(({ cases }) => cases.flatMap(({ result }) => result?.verdict ?? []));
  const failed = verdicts.filter((verdict) => verdict !== "accepted");
  return failed.find((verdict) => verdict !== "unsupported") ?? failed[0] ?? "accepted";
}
