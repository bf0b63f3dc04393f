#!/usr/bin/env node
// The `nio` command: finds the subcommand, runs it, and turns what goes wrong into one line and an exit status.
import version from "version:";
import { parseArgs } from "node:util";
import { COMMANDS } from "./commands.js";
import { BAD_USAGE, explainFailure, Failure } from "./failure.js";
import { commandHelp, mainHelp, usageOf } from "./help.js";

/** @import { Command } from "./commands.js" */

/** @param {string} name @param {Command} command @param {string[]} args */
function parseCommandLine(name, command, args) {
  const misuse = (/** @type {string} */ problem) => new Failure(`nio: ${problem}\nUsage: ${usageOf(name, command)}`);
  /** @type {import("node:util").ParseArgsConfig["options"]} */
  const options = { help: { type: "boolean", short: "h" } };
  for (const [option, { value }] of Object.entries(command.options))
    options[option] = { type: value ? "string" : "boolean" };

  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  if (values.help) return null;
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(options, token.name)) throw misuse(`There is no option ${token.rawName}.`);
    const needsValue = options[token.name].type === "string";
    if (needsValue === (token.value === undefined))
      throw misuse(`${token.rawName} ${needsValue ? "needs a" : "takes no"} value.`);
  }
  const missing = command.operands[positionals.length];
  if (missing && !missing.startsWith("[")) throw misuse(`${missing} is missing.`);
  if (positionals.length > command.operands.length)
    throw misuse(`Did not expect "${positionals[command.operands.length]}".`);
  return { positionals, values };
}

/** @param {string[]} commandLine @returns {Promise<void>} */
async function main([name, ...args]) {
  if (name === undefined) throw new Failure(mainHelp());
  if (name === "--version" || name === "-v") return console.log(version);
  if (["--help", "-h", "help"].includes(name)) return args[0] ? main([args[0], "--help"]) : console.log(mainHelp());
  if (!Object.hasOwn(COMMANDS, name))
    throw new Failure(`nio: There is no command "${name}". Choose from: ${Object.keys(COMMANDS).join(", ")}.`);
  const parsed = parseCommandLine(name, COMMANDS[name], args);
  if (parsed) await COMMANDS[name].run(parsed.positionals, parsed.values);
  else console.log(commandHelp(name, COMMANDS[name]));
}

process.stdout.on("error", (error) => {
  // A reader such as `head` may have all that it wants, so that is no failure.
  const closed = error.code === "EPIPE";
  console.error(closed ? "nio: The output was closed before all of it was written." : explainFailure(error).message);
  process.exit(closed ? 0 : BAD_USAGE);
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  const failure = explainFailure(error);
  console.error(failure.message);
  process.exitCode = failure.status;
}
