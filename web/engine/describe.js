// Puts the engine's errors, notices and rejections into sentences. Each has a code, which is looked up under "codes" in
// the task's catalogue and then in the engine's. A sentence that tells the answer has a twin under "nudges".
import { translator } from "../catalogue/translate.js";
import { catalogue } from "./catalogue/index.js";

/** @import { Language, Message } from "./types.js" */

/** Controls, odd spaces, direction marks, and dashes that pass for a minus. */
const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2010-\u2015\u2212]/gu;

/**
 * Quotes a user's text, with the characters that the eye would miss written as code points.
 * @param {string} text
 */
export function quote(text) {
  const codePoint = (/** @type {string} */ character) => character.codePointAt(0)?.toString(16).toUpperCase();
  return `"${text.replace(INVISIBLE, (character) => `<U+${codePoint(character)?.padStart(4, "0")}>`)}"`;
}

/**
 * @param {Record<Language, any>} taskCatalogue
 * @param {Pick<Message, "code" | "params">} message
 * @param {Language} lang
 * @param {{ answerHidden?: boolean }} [options]
 */
export function describeMessage(taskCatalogue, { code, params }, lang, { answerHidden = false } = {}) {
  const [own, shared] = [taskCatalogue, catalogue].map((source) => translator(source, lang));
  const t = own.has(`codes.${code}`) ? own : shared;
  const section = answerHidden && t.has(`nudges.${code}`) ? "nudges" : "codes";
  const found = params.found ? quote(params.cut ? `${params.found}…` : params.found) : shared("endOfText");
  return t(`${section}.${code}`, {
    ...params,
    found,
    field: params.field && own(`fields.${params.field}`),
    expected: quote(params.expected ?? ""),
    // A number that overflowed has lost its value, but its digits are still there.
    value: Number.isSafeInteger(params.value) ? params.value : found,
  });
}
