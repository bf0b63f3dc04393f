// The table of commands, and those of them that only call the engine.
import tasks from "descriptors:";
import { createEngine, InputError } from "../engine/index.js";
import { MOST_INPUT_BYTES, toSource } from "../engine/verbs.js";
import { Failure, located, REJECTED } from "./failure.js";
import { columns } from "./help.js";
import { openInput } from "./input.js";

/**
 * @typedef {object} Command
 * @property {string[]} operands Optional ones are in brackets.
 * @property {string} summary
 * @property {string} details
 * @property {Record<string, { value?: string, help: string }>} options Those with no value are switches.
 * @property {(operands: string[], options: Record<string, any>) => Promise<void> | void} run
 */

const DEFAULT_PORT = 8000;
const LANG = { lang: { value: "en|nb", help: "The language of messages about the input (default: en)" } };
const NO_RUNTIMES = { "no-runtimes": { help: "Leave out the large compilers for students' C, C++ and Python" } };

/** Checked first, so that nobody types a whole input for a misspelt task. @param {string} id */
function knownTask(id) {
  const ids = tasks.map((task) => task.id);
  if (ids.includes(id)) return id;
  throw new Failure(`nio: There is no task "${id}". Choose from: ${ids.join(", ")}.`);
}

/** @param {string} option @param {string | undefined} text */
function wholeNumber(option, text) {
  if (text === undefined || /^\d+$/.test(text)) return text === undefined ? undefined : Number(text);
  throw new Failure(`nio: --${option} takes a whole number in plain digits, not "${text}".`);
}

/** @template T @param {string} file The one to blame for bad input. @param {() => T} run */
function blaming(file, run) {
  try {
    return run();
  } catch (error) {
    throw error instanceof InputError ? new Failure(located(file, error, error.message), REJECTED) : error;
  }
}

/** @type {Record<string, Command>} */
export const COMMANDS = {
  list: {
    operands: [],
    summary: "List the tasks",
    details: "Each line has a task's id and title, and the sizes and shapes that it can generate.",
    options: { json: { help: "Print everything about each task as JSON: limits, shapes and test set" } },
    run(_, { json }) {
      const rows = tasks.map(({ id, title, size, shapes }) => [
        id,
        title,
        `size ${size.min}-${size.max}`,
        shapes.join(", "),
      ]);
      console.log(json ? JSON.stringify(tasks, null, 2) : columns(rows));
    },
  },
  solve: {
    operands: ["TASK", "[FILE]"],
    summary: "Print the answer to an input",
    details: "With no FILE, or with -, it reads standard input.\nNotices go to standard error.",
    options: LANG,
    async run([task, path = "-"], { lang }) {
      knownTask(task);
      const engine = await createEngine({ lang });
      const { name, input } = await openInput(path);
      const { output, notices } = blaming(name, () => engine.solve(task, input));
      for (const notice of notices)
        console.error(located(name, notice, `${lang === "nb" ? "merk" : "notice"}: ${notice.message}`));
      process.stdout.write(output);
    },
  },
  validate: {
    operands: ["TASK", "[FILE]"],
    summary: "Check that an input keeps all of the contest's rules",
    details: "It prints nothing if it does.\nWith no FILE, or with -, it reads standard input.",
    options: LANG,
    async run([task, path = "-"], { lang }) {
      knownTask(task);
      const engine = await createEngine({ lang });
      const { name, input } = await openInput(path);
      blaming(name, () => engine.validate(task, input));
    },
  },
  check: {
    operands: ["TASK", "INPUT", "ANSWER"],
    summary: "Judge an answer, and explain what is wrong with it",
    details: "INPUT and ANSWER are files. One of them may be -, for standard input.",
    options: LANG,
    async run([task, inputPath, answerPath], { lang }) {
      knownTask(task);
      if (inputPath === "-" && answerPath === "-") throw new Failure("nio: Only one of INPUT and ANSWER can be -.");
      const engine = await createEngine({ lang });
      const [given, answer] = [await openInput(inputPath), await openInput(answerPath)];
      const suspect = toSource(answer.input).size > MOST_INPUT_BYTES ? answer : given;
      const verdict = blaming(suspect.name, () => engine.check(task, given.input, answer.input));
      if (!verdict.accepted) throw new Failure(located(answer.name, verdict, verdict.message), REJECTED);
      console.log(verdict.message);
    },
  },
  generate: {
    operands: ["TASK"],
    summary: "Print a new input",
    details: 'The same options always give the same bytes.\n"nio list" shows each task\'s shapes and sizes.',
    options: {
      shape: { value: "NAME", help: "The kind of input (default: the task's first shape)" },
      size: { value: "N", help: "How large it is (default: a size that makes a good picture)" },
      seed: { value: "N", help: "Which input of that shape and size, from 0 to 4294967295 (default: 1)" },
    },
    async run([task], { shape, size, seed }) {
      const recipe = { shape, size: wholeNumber("size", size), seed: wholeNumber("seed", seed) };
      process.stdout.write((await createEngine()).generate(task, recipe));
    },
  },
  export: {
    operands: ["TASK", "DIR"],
    summary: "Write a Kattis problem package: statement, test data, programs and validators",
    details: "DIR must be new or empty. Name it after the task, as judges take the problem's name from it.",
    options: {},
    run: async ([task, folder]) => (await import("./export.js")).exportPackage(knownTask(task), folder),
  },
  site: {
    operands: ["DIR"],
    summary: "Write the web page as static files, for any host",
    details: "It updates a site that it wrote before, and never replaces other files.",
    options: NO_RUNTIMES,
    run: async ([folder], options) => (await import("./site.js")).writeSite(folder, !options["no-runtimes"]),
  },
  serve: {
    operands: [],
    summary: "Serve the web page on this computer",
    details: "No other computer can reach it.",
    options: {
      port: { value: "N", help: `The port, or 0 for any free one (default: ${DEFAULT_PORT})` },
      ...NO_RUNTIMES,
    },
    async run(_, options) {
      const port = wholeNumber("port", options.port) ?? DEFAULT_PORT;
      await (await import("./serve.js")).serve(port, !options["no-runtimes"]);
    },
  },
};
