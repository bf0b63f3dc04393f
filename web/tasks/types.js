// What a task's folder gives the page, besides its view (web/draw/view.js) and messages (web/engine/wording.js).
// In paragraphs, `backticks` mark code and **stars** mark emphasis.

/** @typedef {{ input: string, output: string, official?: boolean }} Sample `official` marks the contest's own. */

/**
 * text.js, per language. Limits are left out: they are shown from the C code's own.
 * @typedef {object} TaskText
 * @property {string} title
 * @property {string} topic A few words for the task list, which give away no method.
 * @property {string} source The round that the task is from, and whether the title is ours.
 * @property {string[]} statement Paragraphs.
 * @property {string} input
 * @property {string} output
 * @property {string} size What a generated input's size counts.
 * @property {Record<string, string>} shapes The generator's shapes by name.
 */

/** @typedef {{ hints: [string, string, string], explanation: string[], complexity: string, mistake: string }} LessonText */

/**
 * learn.js, which is loaded on demand.
 * @typedef {object} Lesson
 * @property {string[]} sources The solver's files, from c/.
 * @property {LessonText} en
 * @property {LessonText} nb
 */

export {};
