// What `nio site --task` adds to a site: each package as a zip, and the list that the home page reads.
import { posix } from "node:path";
import { zipWriter } from "../export/zip-writer.js";
import { nameOf } from "../package/files.js";
import { PackageError } from "../package/package-error.js";
import { Failure } from "./failure.js";
import { bytesOf } from "./local-program.js";
import { openPackage } from "./open-package.js";

/** @import { PackageTask } from "../package/types.js" */

const FOR_JUDGING = /^(problem\.yaml|\.timelimit|data\/.*\.yaml|output_validators?\/.*)$/;
/** Only a package with no data/secret/ may have its tests anywhere. */
const TESTS = { inData: /^data\/(sample|secret)\/.*\.(in|ans)$/, anywhere: /^(?!submissions\/).*\.(in|ans)$/ };
const FOR_STATEMENTS = /\.(png|jpe?g|gif|svg|webp|pdf|tex)$/i;

/**
 * Only what the page needs, as editorials and solutions may lie anywhere in a package.
 * @param {PackageTask} task
 * @param {boolean} withJury
 */
async function publishedPaths({ files, statementFile }, withJury) {
  const shown = new Set([statementFile("en").path, statementFile("nb").path]);
  for (const path of shown) {
    if (!/\.(md|tex)$/.test(path)) continue;
    const text = await files.text(path);
    for (const other of files.paths) if (FOR_STATEMENTS.test(other) && mentions(text, other, path)) shown.add(other);
  }
  const tests = files.paths.some((path) => /^data\/secret\/.*\.in$/.test(path)) ? TESTS.inData : TESTS.anywhere;
  return files.paths.filter(
    (path) =>
      shown.has(path) || FOR_JUDGING.test(path) || tests.test(path) || (withJury && path.startsWith("submissions/")),
  );
}

/**
 * LaTeX may leave a file's ending out, and Markdown may write a space in its name as %20.
 * @param {string} text
 * @param {string} path
 * @param {string} textPath
 */
function mentions(text, path, textPath) {
  const name = nameOf(path);
  const stem = name.replace(/\.\w+$/, "");
  const asArgument = textPath.endsWith(".tex") && [`{${stem}}`, `/${stem}}`].some((form) => text.includes(form));
  return asArgument || text.includes(name) || text.includes(encodeURI(name));
}

/**
 * A file that stands under several paths is stored once, with links to it.
 * @param {PackageTask} task
 * @param {string[]} paths
 */
async function zipOf({ files }, paths) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  const zip = zipWriter((chunk) => chunks.push(chunk));
  const stored = new Map();
  for (const path of paths) {
    const first = stored.get(files.realPath(path));
    if (first) zip.addLink(path, posix.relative(posix.dirname(`/${path}`), `/${first}`));
    else zip.add(path, [await bytesOf(await files.blob(path))]);
    stored.set(files.realPath(path), first ?? path);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/**
 * @param {string[]} packagePaths
 * @param {boolean} withJury
 * @returns {Promise<import("./site.js").SiteContent[]>}
 */
export async function publishedFiles(packagePaths, withJury) {
  const files = [];
  /** @type {{ id: string, title: PackageTask["title"], zip: string, script: string, bytes: number }[]} */
  const list = [];
  for (const packagePath of packagePaths) {
    const { task } = await openPackage(packagePath).catch((error) => {
      throw error instanceof PackageError ? new Failure(`nio: ${packagePath}: ${error.message}`) : error;
    });
    const { id, title, jury, limits } = task;
    if (list.some((other) => other.id === id))
      throw new Failure(`nio: Two of the tasks are named "${id}". Rename ${packagePath}.`);
    if (!limits.official && !(withJury && jury.timeLimitFrom))
      console.error(
        `nio: ${packagePath} states no time limit, so it gets ${limits.seconds} s. For another, put the seconds in a file named .timelimit.`,
      );

    const bytes = await zipOf(task, await publishedPaths(task, withJury));
    const [zip, script] = [`tasks/${id}.zip`, `tasks/${id}.js`];
    // A page that is opened from file:// can load a script, but no other kind of file.
    const asScript = `(globalThis.nioPackages ??= {})["${id}"] = "${bytes.toString("base64")}";\n`;
    files.push({ path: zip, content: bytes }, { path: script, content: asScript });
    list.push({ id, title, zip, script, bytes: bytes.length });
  }
  // A host that declares no charset would garble any other characters.
  const ascii = JSON.stringify(list).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return [...files, { path: "tasks.js", content: `globalThis.nioPublishedTasks = ${ascii};\n` }];
}
