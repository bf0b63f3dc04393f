// Small tools for sentences.
/** @import { Language } from "./types.js" */

/** @typedef {Record<string, (params: any) => string>} Sentences */

/**
 * A task's words for what its C code reports.
 * @typedef {object} TaskMessages
 * @property {Record<string, string>} fields Each fits in "Expected …", such as "the number of rows H".
 * @property {Sentences} codes `found` comes quoted, and `field` in words.
 */

/** Controls, odd spaces, direction marks, and dashes that pass for a minus. */
const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2010-\u2015\u2212]/gu;

/** Quotes a user's text, with the characters that the eye would miss written as code points. @param {string} text */
export function quote(text) {
  const codePoint = (/** @type {string} */ character) => character.codePointAt(0)?.toString(16).toUpperCase();
  return `"${text.replace(INVISIBLE, (character) => `<U+${codePoint(character)?.padStart(4, "0")}>`)}"`;
}

/** A number for a sentence, with its thousands apart. Never for an answer. @param {number} value @param {Language} lang */
export const figure = (value, lang) => String(value).replace(/\B(?=(\d{3})+$)/g, lang === "nb" ? "\u00a0" : ",");

/** "1 move", "2 moves". @param {Language} lang */
export const counter =
  (lang) =>
  (/** @type {number} */ count, /** @type {string} */ one, many = `${one}s`) =>
    `${figure(count, lang)} ${count === 1 ? one : many}`;
