// Finds the students' programs among dropped files and in zips.
import { languageOf } from "../judge/drafts.js";
import { zipEntries } from "../package/zip.js";
import { studentsOf } from "./students.js";

/** @import { Submission } from "../judge/turns.js" */

/**
 * @typedef {{ path: string, size: number, blob: () => Promise<Blob> }} Entry
 * @typedef {"notProgram" | "large" | "notUtf8" | "unreadable"} Refusal
 * @typedef {{ student: string, file: string, submission?: Submission, refusal?: Refusal }} HandIn
 */

export const MOST_FILES = 500;
export const MOST_KILOBYTES = 256;
/** The platform's zip may hold a zip from each student. */
const ZIP_DEPTH = 2;
/** What systems, editors and platforms add by themselves. */
const CLUTTER = /(^|\/)(\.|(__MACOSX|__pycache__|node_modules|venv|cmake-build-\w+)\/|(Thumbs\.db|desktop\.ini)$)/;

/** @param {Entry} entry */
const isZip = ({ path }) => /\.zip$/i.test(path);

/**
 * A zip that cannot be opened stays as it is, and gets a row that says so.
 *
 * @param {Entry} zip @param {string} prefix @param {number} depth
 * @returns {Promise<Entry[]>}
 */
async function unpack(zip, prefix, depth) {
  const inner = await zip
    .blob()
    .then(zipEntries)
    .catch(() => null);
  if (!inner) return [zip];
  /** @type {Entry[]} */
  const entries = [];
  for (const file of inner.filter(({ path }) => !CLUTTER.test(path))) {
    const entry = { ...file, path: prefix + file.path };
    const opens = isZip(entry) && depth < ZIP_DEPTH && entries.length <= MOST_FILES;
    entries.push(...(opens ? await unpack(entry, `${entry.path}/`, depth + 1) : [entry]));
  }
  return entries;
}

/** @param {Entry} entry @returns {Promise<Pick<HandIn, "submission" | "refusal">>} */
async function readProgram(entry) {
  const language = languageOf(entry.path);
  if (!language) return { refusal: isZip(entry) ? "unreadable" : "notProgram" };
  if (entry.size > MOST_KILOBYTES * 1024) return { refusal: "large" };
  const bytes = await entry
    .blob()
    .then((blob) => blob.arrayBuffer())
    .catch(() => null);
  if (!bytes) return { refusal: "unreadable" };
  try {
    const source = new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
    return { submission: { language, source } };
  } catch {
    return { refusal: "notUtf8" };
  }
}

/**
 * Every program, and one file of each student who has none, so that nobody is missing from the table.
 *
 * @param {Entry[]} entries
 */
function worthARow(entries) {
  const named = studentsOf(entries.map(({ path }) => path.normalize())).map((name, at) => ({
    ...name,
    entry: entries[at],
  }));
  const listed = new Set(named.filter(({ entry }) => languageOf(entry.path)).map(({ student }) => student));
  return named.filter(({ student, entry }) => languageOf(entry.path) || (!listed.has(student) && listed.add(student)));
}

/**
 * @param {File[]} files
 * @param {number} room how many more the table holds
 * @returns {Promise<HandIn[] | null>} null if there are too many
 */
export async function readHandIns(files, room) {
  const entries = files.map((file) => ({ path: file.name, size: file.size, blob: async () => file }));
  const zips = entries.filter(isZip);
  // One zip is the class's. Among other files, each is a student's.
  const groups = [];
  for (const zip of zips) groups.push(await unpack(zip, files.length > 1 ? `${zip.path}/` : "", 1));
  const rows = worthARow([...entries.filter((entry) => !isZip(entry)), ...groups.flat()]);
  if (rows.length > room) return null;
  const handIns = [];
  for (const { entry, ...name } of rows) handIns.push({ ...name, ...(await readProgram(entry)) });
  return handIns;
}
