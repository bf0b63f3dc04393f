// JSON values in localStorage, which every view and browser tab reads and hears. docs/architecture.md has the format.
// Writes are synchronous, so what was typed is there however suddenly the page is closed.
import { batch, signal } from "@preact/signals-core";
import { Work } from "./work.js";

/** @import { Signal } from "@preact/signals-core" */

/**
 * Where a value is kept: its kind, and then names from the widest to the narrowest.
 *
 * @typedef {string[]} Path
 */

const PREFIX = "nio-playground:v2:";

/** @param {Path} path */
const keyOf = (path) => PREFIX + JSON.stringify(path);

export class Store {
  /** Tells what this page wrote from what another tab or an earlier visit did. */
  writer = Math.random().toString(36).slice(2);

  #storage;
  /**
   * The values that have been read or written, by key.
   *
   * @type {Map<string, Signal<any>>}
   */
  #values = new Map();
  /** The keys whose values are only in memory. */
  #unsaved = signal(/** @type {Set<string>} */ (new Set()));
  /** Counts the times that a key has come or gone. */
  #listings = signal(0);
  /** @type {Map<string, Work>} */
  #works = new Map();

  /** @param {(() => Storage) | null} storage It may throw, as when it is blocked. With none, nothing is to be kept. */
  constructor(storage) {
    this.#storage = storage;
  }

  get keeps() {
    return this.#storage !== null;
  }

  /**
   * @param {string} scope Where on the site an exercise is. Empty for the notes of the whole site, such as the theme.
   * @param {string} task Empty for notes that hold for all of the scope's tasks.
   * @returns {Work}
   */
  work(scope, task) {
    const key = keyOf([scope, task]);
    const work = this.#works.get(key) ?? new Work(this, scope, task);
    this.#works.set(key, work);
    return work;
  }

  /** @param {Path} path */
  get(path) {
    return this.#value(keyOf(path)).value;
  }

  /**
   * What the storage holds at this moment. Another tab may have written it, and the news may not be here yet.
   *
   * @param {Path} path
   */
  stored(path) {
    return this.#read(keyOf(path));
  }

  /**
   * Where saving fails, the value is still there until the page is closed.
   *
   * @param {Path} path
   * @param {unknown} value Null removes it.
   * @param {{ save?: boolean }} [options]
   * @returns {boolean} Whether it was saved.
   */
  set(path, value, { save = true } = {}) {
    const key = keyOf(path);
    const held = this.#value(key);
    const saved = save && this.#write(key, value);
    batch(() => {
      if ((held.peek() === null) !== (value === null)) this.#listings.value = this.#listings.peek() + 1;
      held.value = value;
      this.#markUnsaved(key, !saved);
    });
    return saved;
  }

  /**
   * Whether a value that was meant to be kept is only in memory.
   *
   * @param {Path} path
   */
  failed(path) {
    return this.keeps && this.#unsaved.value.has(keyOf(path));
  }

  /**
   * @param {Path} start
   * @returns {Path[]} The paths that begin like this.
   */
  paths(start) {
    this.#listings.value;
    const keyStart = `${keyOf(start).slice(0, -1)},`;
    const keys = new Set([...this.#storedKeys(), ...this.#unsaved.peek()]);
    return [...keys]
      .filter((key) => key.startsWith(keyStart) && this.#value(key).peek() !== null)
      .map((key) => JSON.parse(key.slice(PREFIX.length)));
  }

  /**
   * Takes in what another tab has written.
   *
   * @param {string | null} changedKey Null if anything may have changed.
   */
  hear(changedKey) {
    if (changedKey !== null && !changedKey.startsWith(PREFIX)) return;
    batch(() => {
      for (const key of changedKey === null ? this.#values.keys() : [changedKey])
        if (!this.#unsaved.peek().has(key)) this.#value(key).value = this.#read(key);
      this.#listings.value = this.#listings.peek() + 1;
    });
  }

  /** @param {string} key */
  #value(key) {
    const value = this.#values.get(key) ?? signal(this.#read(key));
    this.#values.set(key, value);
    return value;
  }

  /**
   * @param {string} key
   * @param {boolean} unsaved
   */
  #markUnsaved(key, unsaved) {
    if (this.#unsaved.peek().has(key) === unsaved) return;
    const keys = new Set(this.#unsaved.peek());
    if (unsaved) keys.add(key);
    else keys.delete(key);
    this.#unsaved.value = keys;
  }

  #storedKeys() {
    return this.#unlessRefused((storage) => Object.keys(storage)) ?? [];
  }

  /** @param {string} key */
  #read(key) {
    return this.#unlessRefused((storage) => JSON.parse(storage.getItem(key) ?? "null"));
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  #write(key, value) {
    const written = this.#unlessRefused((storage) => {
      if (value === null) storage.removeItem(key);
      else storage.setItem(key, JSON.stringify(value));
      return true;
    });
    return written ?? false;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #unlessRefused(use) {
    try {
      return this.#storage && use(this.#storage());
    } catch {
      return null;
    }
  }
}
