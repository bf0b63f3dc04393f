// The command line's grammar and help. What only some commands need is imported as they run, so the rest start quickly.
import tasks from "descriptors:";
import version from "version:";
import { existsSync } from "node:fs";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { check, generate, list, solve, validate } from "./engine-commands.js";
import { Failure } from "./failure.js";

/** @param {string} text */
function wholeNumber(text) {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It takes a whole number in plain digits.");
}

/** @param {string} text */
function seconds(text) {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError("It takes a number of seconds up to 3600, such as 4 or 0.5.");
}

const TASK_IDS = tasks.map(({ id }) => id);

/** @param {string} id */
function knownTask(id) {
  if (TASK_IDS.includes(id)) return id;
  throw new Failure(`nio: There is no task "${id}". Choose from: ${TASK_IDS.join(", ")}.`);
}

/**
 * A built-in task's name goes first, so a folder with the same name is written as ./name.
 * @param {string} text
 */
function taskOrPath(text) {
  const isPath = !TASK_IDS.includes(text) && (/[/\\.]/.test(text) || existsSync(text));
  return isPath ? { path: text } : { id: knownTask(text) };
}

const TASK_OR_PATH = new Argument("<TASK>", "a task, or the folder or zip of a problem package").argParser(taskOrPath);
const TASK = new Argument("<TASK>", `one of ${TASK_IDS.join(", ")}`).argParser(knownTask);
const FILE = new Argument("[FILE]", "the input").default("-", "standard input");
const LANG = new Option("--lang <LANG>", "the language of messages").choices(["en", "nb"]).default("en");
const COMMAND = new Argument("<COMMAND...>", "the command that runs your program, such as: python3 solution.py");
const TIME_LIMIT = new Option("--time-limit <SECONDS>", "for each run (default: the task's)").argParser(seconds);
const NO_RUNTIMES = new Option("--no-runtimes", "leave out the large compilers for students' C, C++ and Python");

export const program = new Command("nio")
  .description("Solve, check and practise tasks from the Norwegian Informatics Olympiad.")
  .version(version, "-v, --version", "print the version")
  .helpOption("-h, --help", "show this text")
  .helpCommand("help [COMMAND]", "Tell more about a command")
  .showHelpAfterError('"nio --help" lists the commands.')
  .addHelpText("after", `\nTasks: ${TASK_IDS.join(", ")}`)
  .addHelpText(
    "after",
    "\nExit status: 0 for success, 1 for bad input, a wrong answer or a failing program, 2 for bad usage.",
  )
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "nio:")) })
  .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/\[options\] ?/, "")}` })
  .enablePositionalOptions()
  .exitOverride();

/**
 * @param {string} name
 * @param {string} summary
 * @param {string} details
 */
const command = (name, summary, details) =>
  program
    .command(name)
    .summary(summary)
    .description(`${summary}.\n${details}`)
    .showHelpAfterError(`"nio ${name} --help" tells more.`);

command("list", "List the tasks", "Each line has a task's id and title, and the sizes and shapes that it can generate.")
  .option("--json", "print everything about each task as JSON: limits, shapes and test set")
  .action(list);

command("solve", "Print the answer to an input", "Notices go to standard error.")
  .addArgument(TASK)
  .addArgument(FILE)
  .addOption(LANG)
  .action(solve);

command("validate", "Check that an input keeps all of the contest's rules", "It prints nothing if it does.")
  .addArgument(TASK)
  .addArgument(FILE)
  .addOption(LANG)
  .action(validate);

command("check", "Judge an answer, and explain what is wrong with it", "One file may be -, for standard input.")
  .addArgument(TASK)
  .argument("<INPUT>", "the file with the input")
  .argument("<ANSWER>", "the file with the answer")
  .addOption(LANG)
  .action(check);

command("generate", "Print a new input", "The same options always give the same bytes.")
  .addArgument(TASK)
  .option("--shape <NAME>", 'the kind of input, from "nio list" (default: the task\'s first)')
  .option("--size <N>", "how large it is (default: a size that makes a good picture)", wholeNumber)
  .option("--seed <N>", "which input of that shape and size, from 0 to 4294967295 (default: 1)", wholeNumber)
  .action(generate);

command("test", "Judge your program on all tests", "It prints each test's verdict and time, and the points.")
  .usage("[options] <TASK> -- <COMMAND...>")
  .addArgument(TASK_OR_PATH)
  .addArgument(COMMAND)
  .addOption(TIME_LIMIT)
  .addOption(LANG)
  .action(async (task, words, options) => (await import("./judge.js")).test(task, words, options));

command(
  "stress",
  "Find the smallest input that your program fails on",
  "The input goes to standard output, and the explanation to standard error.",
)
  .usage("[options] <TASK> -- <COMMAND...>")
  .addArgument(TASK_OR_PATH)
  .addArgument(COMMAND)
  .addOption(TIME_LIMIT)
  .addOption(LANG)
  .action(async (task, words, options) => (await import("./judge.js")).stress(task, words, options));

command("export", "Write a problem package for a judge", "It holds the statement, test data, programs and validators.")
  .addArgument(TASK)
  .argument("<DIR>", "a new or empty folder; judges take the problem's name from it")
  .addOption(new Option("--for <JUDGE>", "the judge").choices(["kattis", "domjudge", "cms"]).default("kattis"))
  .action(async (task, folder, options) => (await import("./export.js")).exportPackage(task, folder, options.for));

command("site", "Write the web page as static files, for any host", "It never replaces files that it did not write.")
  .argument("<DIR>", "the folder, which may hold a site that nio wrote before")
  .option("--task <PATH...>", "publish your own tasks too: folders or zips of problem packages")
  .option("--jury-programs", "publish their submissions/ too, which students can then read")
  .addOption(NO_RUNTIMES)
  .action(async (folder, options) => (await import("./site.js")).writeSite(folder, options));

command("serve", "Serve the web page on this computer", "No other computer can reach it.")
  .option("--port <N>", "the port, or 0 for any free one", wholeNumber, 8000)
  .addOption(NO_RUNTIMES)
  .action(async ({ port, runtimes }) => (await import("./serve.js")).serve(port, runtimes));
