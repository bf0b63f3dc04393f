// Small tools for sentences.
/** @import { Language } from "./types.js" */

/** @typedef {Record<string, (params: any) => string>} Sentences */

/** A number for a sentence, with its thousands apart. Never for an answer. @param {number} value @param {Language} lang */
export const figure = (value, lang) => String(value).replace(/\B(?=(\d{3})+$)/g, lang === "nb" ? "\u00a0" : ",");

/** "1 move", "2 moves". @param {Language} lang */
export const counter =
  (lang) =>
  (/** @type {number} */ count, /** @type {string} */ one, many = `${one}s`) =>
    `${figure(count, lang)} ${count === 1 ? one : many}`;
