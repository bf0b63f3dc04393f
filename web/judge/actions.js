// The three ways to judge a program: on the input, on all tests, and in search of a bug. Each gives a report.
import { findBug } from "./core/find-bug.js";
import { blobOf, rightAnswer, sizeOf, toInput, unlessInputError } from "./core/inputs.js";
import { hasFailed, inputOf, judgeTestSet } from "./core/test-set.js";
import { judgeInput } from "./core/verdict.js";
import { MOST_OWN_TEST_BYTES, ownTests } from "./own-tests.js";
import { withTrial } from "./turns.js";

/** @import { Task } from "../tasks/types.js" */
/** @import { TabHost } from "../ui/tab-host.js" */
/** @import { Found } from "./core/find-bug.js" */
/** @import { Case, Group, Score } from "./core/test-set.js" */
/** @import { Input, Judged, Trial, Verdict } from "./core/types.js" */
/** @import { OwnTest } from "./own-tests.js" */
/** @import { Job } from "./program.js" */
/** @import { Diagnosis } from "./sandboxed/outcome.js" */
/** @import { Submission } from "./turns.js" */

/** @typedef {keyof typeof ACTIONS} Action */

/**
 * One run, with all that is needed to show it.
 *
 * @typedef {object} RunDetails
 * @property {string} inputText the input's start, or all of it if it is small enough to keep as a test
 * @property {string} [expected]
 * @property {boolean} outsideLimits
 * @typedef {Found & RunDetails} Run
 */

/**
 * @typedef {object} Report
 * @property {Action} action
 * @property {Submission} submission
 * @property {Verdict} [verdict] once it is over
 * @property {Diagnosis} [compiled]
 * @property {number} [limitMs]
 * @property {Run} [run] the one that decides the verdict
 * @property {boolean} [reshaped] the input was not in the contest's form
 * @property {Group[]} [groups] the tests, also while they run
 * @property {Score} [score]
 * @property {OwnTest[]} [own]
 * @property {number} [tried] how many inputs the search for a bug ran
 */

/** @typedef {{ trial: Trial, input: Input, known?: Found, tell: (news: Partial<Report>) => void }} Setting */

/**
 * The smallest input that each task's latest program was seen to fail on, which no later search may contradict.
 *
 * @type {WeakMap<Task, Submission & { failure: Found }>}
 */
const knownFailures = new WeakMap();

/** @param {Submission} a @param {Submission} b */
export const isSameProgram = (a, b) => a.language === b.language && a.source === b.source;

/**
 * @param {Task} task
 * @param {Found} found
 * @returns {Promise<Run>}
 */
export async function describeRun(task, found) {
  const { input, result, recipe } = found;
  const needsValidating = task.validate && !recipe && result.verdict !== "accepted";
  return {
    ...found,
    inputText: await blobOf(input).slice(0, MOST_OWN_TEST_BYTES).text(),
    expected: await rightAnswer(task, input),
    outsideLimits: Boolean(needsValidating && !(await task.validate?.(input).then(() => true, unlessInputError))),
  };
}

/**
 * @param {Task} task
 * @param {Case} testCase
 * @param {Judged} result
 */
export const describeCase = async (task, testCase, result) =>
  describeRun(task, { input: await inputOf(testCase), result, recipe: testCase.recipe });

/**
 * Programs expect the contest's exact form, while pasted input may be loose. Input that is not valid throws.
 *
 * @param {Task} task
 * @param {Input} given
 * @param {AbortSignal} [signal]
 */
export async function inContestForm(task, given, signal) {
  const input = await toInput(given);
  if (task.normalize) return toInput(await task.normalize(input, { signal }));
  await task.validate?.(input, { signal });
  return input;
}

/**
 * @param {Trial} trial
 * @param {OwnTest[]} tests
 */
async function judgeOwnTests(trial, tests) {
  /** @type {OwnTest[]} */
  const judged = [];
  for (const test of tests) {
    const timedOut = judged.some(({ result }) => result?.verdict === "time-limit");
    const input =
      !timedOut && (await inContestForm(trial.task, await inputOf(test), trial.signal).catch(unlessInputError));
    judged.push(
      input
        ? { ...test, input: async () => input, result: await judgeInput(trial, input) }
        : { ...test, skipped: true },
    );
  }
  return judged;
}

/** Each gives the run that decides its verdict. With none, the program is accepted. */
const ACTIONS = {
  /** @param {Setting} setting */
  async input({ trial, input, tell }) {
    trial.report?.({ phase: "running", done: 0, total: 1 });
    /** @param {Judged} result */
    async function onUnchecked(result) {
      tell({ run: await describeRun(trial.task, { input, result }) });
      trial.report?.({ phase: "checking" });
    }
    return describeRun(trial.task, { input, result: await judgeInput(trial, input, { onUnchecked }) });
  },
  /** @param {Setting} setting */
  async tests({ trial, tell }) {
    const score = await judgeTestSet(trial, (groups) => tell({ groups }));
    tell({ score, groups: score.groups });
    return score.decisive?.result && describeCase(trial.task, score.decisive, score.decisive.result);
  },
  /** @param {Setting} setting */
  async bug({ trial, known, tell }) {
    const { tried, found } = await findBug(trial, { known });
    tell({ tried });
    return found && describeRun(trial.task, found);
  },
};

/** @param {unknown} name @returns {name is Action} */
export const isAction = (name) => typeof name === "string" && Object.hasOwn(ACTIONS, name);

/**
 * @param {Task} task
 * @param {Submission} submission
 * @param {Found} [failure] a new one
 */
function smallestKnownFailure(task, submission, failure) {
  const last = knownFailures.get(task);
  const known = last && isSameProgram(last, submission) ? last.failure : undefined;
  if (!failure || failure.result.verdict === "accepted" || failure.result.unanswered) return known;
  if (known && sizeOf(known.input) < sizeOf(failure.input)) return known;
  knownFailures.set(task, { ...submission, failure });
  return failure;
}

/**
 * The student's own tests run with every action.
 *
 * @param {TabHost} host
 * @param {Pick<Report, "action" | "submission">} request
 * @param {Job} job
 * @param {(report: Report) => void} [onReport] hears of the report while it grows
 * @returns {Promise<Report>}
 */
export async function carryOut(host, { action, submission }, job, onReport) {
  const { task } = host;
  /** @type {Report} */
  let report = { action, submission };
  /** @param {Partial<Report>} news */
  function tell(news) {
    report = { ...report, ...news };
    onReport?.(report);
  }
  const pasted = action === "input" ? host.input() : undefined;
  const input = pasted ? await inContestForm(task, pasted, job.signal) : new Uint8Array();
  // A missing newline at the end is not worth a remark.
  if (pasted) tell({ reshaped: Math.abs(pasted.size - sizeOf(input)) > 1 });

  await withTrial(task, submission, job, async (trial) => {
    const { failure, log, problems } = trial.program;
    tell({ compiled: { failure, log, problems } });
    if (failure) return tell({ verdict: /** @type {Verdict} */ (failure.status) });
    const own = await judgeOwnTests(trial, ownTests(host.work));
    for (const test of own)
      if (test.result && hasFailed(test))
        smallestKnownFailure(task, submission, { input: await inputOf(test), result: test.result });
    const run = await ACTIONS[action]({ trial, input, known: smallestKnownFailure(task, submission), tell });
    smallestKnownFailure(task, submission, run);
    tell({ own, run, limitMs: trial.limitMs, verdict: run?.result.verdict ?? "accepted" });
  });
  return report;
}
