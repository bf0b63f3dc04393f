// What `nio test` and `nio stress` say about a failed run.
import { stripVTControlCharacters } from "node:util";
import { translator } from "../catalogue/translate.js";
import { explain, judgeTranslator } from "../judge/core/explain.js";
import { rightAnswer } from "../judge/core/inputs.js";
import { catalogue } from "./catalogue/index.js";

/** @import { Language } from "../catalogue/translate.js" */

const SHOWN = { lines: 12, columns: 160 };

/**
 * A labelled and indented text, cut to fit a screen.
 * @param {string} label
 * @param {string} text
 * @param {"start" | "end"} kept A stack trace says the most at its end.
 */
function excerpt(label, text, kept = "start") {
  const lines = stripVTControlCharacters(text).trimEnd().split(/\r?\n/);
  const cut = kept === "start" ? [...lines.slice(0, SHOWN.lines), "…"] : ["…", ...lines.slice(-SHOWN.lines)];
  const narrowed = (/** @type {string} */ line) =>
    line.length > SHOWN.columns ? `${line.slice(0, SHOWN.columns)}…` : line;
  return [`${label}:`, ...(lines.length > SHOWN.lines ? cut : lines).map((line) => `  ${narrowed(line)}`)];
}

/**
 * Why it failed, what it printed, and what it should have printed.
 * @param {import("../tasks/types.js").Task} task
 * @param {import("../judge/core/shrink.js").Failure} failure
 * @param {Language} lang
 */
export async function explanationOf(task, { input, result }, lang) {
  const t = judgeTranslator(lang);
  const output = new TextDecoder().decode(result.output);
  const answer = await rightAnswer(task, input);
  return [
    ...(result.cause === "process-signal" ? [translator(catalogue, lang)("signal", result.params)] : []),
    ...explain(result, lang, (fault) => task.describe(fault, lang)),
    ...excerpt(t("results.yours"), output.trim() ? output : t("results.nothing")),
    ...(answer === undefined ? [] : excerpt(t("results.expected"), answer)),
    ...(result.errors.trim() ? excerpt(t("results.errors"), result.errors, "end") : []),
  ].join("\n");
}
