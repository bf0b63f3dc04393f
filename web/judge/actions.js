// What the panel's three buttons do. Each fills in a report, which results.js shows while it grows.
import { findBug } from "./find-bug.js";
import { blobOf, inputIn, inputOf } from "./inputs.js";
import { judgeInput, judgeTestSet, overallVerdict, testSet, withTrial } from "./judge.js";

/** @import { Input } from "./inputs.js" */
/** @import { Group, Judged, Submission, Trial, Verdict } from "./judge.js" */
/** @import { Job } from "./program.js" */
/** @import { Problem } from "./sandboxed/outcome.js" */

/**
 * @typedef {"input" | "tests" | "bug"} Action
 * @typedef {{ input: Blob, inputStart: string, result: Judged, expected: string }} Run
 * @typedef {object} Report
 * @property {Action} action
 * @property {Submission} submission
 * @property {Verdict} [verdict] once it is over
 * @property {{ limitMs: number, megabytes: number }} [limits]
 * @property {{ failure?: import("./sandboxed/outcome.js").Ending, log: string, problems: Problem[] }} [compiled]
 * @property {Run} [run] the one that is shown in full
 * @property {Group[]} [groups]
 * @property {import("./judge.js").TestCase} [chosen]
 * @property {{ tried: number, minimal?: boolean }} [search]
 */

/** Larger inputs take too long to shrink. */
const MOST_BYTES_TO_SHRINK = 200_000;
/** More than a listing shows. */
const START_BYTES = 4096;

/** @param {Submission} submission @param {Input} input @param {Judged} result @returns {Promise<Run>} */
export async function describeRun({ task }, input, result) {
  const [blob, { output }] = [blobOf(input), await task.solve(input)];
  return { input: blob, inputStart: await blob.slice(0, START_BYTES).text(), result, expected: output };
}

/** The first test that the same program got wrong, if it has been judged. @param {Trial} trial @param {Report} [earlier] */
async function knownFailure({ task, source, job }, earlier) {
  const cases = earlier?.submission.source === source ? (earlier.groups?.flatMap((group) => group.cases) ?? []) : [];
  const failed = cases.find(({ result }) => result?.verdict === "wrong-answer" || result?.verdict === "run-time-error");
  if (!failed?.result) return undefined;
  const input = await inputOf(task, failed.source, job.signal);
  const isSmall = input instanceof Uint8Array && input.length <= MOST_BYTES_TO_SHRINK;
  return isSmall ? { input, result: failed.result } : undefined;
}

/** @type {Record<Action, (trial: Trial, report: Report, given: { input: Input, earlier?: Report }) => Promise<Verdict>>} */
const ACTIONS = {
  async input(trial, report, { input }) {
    trial.job.report({ phase: "running", done: 0, total: 1 });
    const result = await judgeInput(trial, input);
    report.run = await describeRun(trial, input, result);
    return result.verdict;
  },
  async tests(trial, report) {
    report.groups = testSet(trial.task);
    await judgeTestSet(trial, report.groups);
    return overallVerdict(report.groups);
  },
  async bug(trial, report, { earlier }) {
    const { tried, found } = await findBug(trial, await knownFailure(trial, earlier));
    report.search = { tried, minimal: found?.minimal };
    report.run = found && (await describeRun(trial, found.input, found.result));
    return found?.result.verdict ?? "accepted";
  },
};

/** @param {Report} report @param {Job} job @param {Blob} currentInput @param {Report} [earlier] */
export async function carryOut(report, job, currentInput, earlier) {
  const { action, submission } = report;
  const input = action === "input" ? await inputIn(currentInput) : new Uint8Array();
  if (action === "input") await submission.task.solve(input, job); // throws if it is not valid
  report.verdict = await withTrial(submission, job, async (trial) => {
    const { failure, log, problems } = trial.program;
    report.compiled = { failure, log, problems };
    if (failure) return /** @type {Verdict} */ (failure.status);
    report.limits = trial;
    return ACTIONS[action](trial, report, { input, earlier });
  });
}

/** @param {Group[]} groups */
export const pointsOf = (groups) => ({
  points: groups.reduce((sum, { earned = 0 }) => sum + earned, 0),
  maxPoints: groups.reduce((sum, { points }) => sum + points, 0),
});

/** The detail of the `verdict` event. @param {Report} report */
export function summaryOf({ action, submission: { task, language }, verdict, groups }) {
  const scores = groups?.map(({ points, earned, cases }) => ({
    points: earned,
    maxPoints: points,
    cases: cases.map(({ result }) => ({ verdict: result?.verdict ?? "skipped", ms: Math.round(result?.ms ?? 0) })),
  }));
  return { task: task.id, language, action, verdict, ...(groups && { ...pointsOf(groups), groups: scores }) };
}
