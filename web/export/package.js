// The files of a task's problem package. `nio export` and the page both take them from here.
import version from "version:";

/** @import { Recipe } from "../engine/types.js" */
/** @import { BuiltInTask as Task } from "../tasks/types.js" */

/** @typedef {Record<string, string | Uint8Array<ArrayBuffer>>} Files By path. */
/** @typedef {{ signal?: AbortSignal, onProgress?: (share: number) => void }} ExportOptions */

/**
 * What one judge needs.
 * @typedef {object} Format
 * @property {(task: Task) => Promise<Files>} files All but the test cases, which every judge takes in the same form.
 * @property {boolean} [needsFlatZip] The judge takes only a zip, with the files at its root and not in a folder.
 */

/** @param {number} index */
export const groupFolder = (index) => `data/secret/group${index + 1}`;

/**
 * @param {import("../tasks/programs.js").Programs} programs
 * @param {string[]} partiallyAccepted Those that go in the folder of that name, and not in their verdict's.
 * @returns {Files}
 */
export function submissionFiles(programs, partiallyAccepted = []) {
  const examples = Object.entries(programs).filter(([path]) => path.includes("/"));
  const placeOf = (/** @type {string} */ path) =>
    partiallyAccepted.includes(path) ? path.replace(/^\w+/, "partially_accepted") : path;
  return Object.fromEntries(examples.map(([path, source]) => [`submissions/${placeOf(path)}`, source]));
}

/** @param {Task} task */
const secretCases = ({ groups }) =>
  groups.flatMap(({ cases }, group) =>
    cases.map((testCase, index) => {
      const recipe = /** @type {Recipe} */ (testCase.recipe);
      const name = [String(index + 1).padStart(2, "0"), recipe.shape, recipe.size].join("-");
      return { recipe, base: `${groupFolder(group)}/${name}` };
    }),
  );

/**
 * The package's files, one at a time, as some inputs are 100 MB.
 * @param {Task} task
 * @param {Format} format
 * @param {ExportOptions} [options]
 * @returns {AsyncGenerator<{ path: string, data: string | Blob | Uint8Array<ArrayBuffer> }>}
 */
export async function* packageFiles(task, format, { signal, onProgress } = {}) {
  for (const [path, data] of Object.entries(await format.files(task))) yield { path, data };
  for (const [index, { input, output }] of task.samples.entries()) {
    yield { path: `data/sample/${index + 1}.in`, data: input };
    yield { path: `data/sample/${index + 1}.ans`, data: output };
  }

  const cases = secretCases(task);
  const commands = cases.map(
    ({ base, recipe: { shape, size, seed } }) =>
      `nio generate ${task.id} --shape ${shape} --size ${size} --seed ${seed} > ${base}.in\n`,
  );
  yield { path: "generators/README.txt", data: `Made by nio-playground ${version}:\n\n${commands.join("")}` };

  // The large cases take nearly all of the time.
  const work = cases.reduce((sum, { recipe }) => sum + recipe.size, 0);
  let done = 0;
  for (const { recipe, base } of cases) {
    signal?.throwIfAborted();
    const input = await task.generateFile(recipe, { signal });
    yield { path: `${base}.ans`, data: (await task.solve(input, { signal })).output };
    yield { path: `${base}.in`, data: input };
    done += recipe.size;
    onProgress?.(done / work);
  }
}
