// `nio export`: writes a problem package to a folder.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { directEngine } from "../engine/direct.js";
import { packageFiles } from "../export/package.js";
import { zipWriter } from "../export/zip-writer.js";
import { loadTask } from "../tasks/load.js";
import { Failure, refuseIfFile } from "./failure.js";
import { progressLine } from "./progress.js";

const FORMATS = {
  kattis: async () => (await import("../export/kattis.js")).kattis,
  domjudge: async () => (await import("../export/domjudge.js")).domjudge,
  cms: async () => (await import("../export/cms.js")).cms,
};

/**
 * @param {string} file
 * @param {string | Uint8Array} content
 */
function writeNewFile(file, content) {
  const isScript = typeof content === "string" && content.startsWith("#!");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { flag: "wx", mode: isScript ? 0o777 : 0o666 });
}

/**
 * @param {string} id
 * @param {string} folder
 * @param {keyof typeof FORMATS} judge
 */
export async function exportPackage(id, folder, judge) {
  refuseIfFile(folder);
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Failure(`nio: ${folder} is not empty. Choose a new or an empty folder.`);

  const [task, format] = [await loadTask(id, await directEngine()), await FORMATS[judge]()];
  const progress = progressLine();
  const onProgress = (/** @type {number} */ share) => progress.show(`Exporting: ${Math.round(share * 100)}%`);
  const zipName = `${id}.zip`;
  const zip = format.needsFlatZip && zipWriter((chunk) => appendFileSync(join(folder, zipName), chunk));
  /** @type {string[]} */
  const written = [];
  let bytes = 0;
  try {
    for await (const { path, data } of packageFiles(task, format, { onProgress })) {
      const content = /** @type {string | Uint8Array} */ (data);
      written.push(path);
      writeNewFile(join(folder, path), content);
      if (zip) zip.add(path, [readFileSync(join(folder, path))]);
      bytes += Buffer.byteLength(content);
    }
    if (zip) zip.end();
  } catch (error) {
    // Half a package, as a full disk would leave, must not pass for a whole one.
    for (const path of [...written, zipName])
      rmSync(join(folder, path.split("/")[0]), { recursive: true, force: true });
    throw error;
  } finally {
    progress.clear();
  }

  console.log(`Wrote ${written.length} files (${(bytes / 1e6).toFixed(1)} MB) to ${folder}`);
  if (zip) console.log(`Upload ${join(folder, zipName)}, which holds them all.`);
  else if (!/^[a-z0-9]+$/.test(basename(resolve(folder))))
    console.error(
      `nio: Judges take the folder's name as the problem's, and allow only a-z and 0-9 in it, as in "${id}".`,
    );
}
