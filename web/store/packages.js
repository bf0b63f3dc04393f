// The zips that have been opened on the home page. They stay in IndexedDB, and the store lists them.
import { deleteFile, readFile, writeFile } from "./files.js";
import { siteStore } from "./site-store.js";

/** @import { StoredFile } from "./files.js" */
/** @typedef {{ name: string, title: Record<"en" | "nb", string>, saved: boolean }} KeptPackage */

/**
 * Those that the browser had no room for last until the page is closed.
 *
 * @type {Map<string, StoredFile>}
 */
const unsaved = new Map();

/** @returns {KeptPackage[]} */
export function keptPackages() {
  const store = siteStore();
  return store
    .paths(["package"])
    .map((path) => ({ name: path[1], title: store.get(path).title, saved: !store.failed(path) }));
}

/**
 * @param {string} name
 * @param {KeptPackage["title"]} title
 * @param {StoredFile} file
 */
export async function keepPackage(name, title, file) {
  const save = await writeFile(name, file);
  if (save) unsaved.delete(name);
  else unsaved.set(name, file);
  siteStore().set(["package", name], { title }, { save });
}

/** @param {string} name */
export const keptZip = async (name) => unsaved.get(name) ?? (await readFile(name));

/**
 * The student's work on it stays, and is there again if the zip is opened anew.
 *
 * @param {string} name
 */
export function removePackage(name) {
  siteStore().set(["package", name], null);
  unsaved.delete(name);
  return deleteFile(name);
}
