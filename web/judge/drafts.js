// Which language a student writes in.
import { programName } from "../store/names.js";

/** @import { Work } from "../store/work.js" */
/** @import { Language } from "./program.js" */
/** @typedef {{ work: Work, settings: Work, options: { language: string }, siteUrl: string | null }} Place */

/** @type {Record<Language, { name: string, extensions: string[] }>} */
export const LANGUAGES = {
  cpp: { name: "C++", extensions: ["cpp", "cc", "cxx", "c++"] },
  c: { name: "C", extensions: ["c"] },
  python: { name: "Python", extensions: ["py"] },
  javascript: { name: "JavaScript", extensions: ["js", "cjs", "mjs"] },
};
const NOTE = "program-language";

/** @param {unknown} name @returns {name is Language} */
export const isLanguage = (name) => typeof name === "string" && Object.hasOwn(LANGUAGES, name);

/** @param {string} fileName */
export const languageOf = (fileName) =>
  Object.keys(LANGUAGES)
    .filter(isLanguage)
    .find((language) => LANGUAGES[language].extensions.some((end) => fileName.toLowerCase().endsWith(`.${end}`)));

/**
 * An exercise keeps the language that it was begun in. Any other opens in the teacher's, or in the one chosen last.
 *
 * @param {Place} place
 * @returns {Language}
 */
export function currentLanguage({ work, settings, options, siteUrl }) {
  const [own, latest] = [work.note(NOTE), settings.note(NOTE)];
  const isBegun = (/** @type {Language} */ language) => work.text(programName(language)) !== null;
  if (isLanguage(own) && isBegun(own)) return own;
  // With no choice of its own, a draft in the usual language was written before anything was chosen.
  const usual = siteUrl ? "cpp" : "javascript";
  if (own === null && isBegun(usual)) return usual;
  if (isLanguage(options.language)) return isLanguage(own) ? own : options.language;
  return [latest, own].find(isLanguage) ?? usual;
}

/**
 * @param {Place} place
 * @param {Language} language
 */
export function chooseLanguage({ work, settings }, language) {
  for (const notes of [work, settings]) if (notes.note(NOTE) !== language) notes.setNote(NOTE, language);
}
