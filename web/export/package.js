// A task as a Kattis problem package, version 2025-09. `nio export` and the page both take their files from here.
import version from "version:";
import { solutionOf, statementOf } from "./documents.js";
import { validatorSource } from "./validators.js";

/** @import { Recipe } from "../engine/types.js" */
/** @import { BuiltInTask as Task } from "../tasks/types.js" */

/** @typedef {{ signal?: AbortSignal, onProgress?: (share: number) => void }} ExportOptions */

const LANGUAGES = /** @type {const} */ (["en", "nb"]);

/** The same in every export, so that a judge knows the problem again. It is of version 8, whose bits are free. @param {string} id */
function uuidOf(id) {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2 ** 47, 0);
  return `5e1b0a7d-93c4-8f26-a8d1-${hash.toString(16).padStart(12, "0")}`;
}

/** JSON's strings and maps are YAML too. @param {Task} task */
function problemYaml(task) {
  const { seconds, megabytes } = task.limits;
  const { en, nb } = task.title;
  return `problem_format_version: 2025-09
type: scoring
name: {en: ${JSON.stringify(en)}, nb: ${JSON.stringify(nb)}}
uuid: ${uuidOf(task.id)}
version: "${version}"
source: ${JSON.stringify(`Norsk Informatikkolympiade, ${task.statement("en").source}`)}
limits:
  time_limit: ${seconds}
  memory: ${megabytes}
  time_multipliers:
    ac_to_time_limit: 1 # the accepted Python programs come close to the limit
`;
}

/** @param {Task} task */
async function textFiles(task) {
  const { id } = task;
  /** @type {Record<string, string>} */
  const files = {
    "problem.yaml": problemYaml(task),
    "input_validators/validator.c": validatorSource(id, "input"),
    "output_validator/validator.c": validatorSource(id, "output"),
    "data/secret/test_group.yaml": "max_score: 100\nscore_aggregation: sum\n",
  };
  for (const lang of LANGUAGES) {
    files[`statement/problem.${lang}.md`] = statementOf(task, lang);
    files[`solution/solution.${lang}.md`] = solutionOf(task, lang);
  }
  for (const [path, source] of Object.entries(await task.programs()))
    if (path.includes("/")) files[`submissions/${path}`] = source;
  for (const [index, { input, output }] of task.samples.entries()) {
    files[`data/sample/${index + 1}.in`] = input;
    files[`data/sample/${index + 1}.ans`] = output;
  }
  for (const [index, { points }] of task.groups.entries()) {
    files[`data/secret/group${index + 1}/test_group.yaml`] = `max_score: ${points}\nscore_aggregation: pass-fail\n`;
    // NIO's judge reads the points from this file instead.
    files[`data/secret/group${index + 1}/testdata.yaml`] = `grading:\n  score: ${points}\n  aggregation: min\n`;
  }
  return files;
}

/** @param {Task} task */
const secretCases = ({ groups }) =>
  groups.flatMap(({ cases }, group) =>
    cases.map((testCase, index) => {
      const recipe = /** @type {Recipe} */ (testCase.recipe);
      const name = [String(index + 1).padStart(2, "0"), recipe.shape, recipe.size].join("-");
      return { recipe, base: `data/secret/group${group + 1}/${name}` };
    }),
  );

/**
 * The package's files, one at a time, as some inputs are 100 MB.
 * @param {Task} task @param {ExportOptions} [options]
 * @returns {AsyncGenerator<{ path: string, data: string | Blob | Uint8Array<ArrayBuffer> }>}
 */
export async function* packageFiles(task, { signal, onProgress } = {}) {
  const { id } = task;
  const cases = secretCases(task);
  for (const [path, data] of Object.entries(await textFiles(task))) yield { path, data };

  const commands = cases.map(
    ({ base, recipe: { shape, size, seed } }) =>
      `nio generate ${id} --shape ${shape} --size ${size} --seed ${seed} > ${base}.in\n`,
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
