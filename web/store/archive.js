// All of a student's work as one zip of plain files, and back again. An index in it tells where each file belongs.
import { batch } from "@preact/signals-core";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { addVersion, trimHistory, versionsIn } from "./versions.js";

/** @import { Path, Store } from "./store.js" */
/** @import { Score } from "./versions.js" */

/**
 * @typedef {object} Index
 * @property {number} format
 * @property {{ file: string, place: Path, time: number, own?: boolean, earlier?: boolean, score?: Score }[]} texts
 * @property {{ path: Path, value: any }[]} notes
 */

const INDEX = "nio-playground.json";
const FORMAT = 1;
/** Several times what a browser's storage can hold. */
export const MOST_ARCHIVE_BYTES = 30_000_000;

export class ArchiveError extends Error {
  /** @param {"other" | "newer" | "huge"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/**
 * A name that every file system takes.
 *
 * @param {string} name
 */
const plainName = (name) =>
  name
    .replace(/[^\w.-]+/g, "-")
    .replace(/^[.-]+|[.-]+$/g, "")
    .slice(-80) || "work";

/** @param {number} time */
const stamp = (time) => (time ? `${new Date(time).toISOString().slice(0, 19).replace(/[T:]/g, "-")}-` : "");

/** @param {Store} store */
export function zipWork(store) {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  /** @type {Index["texts"]} */
  const texts = [];
  const taken = new Set();

  /** @type {(text: string, about: Omit<Index["texts"][number], "file">) => void} */
  function add(text, about) {
    const [scope, task, name] = about.place.map(plainName);
    const start = `${task}/${scope}/${about.earlier ? `earlier/${stamp(about.time)}` : ""}`;
    let file = start + name;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${start}${copy}-${name}`;
    taken.add(file.toLowerCase());
    files[file] = strToU8(text);
    texts.push({ file, ...about });
  }

  for (const path of store.paths(["text"])) {
    const { text, time, own } = store.get(path);
    add(text, { place: path.slice(1), time, own });
  }
  for (const { path, text, time, score } of versionsIn(store, []).reverse())
    add(text, { place: path.slice(1, -1), time, score, earlier: true });
  const notes = [...store.paths(["note"]), ...store.paths(["exercises"])]
    .filter((path) => path[3] !== "attachment")
    .map((path) => ({ path, value: store.get(path) }));
  files[INDEX] = strToU8(JSON.stringify({ format: FORMAT, texts, notes }, null, 1));
  // The files are small, and compressing them would hold up the page.
  return /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(files, { level: 0 }));
}

/** @param {string} file */
const isIndex = (file) => file === INDEX || file.endsWith(`/${INDEX}`);

/** @type {(path: unknown, length: number) => boolean} */
const isPath = (path, length) =>
  Array.isArray(path) && path.length === length && path.every((name) => typeof name === "string");

/**
 * The zip may have been unpacked and packed again, in a folder and with files changed or gone.
 *
 * @param {Uint8Array} bytes
 */
function read(bytes) {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      if (size > MOST_ARCHIVE_BYTES) throw new ArchiveError("huge");
      return true;
    },
  });
  const indexFile = Object.keys(files).find(isIndex) ?? INDEX;
  /** @type {Index} */
  const index = JSON.parse(strFromU8(files[indexFile]));
  if (index.format > FORMAT) throw new ArchiveError("newer");
  const folder = indexFile.slice(0, -INDEX.length);
  const texts = index.texts
    .filter(({ file, place }) => isPath(place, 3) && Object.hasOwn(files, folder + file))
    .map((about) => ({ ...about, time: Number(about.time) || 0, text: strFromU8(files[folder + about.file]) }));
  return { texts, notes: index.notes.filter(({ path }) => isPath(path, 4) && /^(note|exercises)$/.test(path[0])) };
}

/**
 * The site's settings, its lists of exercises and a better score are left as they are.
 *
 * @param {Store} store
 * @param {Index["notes"][number]} note
 */
function takesNote(store, { path, value }) {
  const here = store.get(path);
  if (here === null) return true;
  return path[3] === "best-score" ? value?.points > here.points : path[0] === "note" && path[1] !== "";
}

/**
 * The zip's texts become the current ones, and those that they replace become earlier versions.
 *
 * @param {Store} store
 * @param {Uint8Array} bytes
 * @returns {{ count: number, saved: boolean }} How many texts it held, and whether the storage took them all.
 */
export function unzipWork(store, bytes) {
  let content;
  try {
    content = read(bytes);
  } catch (error) {
    throw error instanceof ArchiveError ? error : new ArchiveError("other");
  }
  const { texts, notes } = content;
  let saved = true;
  batch(() => {
    for (const { place, text, time, score } of texts.filter(({ earlier }) => earlier))
      saved = addVersion(store, place, { text, time, score }) && saved;
    for (const { place, text, time, own } of texts.filter(({ earlier }) => !earlier)) {
      const work = store.work(place[0], place[1]);
      work.replace(place[2], text, { own, time });
      saved &&= work.isSaved(place[2]);
    }
    for (const note of notes) if (takesNote(store, note)) store.set(note.path, note.value);
    trimHistory(store);
  });
  return { count: texts.length, saved };
}

/**
 * Whether a file is a zip of all work, and not some other zip.
 *
 * @param {Blob} file
 */
export async function holdsWork(file) {
  if (file.size > MOST_ARCHIVE_BYTES) return false;
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return Object.keys(unzipSync(bytes, { filter: ({ name }) => isIndex(name) })).length > 0;
  } catch {
    return false;
  }
}
