// What Earlier versions lists: a task's texts from every exercise on the site, as they are and as they were.
import { ANSWER } from "../store/names.js";
import { versionsIn } from "../store/versions.js";

/** @import { Version } from "../store/versions.js" */
/** @import { Work } from "../store/work.js" */

/** @typedef {"programs" | "inputs" | "answers"} Kind */

/**
 * `current` is true for what this exercise has in its editor now.
 *
 * @typedef {Version & { scope: string, name: string, kind: Kind, current: boolean }} Entry
 */

/**
 * @param {string} name
 * @returns {Kind}
 */
export function kindOf(name) {
  if (name.includes("program.")) return "programs";
  return name.endsWith(ANSWER) ? "answers" : "inputs";
}

/**
 * @param {Work} work
 * @returns {Entry[]} The newest first, and each text once for its exercise.
 */
export function entriesFor({ store, scope: here, task }) {
  const drafts = store.paths(["text"]).map((path) => ({ ...store.get(path), path, isDraft: true }));
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const { path, text, time, score, own, isDraft } of [...drafts, ...versionsIn(store, [])]) {
    const [, scope, ofTask, name] = path;
    if (ofTask !== task || own === false || !text.trim()) continue;
    const key = `${scope}\n${name}\n${text}`;
    const current = Boolean(isDraft) && scope === here && !/^(link|test)-/.test(name);
    entries.set(key, { scope, name, text, time, kind: kindOf(name), current, ...entries.get(key), score });
  }
  return [...entries.values()].sort((a, b) => b.time - a.time);
}
