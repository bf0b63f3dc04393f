// The help texts, made from the table of commands.
import tasks from "descriptors:";
import { COMMANDS } from "./commands.js";

/** @import { Command } from "./commands.js" */

/** Rows with their columns lined up. @param {string[][]} rows */
export function columns(rows, indent = "") {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (/** @type {string[]} */ row) => row.map((cell, column) => cell.padEnd(widths[column])).join("  ");
  return rows.map((row) => indent + line(row).trimEnd()).join("\n");
}

/** @param {string} name @param {Command} command */
export const usageOf = (name, { operands }) => ["nio", name, ...operands, "[OPTIONS]"].join(" ");

const TASK_LIST = `Tasks: ${tasks.map(({ id }) => id).join(", ")}`;

export function mainHelp() {
  const rows = Object.entries(COMMANDS).map(([name, { operands, summary }]) => [
    [name, ...operands].join(" "),
    summary,
  ]);
  return `Usage: nio COMMAND [OPTIONS]

Solve, check and practise tasks from the Norwegian Informatics Olympiad.

${columns(rows, "  ")}

${TASK_LIST}

"nio COMMAND --help" tells more, and "nio --version" gives the version.
Exit status: 0 for success, 1 for bad input or a wrong answer, 2 for bad usage.`;
}

/** @param {string} name @param {Command} command */
export function commandHelp(name, command) {
  const options = Object.entries(command.options).map(([option, { value = "", help }]) => [
    `--${option} ${value}`,
    help,
  ]);
  return [
    `Usage: ${usageOf(name, command)}`,
    `${command.summary}.\n${command.details}`,
    columns([...options, ["--help", "Show this text"]], "  "),
    ...(command.operands.includes("TASK") ? [TASK_LIST] : []),
  ].join("\n\n");
}
