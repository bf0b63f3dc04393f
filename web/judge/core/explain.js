// Puts a result into sentences, in which `backticks` mark code.
import { translator } from "../../catalogue/translate.js";
import { catalogue } from "../catalogue/index.js";

/** @import { Language } from "../../catalogue/translate.js" */
/** @import { Message } from "../../engine/types.js" */
/** @import { Finding } from "../sandboxed/outcome.js" */
/** @import { Case } from "./test-set.js" */
/** @import { Judged } from "./types.js" */

/**
 * @typedef {Pick<Judged, "verdict"> & Partial<Judged>} Explainable
 * @typedef {{ text: string, line?: number }} Reason
 */

const MOST_NOTES = 3;
/** A first word that is written with a capital only because it starts the sentence. */
const ORDINARY_WORD = /^(?!Python|Node)[A-Z][a-z]*(?=[ ,])/;

/** @param {Language} lang */
export const judgeTranslator = (lang) => translator(catalogue, lang);

/** @param {Finding} finding @param {Language} lang @returns {Reason} */
function reasonFor({ cause, params, line }, lang) {
  const t = judgeTranslator(lang);
  return { text: t(`causes.${cause}`, { name: "none", ...params }), line };
}

/**
 * Why a result is what it is, the weightiest reason first.
 *
 * @param {Explainable} result
 * @param {Language} lang
 * @param {(fault: Message) => string} describeFault words the checker's reason, as the task's `describe` does
 * @returns {Reason[]}
 */
export function reasonsFor(result, lang, describeFault) {
  const { verdict, cause = verdict, fault = result.unanswered, undefinedBehaviour, notes = [] } = result;
  const t = judgeTranslator(lang);
  const distinct = new Map(notes.map((note) => [`${note.cause} ${note.line}`, note]));
  return [
    ...(t.has(`causes.${cause}`) ? [reasonFor({ ...result, cause }, lang)] : []),
    ...(undefinedBehaviour ? [{ text: t("results.undefinedBehaviour") }] : []),
    ...(fault ? [{ text: describeFault(fault) }] : []),
    ...[...distinct.values()].slice(0, MOST_NOTES).map((note) => reasonFor(note, lang)),
  ];
}

/**
 * The text as it reads after "Line 6:". English goes on in lower case, and Norwegian keeps the capital.
 *
 * @param {Reason} reason
 * @param {Language} lang
 */
export const afterLine = ({ text, line }, lang) =>
  line && lang === "en" ? text.replace(ORDINARY_WORD, (word) => word.toLowerCase()) : text;

/**
 * The reasons as sentences, each after its line.
 *
 * @param {Explainable} result
 * @param {Language} lang
 * @param {(fault: Message) => string} describeFault
 */
export const explain = (result, lang, describeFault) =>
  reasonsFor(result, lang, describeFault).map((reason) =>
    reason.line ? `${judgeTranslator(lang)("results.line", reason)}: ${afterLine(reason, lang)}` : reason.text,
  );

/** The line that is at fault, where one is known. @param {Explainable} result */
export const lineOf = ({ line, notes }) => line ?? notes?.find((note) => note.line)?.line;

/** @param {Case} testCase @param {Language} lang */
export const caseName = ({ name, sample }, lang) =>
  name?.(lang) ?? judgeTranslator(lang)("results.sample", { number: sample });
