// The commands that only call the engine.
import tasks from "descriptors:";
import wasm from "wasm:plain";
import { InputError } from "../engine/input-error.js";
import { MOST_INPUT_BYTES, toSource, Verbs } from "../engine/verbs.js";
import { Failure, located, REJECTED } from "./failure.js";
import { openInput } from "./input.js";

/** @import { Language, Recipe } from "../engine/types.js" */

const startEngine = () => new Verbs(new WebAssembly.Module(wasm));

/** Most runs have nothing to say, and start sooner without the catalogues. */
const sentences = () => import("./sentences.js");

/**
 * @template T
 * @param {{ task: string, file: string, lang: Language }} context The file is the one to blame for bad input.
 * @param {() => T} run
 */
async function blaming({ task, file, lang }, run) {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Failure(located(file, error, (await sentences()).describe(task, error, lang)), REJECTED);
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
  const { name: file, input } = await openInput(path);
  const { output, notices } = await blaming({ task, file, lang }, () => startEngine().solve(task, input));
  for (const notice of notices) console.error(located(file, notice, (await sentences()).notice(task, notice, lang)));
  process.stdout.write(output);
}

/**
 * @param {string} task
 * @param {string} path
 * @param {{ lang: Language }} options
 */
export async function validate(task, path, { lang }) {
  const { name: file, input } = await openInput(path);
  await blaming({ task, file, lang }, () => startEngine().validate(task, input));
}

/**
 * @param {string} task
 * @param {string} inputPath
 * @param {string} answerPath
 * @param {{ lang: Language }} options
 */
export async function check(task, inputPath, answerPath, { lang }) {
  if (inputPath === "-" && answerPath === "-") throw new Failure("nio: Only one of INPUT and ANSWER can be -.");
  const [given, answer] = [await openInput(inputPath), await openInput(answerPath)];
  const { name: file } = toSource(answer.input).size > MOST_INPUT_BYTES ? answer : given;
  const fault = await blaming({ task, file, lang }, () => startEngine().check(task, given.input, answer.input));
  const { accepted, describe } = await sentences();
  if (fault) throw new Failure(located(answer.name, fault, describe(task, fault, lang)), REJECTED);
  console.log(accepted(lang));
}

/**
 * @param {string} task
 * @param {Partial<Recipe>} recipe
 */
export function generate(task, recipe) {
  process.stdout.write(startEngine().generate(task, recipe));
}
