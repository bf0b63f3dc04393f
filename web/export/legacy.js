// What Kattis and DOMjudge share: the legacy version of the Kattis problem package format.
import { toLatex } from "./latex.js";
import { LANGUAGES, solutionMarkdown, statementBlocks } from "./statement.js";
import { validatorSource } from "./validators.js";

/** @import { BuiltInTask as Task } from "../tasks/types.js" */

/** These judges run Python with PyPy, which does not start in 64 MB. */
const LEAST_MEGABYTES = 256;

/**
 * The same in every export, so that a judge knows the problem again. It is of version 8, whose bits are free.
 * @param {string} id
 */
function uuidOf(id) {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2 ** 47, 0);
  return `5e1b0a7d-93c4-8f26-a8d1-${hash.toString(16).padStart(12, "0")}`;
}

/**
 * The format has no time limit: Kattis multiplies the time of the slowest accepted program. That one is in Python, so
 * the usual multiplier of 5 would let slow methods through. JSON's strings are YAML too.
 * @param {Task} task
 * @param {boolean} scored
 */
const problemYaml = (task, scored) => `name: ${JSON.stringify(task.title.en)}
uuid: ${uuidOf(task.id)}
source: ${JSON.stringify(`Norsk Informatikkolympiade, ${task.statement("en").source}`)}
validation: custom
limits:
  memory: ${Math.max(task.limits.megabytes, LEAST_MEGABYTES)}
  time_multiplier: 2
${scored ? "type: scoring\ngrading:\n  show_test_data_groups: true" : "type: pass-fail"}
`;

/**
 * @param {Task} task
 * @param {{ scored: boolean }} options
 */
export async function legacyFiles(task, { scored }) {
  /** @type {Record<string, string>} */
  const files = {
    "problem.yaml": problemYaml(task, scored),
    ".timelimit": `${task.limits.seconds}\n`,
    "input_validators/validator/validator.c": await validatorSource(task, "input"),
    "output_validators/validator/validator.c": await validatorSource(task, "output"),
  };
  for (const lang of LANGUAGES) {
    const blocks = statementBlocks(task, lang, { scored, withSamples: false });
    files[`problem_statement/problem.${lang}.tex`] = toLatex(blocks);
    files[`solution/solution.${lang}.md`] = solutionMarkdown(task, lang);
  }
  return files;
}
