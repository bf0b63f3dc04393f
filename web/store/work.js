// A student's work on one exercise. Texts are named like files, and none is replaced without a way back.
// Notes are small values with no history, such as the chosen programming language.
import { batch, untracked } from "@preact/signals-core";
import { difference } from "./text.js";
import { addVersion, trimHistory, versionPath, versionsIn } from "./versions.js";

/** @import { Store } from "./store.js" */
/** @import { Score, Version } from "./versions.js" */

/**
 * @typedef {object} Draft A text as it is now.
 * @property {string} text
 * @property {number} time
 * @property {boolean} own False for a sample or a starter, which needs no place in the history.
 * @property {string} writer
 */

/** Deleting this many characters in a row, or half of the text, leaves a version. So does a pause this long. */
const LARGE_DELETION = 20;
const LONG_PAUSE_MS = 5 * 60_000;

export class Work {
  /**
   * Each text as it was before the run of deletions that is going on.
   *
   * @type {Map<string, { draft: Draft, count: number }>}
   */
  #deletions = new Map();
  /**
   * Saved texts that were replaced while the history had no room. They stay in the storage until it has.
   *
   * @type {Map<string, Draft>}
   */
  #waiting = new Map();

  /**
   * @param {Store} store
   * @param {string} scope
   * @param {string} task
   */
  constructor(store, scope, task) {
    this.store = store;
    this.scope = scope;
    this.task = task;
  }

  /** The names of the texts. */
  names() {
    return this.store.paths(["text", this.scope, this.task]).map((path) => path[3]);
  }

  /**
   * @param {string} name
   * @returns {Draft | null}
   */
  draft(name) {
    return this.store.get(this.#path("text", name));
  }

  /** @param {string} name */
  text(name) {
    return this.draft(name)?.text ?? null;
  }

  /** @param {string} name */
  isSaved(name) {
    return !this.store.failed(this.#path("text", name));
  }

  /**
   * An edit. It leaves a version if it takes much away.
   *
   * @param {string} name
   * @param {string} text
   */
  type(name, text) {
    const before = untracked(() => this.draft(name));
    if (before?.text === text) return;
    const lost = before && this.#lostByDeleting(name, before, text);
    const paused = before && Date.now() - before.time > LONG_PAUSE_MS;
    if (paused) this.#keep(name, before);
    this.#write(name, { text, own: true }, lost);
  }

  /**
   * Puts another text in its place, and keeps the old one as a version.
   *
   * @param {string} name
   * @param {string} text
   * @param {{ own?: boolean, time?: number }} [about]
   */
  replace(name, text, { own = true, time } = {}) {
    const before = untracked(() => this.draft(name));
    this.#deletions.delete(name);
    if (before?.text !== text) this.#write(name, { text, own, time }, before);
  }

  /** @param {string} name */
  remove(name) {
    const before = untracked(() => this.draft(name));
    this.#write(name, null, before);
  }

  /**
   * @param {string} name
   * @returns {Version[]} The last one that was kept comes first.
   */
  versions(name) {
    return versionsIn(this.store, [this.scope, this.task, name]);
  }

  /**
   * The student's own text from before the current one, or null.
   *
   * @param {string} name
   */
  previous(name) {
    return this.versions(name).find(({ text }) => text !== this.text(name))?.text ?? null;
  }

  /**
   * @param {string} name
   * @param {string} text What was judged, which may have been edited since.
   * @param {Score} score
   */
  recordScore(name, text, { points, maxPoints }) {
    this.#keep(name, { text, time: Date.now(), own: true, score: { points, maxPoints } });
    if (points > (this.bestScore?.points ?? -1)) this.setNote("best-score", { points, maxPoints });
  }

  /** @returns {Score | null} */
  get bestScore() {
    return this.note("best-score");
  }

  /** @param {string} name */
  note(name) {
    return this.store.get(this.#path("note", name));
  }

  /**
   * @param {string} name
   * @param {unknown} value Null removes it.
   */
  setNote(name, value) {
    return this.store.set(this.#path("note", name), value);
  }

  /**
   * @param {"text" | "note"} kind
   * @param {string} name
   */
  #path(kind, name) {
    return [kind, this.scope, this.task, name];
  }

  /**
   * Holding Backspace takes one character at a time, so deletions in a row are counted together.
   *
   * @param {string} name
   * @param {Draft} before
   * @param {string} text
   * @returns {Draft | null} The text from before them, once they have taken much of it.
   */
  #lostByDeleting(name, before, text) {
    const { from, to, insert } = difference(before.text, text);
    const run = (to > from && this.#deletions.get(name)) || { draft: before, count: 0 };
    const much = Math.min(LARGE_DELETION, run.draft.text.length / 2);
    const count = run.count + to - from;
    if (insert) this.#deletions.delete(name);
    else this.#deletions.set(name, { draft: run.draft, count });
    if (run.count < much && count >= much) return run.draft;
    return to - from >= LARGE_DELETION ? before : null;
  }

  /**
   * @param {string} name
   * @param {Version & { own: boolean }} draft
   * @returns {boolean} False if it should have been saved, and was not.
   */
  #keep(name, draft) {
    if (!draft.own || !draft.text.trim()) return true;
    return untracked(() => {
      const place = [this.scope, this.task, name];
      addVersion(this.store, place, draft);
      trimHistory(this.store);
      return !this.store.failed(versionPath(place, draft.text));
    });
  }

  /**
   * @param {string} name
   * @param {{ text: string, own: boolean, time?: number } | null} next
   * @param {Draft | null} replaced
   */
  #write(name, next, replaced) {
    const { store } = this;
    const path = this.#path("text", name);
    /** @type {Draft | null} */
    const stored = store.stored(path);
    batch(() => {
      // What another tab or an earlier visit wrote is kept, as this page may never have shown it.
      if (stored && stored.writer !== store.writer) this.#keep(name, stored);
      const waiting = this.#waiting.get(name);
      if (waiting && this.#keep(name, waiting)) this.#waiting.delete(name);
      if (replaced && !this.#keep(name, replaced) && replaced.text === stored?.text) this.#waiting.set(name, replaced);
      const draft = next && { ...next, time: next.time ?? Date.now(), writer: store.writer };
      store.set(path, draft, { save: !this.#waiting.has(name) });
    });
  }
}
