// `nio export`: writes a problem package to a folder.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { directEngine } from "../engine/direct.js";
import { packageFiles } from "../export/package.js";
import { loadTask } from "../tasks/load.js";
import { Failure, refuseIfFile } from "./failure.js";

/** A terminal gets one line that changes. A log gets a line a second, so a short export adds nothing to it. */
function progressPrinter() {
  let printedAt = Date.now();
  return (/** @type {number} */ share) => {
    const line = `Exporting: ${Math.round(share * 100)}%`;
    if (process.stderr.isTTY) return process.stderr.write(`\r${line}${share === 1 ? "\n" : ""}`);
    if (Date.now() - printedAt < 1000) return;
    printedAt = Date.now();
    console.error(line);
  };
}

/** @param {string} task @param {string} folder */
export async function exportPackage(task, folder) {
  refuseIfFile(folder);
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Failure(`nio: ${folder} is not empty. Choose a new or an empty folder.`);

  /** @type {string[]} */
  const written = [];
  let bytes = 0;
  try {
    for await (const { path, data } of packageFiles(await loadTask(task, await directEngine()), {
      onProgress: progressPrinter(),
    })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      written.push(path);
      const content = /** @type {string | Uint8Array} */ (data);
      writeFileSync(join(folder, path), content, { flag: "wx" });
      bytes += Buffer.byteLength(content);
    }
  } catch (error) {
    // Half a package, as a full disk would leave, must not pass for a whole one.
    for (const path of written) rmSync(join(folder, path.split("/")[0]), { recursive: true, force: true });
    throw error;
  }
  console.log(`Wrote ${written.length} files (${(bytes / 1e6).toFixed(1)} MB) to ${folder}`);
  if (!/^[a-z0-9]+$/.test(basename(resolve(folder))))
    console.error(
      `nio: Judges take the folder's name as the problem's, and allow only a-z and 0-9 in it, as in "${task}".`,
    );
}
