// `nio test` and `nio stress`: the page's judging logic, on a command that runs on this computer.
import { translator } from "../catalogue/translate.js";
import { directEngine } from "../engine/direct.js";
import { caseName, judgeTranslator } from "../judge/core/explain.js";
import { findBug } from "../judge/core/find-bug.js";
import { blobOf } from "../judge/core/inputs.js";
import { inputOf, judgeTestSet } from "../judge/core/test-set.js";
import { loadTask } from "../tasks/load.js";
import { catalogue } from "./catalogue/index.js";
import { explanationOf } from "./explanation.js";
import { REJECTED } from "./failure.js";
import { localProgram } from "./local-program.js";
import { slowestAcceptedRun } from "./package-runner.js";
import { progressLine } from "./progress.js";

/** @import { Language } from "../catalogue/translate.js" */
/** @import { Case, Group } from "../judge/core/test-set.js" */
/** @import { Trial } from "../judge/core/types.js" */
/** @import { PackageTask, Runner } from "../package/types.js" */
/** @import { Task } from "../tasks/types.js" */

/** @typedef {{ id: string } | { path: string }} TaskChoice */
/** @typedef {{ lang: Language, timeLimit?: number }} Options */

/** Starting a process takes far longer than a run on the page, so the search gets more time than there. */
const STRESS_BUDGET = { searchMs: 10_000, shrinkMs: 20_000 };

/**
 * @param {TaskChoice} choice
 * @returns {Promise<{ task: Task } | Awaited<ReturnType<typeof import("./open-package.js").openPackage>>>}
 */
async function openTask(choice) {
  if ("path" in choice) return (await import("./open-package.js")).openPackage(choice.path);
  return { task: await loadTask(choice.id, await directEngine()) };
}

/**
 * A package that states no time limit gets Kattis's. Timing its accepted programs takes long, so the trial starts with
 * the least that the rule can give, and they are run only if a run misses that.
 * @param {Trial} trial
 * @param {{ task: PackageTask, runner: Runner }} opened
 * @param {ReturnType<typeof progressLine>} progress
 * @param {Language} lang
 */
function deriveTimeLimit(trial, { task, runner }, progress, lang) {
  const { timeLimitFrom } = task.jury;
  if (!timeLimitFrom) return;
  const t = translator(catalogue, lang);
  let isDerived = false;
  trial.limitMs = 1000 * timeLimitFrom(0);
  trial.remeasure = async (wasMissed) => {
    if (!wasMissed || isDerived) return trial.limitMs;
    isDerived = true;
    const seconds = timeLimitFrom(
      await slowestAcceptedRun(task, runner, (path) => progress.show(t("timing", { path }))),
    );
    progress.clear();
    console.error(t("derived", { seconds }));
    return 1000 * seconds;
  };
}

/**
 * @param {TaskChoice} choice
 * @param {string[]} command
 * @param {Options} options
 */
async function prepareTrial(choice, command, { lang, timeLimit }) {
  const opened = await openTask(choice);
  const { task } = opened;
  const progress = progressLine();
  /** @type {Trial} */
  const trial = {
    task,
    program: localProgram(command, task.limits.megabytes),
    limitMs: 1000 * (timeLimit ?? task.limits.seconds),
    report: ({ phase, ...counts }) => progress.show(judgeTranslator(lang)(`phases.${phase}`, counts)),
  };
  if ("runner" in opened && timeLimit === undefined) deriveTimeLimit(trial, opened, progress, lang);
  process.on("exit", progress.clear);
  return { trial, progress };
}

/**
 * The table of results, as far as it is known. It only ever grows at its end.
 * @param {Group[]} groups
 * @param {Language} lang
 */
function resultLines(groups, lang) {
  const [t, own] = [judgeTranslator(lang), translator(catalogue, lang)];
  const nameWidth = Math.max(
    ...groups.flatMap(({ cases }) => cases.map((testCase) => caseName(testCase, lang).length)),
  );

  /** @param {Case} testCase */
  function caseLine(testCase) {
    const { result } = testCase;
    const time = result ? own("seconds", { seconds: result.ms / 1000 }) : "";
    const verdict = t(`verdicts.${result?.verdict ?? "skipped"}`);
    return `  ${caseName(testCase, lang).padEnd(nameWidth)} ${time.padStart(8)}  ${verdict}`;
  }

  return groups.flatMap(({ cases, points, earned }, number) => {
    const done = cases.filter(({ result, skipped }) => result || skipped);
    if (done.length === 0) return [];
    if (number === 0) return [t("results.samples"), ...done.map(caseLine)];
    const score = earned === undefined ? [] : [`  ${t("results.points", { points: earned, maxPoints: points })}`];
    const lostToSamples =
      earned !== undefined && earned < points && done.every(({ result }) => result?.verdict === "accepted");
    return [
      t("results.group", { number }),
      ...done.map(caseLine),
      ...score,
      ...(lostToSamples ? [`  ${t("results.lostToSamples")}`] : []),
    ];
  });
}

/**
 * @param {TaskChoice} choice
 * @param {string[]} command
 * @param {Options} options
 */
export async function test(choice, command, options) {
  const { lang } = options;
  const [t, own] = [judgeTranslator(lang), translator(catalogue, lang)];
  const { trial, progress } = await prepareTrial(choice, command, options);
  console.log(
    own(trial.remeasure ? "leastLimit" : "limit", { title: trial.task.title[lang], seconds: trial.limitMs / 1000 }),
  );

  let printed = 0;
  /** @param {Group[]} groups */
  function printNewLines(groups) {
    const lines = resultLines(groups, lang);
    progress.clear();
    for (const line of lines.slice(printed)) console.log(line);
    printed = lines.length;
  }
  const { verdict, points, maxPoints, groups, decisive } = await judgeTestSet(trial, printNewLines);
  printNewLines(groups);

  if (decisive?.result) {
    const { result, recipe } = decisive;
    console.log(`\n${caseName(decisive, lang)}: ${t(`verdicts.${result.verdict}`)}`);
    console.log(await explanationOf(trial.task, { input: await inputOf(decisive), result }, lang));
    const flags = recipe && `--shape ${recipe.shape} --size ${recipe.size} --seed ${recipe.seed}`;
    if (flags) console.log(own("remake", { command: `nio generate ${trial.task.id} ${flags}` }));
    process.exitCode = REJECTED;
  }
  console.log(`\n${t(`verdicts.${verdict}`)}: ${t("results.points", { points, maxPoints })}`);
}

/**
 * @param {TaskChoice} choice
 * @param {string[]} command
 * @param {Options} options
 */
export async function stress(choice, command, options) {
  const t = judgeTranslator(options.lang);
  const { trial, progress } = await prepareTrial(choice, command, options);
  const { tried, found } = await findBug(trial, { budget: { ...STRESS_BUDGET, caseMs: trial.limitMs } });
  progress.clear();
  if (!found) return console.error(`${t("results.noBug")}. ${t("results.passed", { count: tried })}`);

  process.exitCode = REJECTED;
  process.stdout.write(new Uint8Array(await blobOf(found.input).arrayBuffer()));
  const howSmall = found.minimal === undefined ? "unshrunk" : found.minimal ? "smallest" : "smaller";
  console.error(`${t(`verdicts.${found.result.verdict}`)}. ${t(`results.${howSmall}`)}`);
  console.error(await explanationOf(trial.task, found, options.lang));
}
