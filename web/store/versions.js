// The earlier versions of a student's texts, and the bound on them.
import { fingerprint } from "./text.js";

/** @import { Path, Store } from "./store.js" */

/** @typedef {{ points: number, maxPoints: number }} Score */
/** @typedef {{ text: string, time: number, score?: Score }} Version `time` is when it was last changed or judged. */

/** For each text, such as one task's Python program. */
export const MOST_VERSIONS = 100;
/** For the whole site. It leaves most of localStorage to the current texts. */
export const MOST_HISTORY_LENGTH = 1_000_000;

/**
 * A text has one place in the history, however often it comes back.
 *
 * @param {Path} place The scope, task and name.
 * @param {string} text
 */
export const versionPath = (place, text) => ["version", ...place, `${fingerprint(text)}.${text.length}`];

/**
 * @param {Store} store
 * @param {Path} place As much of the scope, task and name as is wanted.
 * @returns {(Version & { path: Path, kept: number })[]} The last one that was kept comes first.
 */
export const versionsIn = (store, place) =>
  store
    .paths(["version", ...place])
    .map((path) => ({ ...store.get(path), path }))
    .sort((a, b) => b.kept - a.kept);

let lastKept = 0;

/**
 * Adds a version. `trimHistory` should follow.
 *
 * @param {Store} store
 * @param {Path} place
 * @param {Version} version
 */
export function addVersion(store, place, { text, time, score }) {
  const path = versionPath(place, text);
  const known = store.get(path);
  lastKept = Math.max(Date.now(), lastKept + 1);
  return store.set(path, {
    text,
    time: Math.max(time, known?.time ?? 0),
    score: score ?? known?.score,
    kept: lastKept,
  });
}

/**
 * Drops what is past the bounds. A text's best-scored version always stays.
 *
 * @param {Store} store
 */
export function trimHistory(store) {
  /** @type {Map<string, ReturnType<typeof versionsIn>>} */
  const byText = new Map();
  const all = versionsIn(store, []);
  for (const version of all) {
    const name = JSON.stringify(version.path.slice(0, -1));
    if (!byText.get(name)?.push(version)) byText.set(name, [version]);
  }
  const [best, dropped] = [new Set(), new Set()];
  for (const versions of byText.values()) {
    const [top] = versions.filter(({ score }) => score).sort((a, b) => (b.score?.points ?? 0) - (a.score?.points ?? 0));
    best.add(top);
    const others = versions.filter((version) => version !== top);
    for (const version of others.slice(MOST_VERSIONS - (top ? 1 : 0))) dropped.add(version);
  }

  // Old and long ones go first, so that a few pasted inputs do not push out everything that was typed.
  const left = all.filter((version) => !dropped.has(version));
  const byCost = left
    .map((version, age) => ({ version, cost: age * version.text.length }))
    .sort((a, b) => b.cost - a.cost);
  let length = left.reduce((sum, { text }) => sum + text.length, 0);
  for (const { version, cost } of byCost) {
    if (length <= MOST_HISTORY_LENGTH || cost === 0) break;
    if (best.has(version)) continue;
    dropped.add(version);
    length -= version.text.length;
  }
  for (const { path } of dropped) store.set(path, null);
}
