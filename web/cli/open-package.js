// A teacher's own task, as the commands open it.
import { directEngine } from "../engine/direct.js";
import { readPackage } from "../package/read.js";
import { openPackageFiles } from "./folder.js";
import { nativeRunner } from "./package-runner.js";

/**
 * A name that is safe in an address and as a file's.
 * @param {string} name Of the folder or zip.
 */
const idFrom = (name) =>
  name
    .toLowerCase()
    .replace(/\.zip$/, "")
    .replaceAll("æ", "ae")
    .replaceAll("ø", "o")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .match(/[a-z0-9]+/g)
    ?.join("-") ?? "task";

/**
 * Reading a package runs none of its programs.
 * @param {string} path
 */
export async function openPackage(path) {
  const [files, runner] = [await openPackageFiles(path), nativeRunner()];
  return { runner, task: await readPackage(files, { id: idFrom(files.name), engine: await directEngine(), runner }) };
}
