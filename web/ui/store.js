// What is kept in the browser between visits. Storage may be blocked or full, and then nothing is kept.
// The "v1" in each key is the version of the format: see docs/architecture.md.
import { createStore, del, get, set } from "idb-keyval";

/** @typedef {{ name: string, blob: Blob }} StoredFile */

/** @template T @param {() => T} use */
function unlessBlocked(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @type {import("idb-keyval").UseStore | undefined} */
let database;

/** @template T @param {(database: import("idb-keyval").UseStore) => Promise<T>} use */
async function withDatabase(use) {
  try {
    database ??= createStore("nio-playground", "files");
    return await use(database);
  } catch {
    return undefined;
  }
}

export class Store {
  #prefix;

  /** @param {string | null} scope With none, nothing is kept. */
  constructor(scope) {
    this.#prefix = scope === null ? null : `nio-playground:v1:${scope}:`;
  }

  /** @param {string} name */
  get(name) {
    return this.#prefix ? unlessBlocked(() => localStorage.getItem(this.#prefix + name)) : null;
  }

  /** @param {string} name @param {string | null} text Null removes it. */
  set(name, text) {
    const key = this.#prefix + name;
    if (this.#prefix)
      unlessBlocked(() => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
  }

  /** @param {string} name @returns {Promise<StoredFile | undefined>} */
  async getFile(name) {
    return this.get(name) === null ? undefined : withDatabase((files) => get(this.#prefix + name, files));
  }

  /** Files are too large for localStorage, which holds just a note that there is one. @param {string} name @param {StoredFile | null} file */
  setFile(name, file) {
    if (!this.#prefix || (!file && this.get(name) === null)) return;
    this.set(name, file?.name ?? null);
    withDatabase((files) => (file ? set(this.#prefix + name, file, files) : del(this.#prefix + name, files)));
  }
}

/** A short name for a text (FNV-1a). @param {string} text */
export function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
