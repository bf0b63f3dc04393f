// Input that is too large for localStorage is kept in IndexedDB, and a note in the store tells where.
import { createStore, del, get, set } from "idb-keyval";

/** @typedef {{ name: string, blob: Blob }} StoredFile */

/** @type {import("idb-keyval").UseStore | undefined} */
let database;

/**
 * @template T
 * @param {(database: import("idb-keyval").UseStore) => Promise<T>} use
 * @returns {Promise<T | null>} Null if the database is blocked or full.
 */
async function withDatabase(use) {
  try {
    database ??= createStore("nio-playground", "files");
    return await use(database);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {Promise<StoredFile | null | undefined>}
 */
export const readFile = (key) => withDatabase((files) => get(key, files));

/**
 * @param {string} key
 * @param {StoredFile} file
 */
export const writeFile = async (key, file) =>
  (await withDatabase((files) => set(key, file, files).then(() => true))) ?? false;

/** @param {string} key */
export const deleteFile = (key) => withDatabase((files) => del(key, files));
