// A problem package on this computer, in a folder or a zip.
import { lstatSync, openAsBlob, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isLitter, packageFilesOf, withinLimits } from "../package/files.js";
import { zipFiles } from "../package/zip.js";

/**
 * Links are noted and not followed, so that none can lead out of the package.
 * @param {string} root
 * @returns {Generator<import("../package/files.js").Entry>}
 */
function* entriesBelow(root, folder = "") {
  for (const name of readdirSync(join(root, folder))) {
    const [path, file] = [folder + name, join(root, folder, name)];
    if (isLitter(path)) continue;
    const stats = lstatSync(file);
    const entry = { path, size: stats.size, blob: async () => new Blob([readFileSync(file)]) };
    if (stats.isDirectory()) yield* entriesBelow(root, `${path}/`);
    else if (stats.isSymbolicLink()) yield { ...entry, link: readlinkSync(file).replaceAll("\\", "/") };
    else if (stats.isFile()) yield entry;
  }
}

/** @param {string} path */
export async function openPackageFiles(path) {
  const name = basename(resolve(path));
  if (!statSync(path).isDirectory()) return zipFiles(await openAsBlob(path), name);
  return packageFilesOf(await withinLimits(entriesBelow(path), name), name);
}
