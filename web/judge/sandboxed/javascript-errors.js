// Turns an uncaught JavaScript error into a verdict, a line and the values for a sentence that a beginner can read.
import { inspect } from "node-inspect-extracted";
import { isStackOverflow } from "./outcome.js";

/** @import { Ending, Recording } from "./outcome.js" */

const OUT_OF_MEMORY =
  /out of memory|allocation (failed|size overflow)|invalid string length|(Map|Set) maximum size exceeded/i;
const LINES_SHOWN = 10;

/**
 * Patterns for the messages of Chromium, Firefox and WebKit. Named groups become the sentence's values.
 *
 * @type {[RegExp, string][]}
 */
const CAUSES = [
  [
    /^ReferenceError: (Can't find variable: )?(?<name>prompt|alert|document|window|readline|print|input)\b/,
    "javascript-not-node",
  ],
  [/^ReferenceError: .*'(?<name>.+)' before initialization/, "javascript-too-early"],
  [/^ReferenceError: (?<name>\S+) is not defined/, "javascript-name"],
  [/^ReferenceError: (Can't find variable:|assignment to undeclared variable) (?<name>\S+)/, "javascript-name"],
  [/^TypeError: .*is not iterable|Symbol\.iterator/, "javascript-not-iterable"],
  [/^TypeError: Cannot \w+ properties of (?<value>undefined|null)/, "javascript-nothing"],
  [/^TypeError: .* (is|of) (?<value>undefined|null)\.?$/, "javascript-nothing"],
  [/^TypeError: (?<value>undefined|null) is not an object/, "javascript-nothing"],
  [/^TypeError: (?<name>.+?) is not a (function|constructor)/, "javascript-not-function"],
  [/^TypeError: .*(constant variable|assignment to const|assign to readonly)/, "javascript-constant"],
  [/^TypeError: .*(mix.* BigInt|convert (a )?BigInt)/, "javascript-bigint"],
  [/^TypeError: The "(chunk|data|buffer)" argument .* Received (type )?(?<type>\w+)/, "javascript-needs-text"],
  [/^RangeError: invalid (typed )?array length/i, "javascript-length"],
  [/^RangeError: .*(division by zero|invalid divisor)/i, "javascript-division"],
  [/^RangeError: (?<count>\d+) values are too many/, "javascript-arguments"],
  [/^Error: ENOENT.* '(?<name>.*)'/, "script-file"],
  [/^AssertionError/, "script-assert"],
];

/** The student's lines in an error's stack, from the innermost call. @param {unknown} error */
export const linesOf = (error) =>
  Array.from(String(/** @type {Error} */ (error)?.stack).matchAll(/solution\.js:(\d+)/g), (match) => Number(match[1]));

/**
 * @param {unknown} error
 * @param {number | undefined} throwLine that of the last `throw`, as a value that is no Error has no stack
 * @param {Recording} recording
 * @returns {Ending}
 */
export function endingForError(error, throwLine, recording) {
  const lines = linesOf(error);
  const line = lines[0] ?? throwLine;
  const text = error instanceof Error ? `${error.name}: ${error.message}` : inspect(error);
  const places = lines.slice(0, LINES_SHOWN).map((place) => `    at solution.js:${place}\n`);
  recording.printError(`${text}\n${places.join("")}`);
  if (isStackOverflow(error) || /too many (function )?arguments/i.test(text))
    return { status: "unsupported", cause: "javascript-stack", line };
  if (OUT_OF_MEMORY.test(text)) return { status: "memory-limit", line };
  const [, missing] = text.match(/^Error: Cannot find module '(.*)'/) ?? [];
  if (missing) return { status: "unsupported", cause: "javascript-package", params: { name: missing }, line };
  for (const [pattern, cause] of CAUSES) {
    const match = text.match(pattern);
    if (match) return { status: "run-time-error", cause, params: { ...match.groups }, line };
  }
  return { status: "run-time-error", cause: "script-exception", params: { text: text.slice(0, 200) }, line };
}
