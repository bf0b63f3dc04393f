// The modules that are made from the built-in tasks' folders. Each task is a chunk of its own, and so is its code.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, verbs } from "./engine.js";

/** @import { OnLoadResult } from "esbuild" */
/** @import { TaskFolder } from "../tasks/types.js" */

const TASKS = join(ROOT, "web/tasks");

/** @type {(id: string) => Promise<TaskFolder>} */
export const folderOf = async (id) => (await import(pathToFileURL(join(TASKS, id, "index.js")).href)).default;

/**
 * Every file below a folder, by its path from there.
 * @param {string} folder
 */
export function readFolder(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/**
 * The files in some folders of c/, by their paths from there.
 * @param {string} folders With commas between them.
 */
export function cSources(folders) {
  const filesIn = (/** @type {string} */ folder) =>
    Object.entries(readFolder(join(ROOT, "c", folder))).map(([name, source]) => [`${folder}/${name}`, source]);
  return Object.fromEntries(folders.split(",").flatMap(filesIn));
}

/**
 * The validators need the sentences as they are written, while the page's own catalogues come parsed.
 * @param {string} id
 */
export async function validatorParts(id) {
  const { codes, fields } = (await folderOf(id)).catalogue.en;
  return { sources: cSources(`tasks/${id}`), codes, fields };
}

/** @returns {Promise<OnLoadResult>} */
export async function taskList() {
  const folders = await Promise.all(verbs.tasks.map(async ({ id }) => ({ id, ...(await folderOf(id)) })));
  const entries = folders
    .sort((a, b) => a.difficulty - b.difficulty)
    .map(({ id, difficulty, samples, catalogue: { en, nb } }) => {
      const facts = { id, difficulty, title: { en: en.title, nb: nb.title }, topic: { en: en.topic, nb: nb.topic } };
      return `{ ...${JSON.stringify({ ...facts, firstInput: samples[0].input })}, load: () => import("task:${id}") }`;
    });
  return { contents: `export default [${entries}];` };
}

/** @type {(id: string) => OnLoadResult} */
export const taskModule = (id) => ({
  resolveDir: TASKS,
  contents: `import folder from "./${id}/index.js";
    const code = () => import("task-code:${id}");
    export default {
      ...folder,
      descriptor: ${JSON.stringify(verbs.tasks.find((task) => task.id === id))},
      lesson: async () => (await code()).solverSources,
      programs: async () => (await code()).programs,
      validatorParts: async () => (await import("validator-parts:${id}")).default,
    };`,
});

/**
 * @param {string} id
 * @returns {Promise<OnLoadResult>}
 */
export async function taskCode(id) {
  const { solverFiles } = await folderOf(id);
  const sources = solverFiles.map((name) => [name, readFileSync(join(ROOT, "c/tasks", id, name), "utf8")]);
  return {
    contents: `export const solverSources = ${JSON.stringify(Object.fromEntries(sources))};
      export const programs = ${JSON.stringify(readFolder(join(TASKS, id, "programs")))};`,
  };
}

/**
 * The sentences for the engine's codes in every task, which the API needs at once.
 * @returns {OnLoadResult}
 */
export function engineCatalogues() {
  const forEngine = (/** @type {string} */ id, /** @type {string} */ lang) => {
    const { fields, codes } = JSON.parse(readFileSync(join(TASKS, id, "catalogue", `${lang}.json`), "utf8"));
    return { fields, codes };
  };
  const byTask = verbs.tasks.map(({ id }) => [id, { en: forEngine(id, "en"), nb: forEngine(id, "nb") }]);
  return { contents: JSON.stringify(Object.fromEntries(byTask)), loader: "json" };
}
