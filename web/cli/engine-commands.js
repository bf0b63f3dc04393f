// The commands that only call the engine.
import tasks from "descriptors:";
import { createEngine, InputError } from "../engine/index.js";
import { MOST_INPUT_BYTES, toSource } from "../engine/verbs.js";
import { Failure, located, REJECTED } from "./failure.js";
import { openInput } from "./input.js";

/** @import { Language, Recipe } from "../engine/types.js" */

/**
 * @template T
 * @param {string} file The one to blame for bad input.
 * @param {() => T} run
 */
function blaming(file, run) {
  try {
    return run();
  } catch (error) {
    throw error instanceof InputError ? new Failure(located(file, error, error.message), REJECTED) : error;
  }
}

/**
 * Rows with their columns lined up.
 * @param {string[][]} rows
 */
function columns(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (/** @type {string[]} */ row) => row.map((cell, column) => cell.padEnd(widths[column])).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

/** @param {{ json?: boolean }} options */
export function list({ json }) {
  const rows = tasks.map(({ id, title, size, shapes }) => [
    id,
    title,
    `size ${size.min}-${size.max}`,
    shapes.join(", "),
  ]);
  console.log(json ? JSON.stringify(tasks, null, 2) : columns(rows));
}

/**
 * @param {string} task
 * @param {string} path
 * @param {{ lang: Language }} options
 */
export async function solve(task, path, { lang }) {
  const engine = await createEngine({ lang });
  const { name, input } = await openInput(path);
  const { output, notices } = blaming(name, () => engine.solve(task, input));
  for (const notice of notices)
    console.error(located(name, notice, `${lang === "nb" ? "merk" : "notice"}: ${notice.message}`));
  process.stdout.write(output);
}

/**
 * @param {string} task
 * @param {string} path
 * @param {{ lang: Language }} options
 */
export async function validate(task, path, { lang }) {
  const engine = await createEngine({ lang });
  const { name, input } = await openInput(path);
  blaming(name, () => engine.validate(task, input));
}

/**
 * @param {string} task
 * @param {string} inputPath
 * @param {string} answerPath
 * @param {{ lang: Language }} options
 */
export async function check(task, inputPath, answerPath, { lang }) {
  if (inputPath === "-" && answerPath === "-") throw new Failure("nio: Only one of INPUT and ANSWER can be -.");
  const engine = await createEngine({ lang });
  const [given, answer] = [await openInput(inputPath), await openInput(answerPath)];
  const suspect = toSource(answer.input).size > MOST_INPUT_BYTES ? answer : given;
  const verdict = blaming(suspect.name, () => engine.check(task, given.input, answer.input));
  if (!verdict.accepted) throw new Failure(located(answer.name, verdict, verdict.message), REJECTED);
  console.log(verdict.message);
}

/**
 * @param {string} task
 * @param {Partial<Recipe>} recipe
 */
export async function generate(task, recipe) {
  process.stdout.write((await createEngine()).generate(task, recipe));
}
