// The site's files, and `nio site`, which copies them.
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { SITE_FILES } from "../build/site-files.js";
import { Failure, refuseIfFile } from "./failure.js";

/** @typedef {{ path: string, file: string }} SiteFile Its path on the site and on disk. */

/** @typedef {{ path: string, content: string | Uint8Array }} SiteContent A file that is made as the site is written. */

/** This code is bundled into dist/cli/. */
const DIST = fileURLToPath(new URL("..", import.meta.url));

/** Lists the files that we wrote, which are the only ones that a later run may replace or remove. */
const MANIFEST = ".nio-site.json";
const MANIFEST_VERSION = 1;

const chunks = readdirSync(join(DIST, "chunks")).map((name) => `chunks/${name}`);

/** @type {SiteFile[]} */
export const PAGE_FILES = [...SITE_FILES, ...chunks].map((path) => ({ path, file: join(DIST, path) }));

const NO_RUNTIMES = { path: "no-runtimes.js", file: join(DIST, "no-runtimes.js") };

/** Their first packing keeps a thread busy for a while, so it gets one of its own. @returns {Promise<SiteFile[]>} */
export function prepareRuntimes() {
  return new Promise((resolve, reject) => {
    const worker = new Worker(join(DIST, "cli/runtimes-worker.js"));
    worker.on("error", ({ message }) =>
      reject(
        new Failure(`nio: Could not prepare C, C++ and Python: ${message}\nUse --no-runtimes to go without them.`),
      ),
    );
    worker.on("message", ({ files }) => {
      if (!files)
        return console.error("Preparing C, C++ and Python for the page. This is done once, and takes a minute.");
      if (files.length === 0)
        console.error(
          "nio: The optional packages @yowasp/clang and pyodide are missing, so only JavaScript is judged.",
        );
      resolve(files);
    });
  });
}

/** @param {string} folder @returns {string[]} */
function writtenEarlier(folder) {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) return [];
  const couldBeOurs = (/** @type {string} */ name) =>
    SITE_FILES.includes(name) || /^((runtimes|chunks)\/)?[\w.-]+\.js$|^tasks\/[\w-]+\.(js|zip)$/.test(name);
  try {
    const { version, files } = JSON.parse(readFileSync(path, "utf8"));
    if (version === MANIFEST_VERSION) return files.filter(couldBeOurs);
  } catch {
    // Reported below, like a version that we do not know.
  }
  throw new Failure(`nio: ${path} is damaged, or from a newer nio. Choose an empty folder.`);
}

/** @param {string} folder @param {{ path: string }[]} files @param {string[]} ours */
function refuseToReplace(folder, files, ours) {
  const exists = (/** @type {string} */ path) => lstatSync(join(folder, path), { throwIfNoEntry: false });
  const other = files.find(({ path }) => !ours.includes(path) && exists(path));
  if (other)
    throw new Failure(
      `nio: ${join(folder, other.path)} is there already, and nio did not write it. Choose another folder.`,
    );
}

/**
 * @param {string} folder
 * @param {{ runtimes: boolean, task?: string[], juryPrograms?: boolean }} options
 */
export async function writeSite(folder, { runtimes: withRuntimes, task: packages, juryPrograms = false }) {
  refuseIfFile(folder);
  const earlier = writtenEarlier(folder);
  refuseToReplace(folder, PAGE_FILES, earlier);
  const published = packages ? await (await import("./publish.js")).publishedFiles(packages, juryPrograms) : [];
  const runtimes = withRuntimes ? await prepareRuntimes() : [NO_RUNTIMES];
  refuseToReplace(folder, [...runtimes, ...published], earlier);
  const isReplaced = (/** @type {SiteFile} */ { path }) => published.some((other) => other.path === path);
  const files = [...PAGE_FILES.filter((file) => !isReplaced(file)), ...runtimes, ...published];

  mkdirSync(folder, { recursive: true });
  for (const path of earlier) rmSync(join(folder, path), { force: true });
  // The list goes first, so that a run that is cut short can be run again.
  const manifest = { version: MANIFEST_VERSION, files: files.map(({ path }) => path) };
  writeFileSync(join(folder, MANIFEST), `${JSON.stringify(manifest)}\n`);
  for (const file of files) {
    const target = join(folder, file.path);
    mkdirSync(dirname(target), { recursive: true });
    if ("content" in file) writeFileSync(target, file.content);
    else copyFileSync(file.file, target);
  }
  const megabytes = files.reduce((sum, { path }) => sum + statSync(join(folder, path)).size, 0) / 1e6;
  console.log(`Wrote ${files.length} files (${megabytes.toFixed(1)} MB) to ${folder}`);
}
