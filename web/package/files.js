// Makes a package's files from the entries of a zip or a folder: finds its root, follows its links and keeps its limits.
import { PackageError } from "./package-error.js";

/** @import { Options, PackageFiles } from "./types.js" */

/**
 * A file or a link, with "/" between the parts of its path.
 * @typedef {{ path: string, size: number, blob: (options?: Options) => Promise<Blob>, link?: string }} Entry
 */

export const LIMITS = {
  zipMegabytes: 500,
  unpackedMegabytes: 2000,
  fileMegabytes: 500,
  textMegabytes: 1,
  files: 20_000,
};
const MOST_LINK_HOPS = 20;

/** What systems and tools leave in a folder. */
export const isLitter = (/** @type {string} */ path) =>
  /(^|\/)(__MACOSX|\.git|\.DS_Store|__pycache__|\._[^/]*)(\/|$)/.test(path);

/** Elsewhere a bad link is only left out, as packages often link to their authors' tools. */
const NEEDED = /^(data(\/(sample|secret)\b|$)|problem|statement|output_validator)|\.(in|ans)$/;

/** With its last slash. */
export const folderOf = (/** @type {string} */ path) => path.slice(0, path.lastIndexOf("/") + 1);
export const nameOf = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * Gathers entries, and stops as soon as there are too many or they are too large.
 * @param {AsyncIterable<Entry> | Iterable<Entry>} source
 * @param {string} name Of the zip or folder.
 */
export async function withinLimits(source, name) {
  const entries = [];
  let bytes = 0;
  for await (const entry of source) {
    if (!isLitter(entry.path)) entries.push(entry);
    bytes += entry.size;
    if (entries.length > LIMITS.files) throw new PackageError("tooManyFiles", { file: name, count: LIMITS.files });
    if (bytes > LIMITS.unpackedMegabytes * 1e6)
      throw new PackageError("unpacksTooLarge", { file: name, megabytes: LIMITS.unpackedMegabytes });
  }
  return entries;
}

/**
 * The topmost folder with a problem.yaml, or else the one that holds everything.
 * @param {string[]} paths
 * @param {string} name
 */
function rootOf(paths, name) {
  const depth = (/** @type {string} */ path) => path.split("/").length;
  const marked = paths.filter((path) => nameOf(path) === "problem.yaml").map(folderOf);
  const [first, second] = marked.sort((a, b) => depth(a) - depth(b));
  if (second !== undefined && !second.startsWith(first))
    throw new PackageError("several", { file: name, first, second });
  if (first !== undefined) return first;
  let root = folderOf(paths[0] ?? "");
  while (!paths.every((path) => path.startsWith(root))) root = folderOf(root.slice(0, -1));
  return root;
}

/**
 * The path that a link leads to in the end, part by part, as any folder on the way may be a link too.
 * @param {string} link
 * @param {Map<string, Entry>} entries
 */
function destinationOf(link, entries) {
  const [reached, ahead] = [/** @type {string[]} */ ([]), link.split("/")];
  for (let hops = 0; ahead.length > 0; ) {
    const part = /** @type {string} */ (ahead.shift());
    if (part === "" || part === ".") continue;
    if (part === "..") {
      if (reached.pop() === undefined) throw new PackageError("outside", { file: link });
      continue;
    }
    const target = entries.get([...reached, part].join("/"))?.link;
    if (target === undefined) reached.push(part);
    else if (/^([/\\]|\w:)/.test(target)) throw new PackageError("outside", { file: link });
    else if (++hops > MOST_LINK_HOPS) throw new PackageError("linkLoop", { file: link });
    else ahead.unshift(...target.split("/"));
  }
  return reached.join("/");
}

/**
 * Every path that leads to a real file, with that file.
 * @param {Map<string, Entry>} entries
 * @param {string} name
 */
function followLinks(entries, name) {
  /** @type {Map<string, Entry>} */
  const files = new Map();
  let visits = 0;

  /** @type {(path: string, entry: Entry, hops: number) => void} */
  function add(path, entry, hops) {
    if (++visits > LIMITS.files) throw new PackageError("tooManyFiles", { file: name, count: LIMITS.files });
    if (entry.link === undefined) return void files.set(path, entry);
    const destination = destinationOf(entry.path, entries);
    const file = entries.get(destination);
    if (file) return void files.set(path, file);
    if (hops > MOST_LINK_HOPS || `/${entry.path}`.startsWith(`/${destination}/`) || destination === "")
      throw new PackageError("linkLoop", { file: entry.path });
    const inside = [...entries.values()].filter((other) => other.path.startsWith(`${destination}/`));
    if (inside.length === 0) throw new PackageError("brokenLink", { file: entry.path, target: entry.link });
    for (const other of inside) add(path + other.path.slice(destination.length), other, hops + 1);
  }

  for (const [path, entry] of entries) {
    if (entry.link === undefined || NEEDED.test(path)) add(path, entry, 0);
    else if (leadsToFile(path, entries)) add(path, entry, 0);
  }
  return files;
}

/**
 * @param {string} link
 * @param {Map<string, Entry>} entries
 */
function leadsToFile(link, entries) {
  try {
    return entries.has(destinationOf(link, entries));
  } catch {
    return false;
  }
}

/**
 * @param {Entry[]} all
 * @param {string} name Of the zip or folder.
 * @returns {PackageFiles}
 */
export function packageFilesOf(all, name) {
  const root = rootOf(
    all.map(({ path }) => path),
    name,
  );
  const inRoot = all
    .filter(({ path }) => path.startsWith(root))
    .map((entry) => ({ ...entry, path: entry.path.slice(root.length) }));
  const files = followLinks(new Map(inRoot.map((entry) => [entry.path, entry])), name);

  /** @type {(path: string, megabytes?: number) => Entry} */
  function entryAt(path, megabytes = LIMITS.fileMegabytes) {
    const entry = files.get(path);
    if (!entry) throw new PackageError("missing", { file: path });
    if (entry.size > megabytes * 1e6) throw new PackageError("tooLarge", { file: path, megabytes });
    return entry;
  }

  /**
   * Windows likes to put a byte order mark first, which no program expects in its input.
   * @type {(path: string, options?: Options) => Promise<Blob>}
   */
  async function blob(path, options) {
    const whole = await entryAt(path).blob(options);
    const start = new Uint8Array(await whole.slice(0, 3).arrayBuffer()).join();
    if (/^(255,254|254,255)\b/.test(start)) throw new PackageError("utf16", { file: path });
    return start === "239,187,191" ? whole.slice(3) : whole;
  }

  return {
    name,
    paths: [...files.keys()].sort(),
    has: (path) => files.has(path),
    sizeOf: (path) => entryAt(path).size,
    realPath: (path) => entryAt(path).path,
    blob,
    async text(path, options) {
      entryAt(path, LIMITS.textMegabytes);
      return (await blob(path, options)).text();
    },
  };
}
