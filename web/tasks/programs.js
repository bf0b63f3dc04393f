// A task's starters and example programs. Each is written once, with English comments, and comments.nb.json beside them
// has the comments in Norwegian.

/** @import { Language } from "../catalogue/translate.js" */

/**
 * What `task.programs()` gives: the files' texts, by path.
 * @typedef {Record<string, string>} Programs
 */

/** The fingerprints of version 0.1's starters, which students' browsers may hold as drafts. */
const EARLIER_STARTERS = [
  0x04b4e46d, 0x0715b009, 0x0c4094ca, 0x0f47a892, 0x28298199, 0x2981bbed, 0x3228df20, 0x3a9c51ad, 0x3e0d63ce,
  0x40f6d13d, 0x41b9b99b, 0x483cf91c, 0x496eaf8b, 0x584ac3f0, 0x61f5fb0c, 0x62f81d27, 0x777d179b, 0x7b592db5,
  0x80cf25e1, 0x8775fe2b, 0x9563c717, 0x95688156, 0x98f818dd, 0x9ba01e54, 0xa81dce4b, 0xa9568468, 0xa9f04b67,
  0xb3ce65c8, 0xc457c6e4, 0xcce5cacc, 0xd5ad4680, 0xdbcb64ef, 0xdd74c986, 0xe5bad6f6, 0xebfa5c47, 0xf76532d0,
];

/**
 * The 32-bit FNV-1a hash.
 * @param {string} text
 */
const fingerprint = (text) =>
  [...text].reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 16777619), 2166136261) >>> 0;

/**
 * Matches the text of each comment. In Python, two slashes are a division.
 * @param {string} path
 */
export const commentPattern = (path) => (path.endsWith(".py") ? /(?<=# ).+/g : /(?<=\/\/ ).+/g);

/**
 * A program with its comments in the reader's language, as far as they are translated.
 * @param {Programs} programs
 * @param {string} path Such as "starter.py" or "accepted/solution.c".
 * @param {Language} lang
 * @returns {string | undefined} Nothing if the task has no such program.
 */
export function programIn(programs, path, lang) {
  const translations = new Map(Object.entries(JSON.parse(programs[`comments.${lang}.json`] ?? "{}")));
  return programs[path]?.replace(commentPattern(path), (comment) => translations.get(comment) ?? comment);
}

/**
 * @param {Programs} programs
 * @param {string} path
 * @param {string} source
 */
const isProgram = (programs, path, source) => source === programs[path] || source === programIn(programs, path, "nb");

/**
 * Whether a draft is an untouched starter, in either language or from an earlier version.
 * @param {Programs} programs
 * @param {string} source
 */
export const isStarter = (programs, source) =>
  Object.keys(programs).some((path) => path.startsWith("starter.") && isProgram(programs, path, source)) ||
  EARLIER_STARTERS.includes(fingerprint(source));

/**
 * Whether a draft is an untouched starter or example program, and so none of the student's own work.
 * @param {Programs} programs
 * @param {string} source
 */
export const isGiven = (programs, source) =>
  isStarter(programs, source) || Object.keys(programs).some((path) => isProgram(programs, path, source));
