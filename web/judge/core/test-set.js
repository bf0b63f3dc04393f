// Judges a task's whole test set, and counts the points.
import { SMALL_BYTES, sizeOf, toInput } from "./inputs.js";
import { judgeInput } from "./verdict.js";

/** @import { Task, TestCase, TestGroup } from "../../tasks/types.js" */
/** @import { Input, Judged, Trial, Verdict } from "./types.js" */

/**
 * A test and what came of it. A sample has its number, from 1, in place of a name.
 *
 * @typedef {Pick<TestCase, "input"> & Partial<TestCase> & { sample?: number, result?: Judged, skipped?: boolean }} Case
 */

/**
 * @typedef {Omit<TestGroup, "cases"> & { earned?: number, cases: Case[] }} Group
 * @typedef {{ verdict: Verdict, points: number, maxPoints: number, groups: Group[], decisive?: Case }} Score
 */

/**
 * The samples, for no points, and then the task's groups.
 *
 * @param {Task} task
 * @returns {Group[]}
 */
export const testSet = ({ samples, groups }) => [
  { points: 0, cases: samples.map(({ input }, index) => ({ sample: index + 1, input: () => toInput(input) })) },
  ...groups.map((group) => ({ ...group, cases: group.cases.map((testCase) => ({ ...testCase })) })),
];

/** @param {Case} testCase @param {AbortSignal} [signal] */
export const inputOf = async (testCase, signal) => toInput(await testCase.input({ signal }));

/** Three thirds of 100 should make 100. @param {number[]} points */
const total = (points) => Math.round(1e6 * points.reduce((sum, more) => sum + more, 0)) / 1e6;

/** @param {Case} testCase */
export const hasFailed = ({ result }) => result !== undefined && result.verdict !== "accepted";

/**
 * Gives a function that says whether a test is worth a checked run even if it passes. Every small one is. Of the rest,
 * one is if it is twice as large as any checked before: that meets an array too short for the largest input, and costs
 * at most twice the time of that input.
 */
export function checkingPlan() {
  let largest = 0;
  return (/** @type {Input} */ input) => {
    const size = sizeOf(input);
    const isWorthIt = size <= SMALL_BYTES || (size >= 2 * largest && !(input instanceof Blob));
    if (isWorthIt) largest = Math.max(largest, size);
    return isWorthIt;
  };
}

/**
 * The failure that gives the verdict. Undefined behaviour may be the cause of all the others, and a fault of the
 * program's own goes before the platform's.
 *
 * @template {{ result?: Judged }} T
 * @param {T[]} cases
 */
export function decisiveCase(cases) {
  const failed = cases.filter(({ result }) => result && result.verdict !== "accepted");
  return (
    failed.find(({ result }) => result?.undefinedBehaviour) ??
    failed.find(({ result }) => result?.verdict !== "unsupported") ??
    failed.at(0)
  );
}

/**
 * A group earns its points only if all its tests are accepted. A program that fails only on a sample loses the last
 * group, which has the task's full limits, so that a failed sample never stands beside full points.
 *
 * @param {Trial} trial
 * @param {(groups: Group[]) => void} [onGroups] hears of the results so far, after each test
 * @returns {Promise<Score>}
 */
export async function judgeTestSet(trial, onGroups) {
  const groups = testSet(trial.task);
  const cases = groups.flatMap((group) => group.cases);
  const isWorthChecking = checkingPlan();
  /** @param {Case} testCase */
  async function judgeCase(testCase) {
    const input = await inputOf(testCase, trial.signal);
    return judgeInput(trial, input, { check: isWorthChecking(input) });
  }
  for (const group of groups) {
    let timedOut = false;
    for (const testCase of group.cases) {
      trial.report?.({ phase: "running", done: cases.indexOf(testCase), total: cases.length });
      // The group is lost by then, and waiting out the limit again would teach nothing new.
      testCase.skipped = timedOut;
      if (timedOut) continue;
      const twin = cases.find(({ key, result }) => result && key !== undefined && key === testCase.key);
      testCase.result = twin?.result ?? (await judgeCase(testCase));
      timedOut = testCase.result.verdict === "time-limit";
      onGroups?.(groups);
    }
    const outputs = group.cases.flatMap(({ result }) => (result?.verdict === "accepted" ? [result.output] : []));
    const passed = outputs.length === group.cases.length;
    group.earned = passed ? ((await group.pointsFor?.(outputs, { signal: trial.signal })) ?? group.points) : 0;
  }
  const [samples, ...scored] = groups;
  const last = scored.findLast(({ points }) => points > 0);
  if (last && samples.cases.some(hasFailed) && !scored.some((group) => group.cases.some(hasFailed))) last.earned = 0;
  const decisive = decisiveCase(cases);
  return {
    verdict: decisive?.result?.verdict ?? "accepted",
    points: total(groups.map(({ earned = 0 }) => earned)),
    maxPoints: total(groups.map(({ points }) => points)),
    groups,
    decisive,
  };
}
