// A teacher's own task, as the commands open it.
import { directEngine } from "../engine/direct.js";
import { idFrom } from "../package/id.js";
import { readPackage } from "../package/read.js";
import { openPackageFiles } from "./folder.js";
import { nativeRunner } from "./package-runner.js";

/**
 * Reading a package runs none of its programs.
 * @param {string} path
 */
export async function openPackage(path) {
  const [files, runner] = [await openPackageFiles(path), nativeRunner()];
  return { runner, task: await readPackage(files, { id: idFrom(files.name), engine: await directEngine(), runner }) };
}
