// A program's way from the element's point of view: which one it is, and the `verdict` event that comes of it.

import { EXTENSIONS, programName } from "../store/names.js";
import { isStarter, programIn } from "../tasks/programs.js";
import { carryOut, isAction } from "./actions.js";
import { explain, judgeTranslator, lineOf } from "./core/explain.js";
import { isInputError } from "./core/inputs.js";
import { currentLanguage, isLanguage, LANGUAGES } from "./drafts.js";
import { JudgeError } from "./sandbox.js";
import { plainStarter } from "./starters.js";
import { siteOf } from "./turns.js";

/** @import { Programs } from "../tasks/programs.js" */
/** @import { TabHost } from "../ui/tab-host.js" */
/** @import { Action, Report } from "./actions.js" */
/** @import { Explainable } from "./core/explain.js" */
/** @import { Job, Language } from "./program.js" */

/**
 * The student's program in a language, or the starter if there is none yet.
 *
 * @param {TabHost} host
 * @param {Programs} programs
 * @param {Language} language
 */
export function draftOf({ work, options }, programs, language) {
  const draft = work.draft(programName(language));
  const starter =
    programIn(programs, `starter.${EXTENSIONS[language]}`, options.lang) ?? plainStarter(language, options.lang);
  return !draft || isStarter(programs, draft.text) ? starter : draft.text;
}

/**
 * What a finished report's verdict rests on: the compiler's refusal, or a run.
 *
 * @param {Report} report
 * @returns {Explainable}
 */
export function groundsOf({ verdict = "accepted", compiled, run }) {
  if (!compiled?.failure) return run?.result ?? { verdict };
  const problem = compiled.problems.find(({ message }) => !message.startsWith("warning"));
  const { failure } = compiled;
  const quoted = problem && { cause: "compiler", params: { message: problem.message.replace(/^error: /, "") } };
  return { ...(failure.cause ? undefined : quoted), ...failure, verdict, line: failure.line ?? problem?.line };
}

/**
 * Why there is no verdict.
 *
 * @param {TabHost} host
 * @param {any} error
 */
export function troubleWith(host, error) {
  const t = judgeTranslator(host.options.lang);
  if (isInputError(error)) return `${t("troubles.input")} ${host.wordFault(error)}`;
  if (error?.name === "PackageError") return error.sentence(host.options.lang);
  const code = error instanceof JudgeError ? error.code : "crashed";
  return t(`troubles.${code}`) + (code === "crashed" && error.message ? ` (${error.message})` : "");
}

/**
 * The detail of the `verdict` event.
 *
 * @param {TabHost} host
 * @param {Report} report
 */
function detailOf(host, report) {
  const { action, submission, score } = report;
  const { lang } = host.options;
  const t = judgeTranslator(lang);
  const grounds = groundsOf(report);
  const { verdict } = grounds;
  const heading = `${t(`verdicts.${verdict}`)}${score ? `: ${t("results.points", score)}` : ""}.`;
  const message = [heading, ...explain(grounds, lang, host.wordFault)].join(" ").replaceAll("`", "");
  const line = lineOf(grounds);
  const groups = score?.groups.map(({ points, earned, cases }) => ({
    points: earned,
    maxPoints: points,
    cases: cases.map(({ result }) => ({ verdict: result?.verdict ?? "skipped", ms: Math.round(result?.ms ?? 0) })),
  }));
  return {
    ...{ task: host.task.id, ...submission, action, verdict, message },
    ...(line && { line }),
    ...(score && { points: score.points, maxPoints: score.maxPoints, groups }),
  };
}

/**
 * Judges a program and tells the host page. A score counts as the student's only if the program is the draft.
 *
 * @param {TabHost} host
 * @param {Pick<Report, "action" | "submission">} request
 * @param {Job} job
 * @param {(report: Report) => void} [onReport]
 */
export async function submit(host, request, job, onReport) {
  const { language, source } = request.submission;
  const isDraft = host.work.text(programName(language)) === source;
  const report = await carryOut(host, request, job, onReport);
  job.signal.throwIfAborted();
  if (isDraft && report.score) host.work.recordScore(programName(language), source, report.score);
  const detail = detailOf(host, report);
  host.emit("verdict", detail);
  return { report, detail };
}

/**
 * `element.judge()`. It needs no panel, and leaves the draft and the input as they are.
 *
 * @param {TabHost} host
 * @param {{ source?: string, language?: Language, action?: Action }} [request]
 */
export async function judgeProgram(host, { source, language = currentLanguage(host), action = "tests" } = {}) {
  if (!isLanguage(language))
    throw new RangeError(`The language must be one of ${Object.keys(LANGUAGES).join(", ")}, not "${language}".`);
  if (!isAction(action)) throw new RangeError(`The action must be input, tests or bug, not "${action}".`);
  source ??= draftOf(host, (await host.task.programs?.()) ?? {}, language);
  if (typeof source !== "string") throw new TypeError("The source must be a string.");
  const job = { ...siteOf(host), signal: new AbortController().signal, report() {} };
  try {
    return (await submit(host, { action, submission: { language, source } }, job)).detail;
  } catch (cause) {
    throw new Error(troubleWith(host, cause).replaceAll("`", ""), { cause });
  }
}
