// Turns the compiler's warnings about printf and scanf into notes, where the mismatch can change a value.

/** @import { Finding, Problem } from "../outcome.js" */

const MISMATCH =
  /format specifies type '(.+?)'(?: \(aka '(.+?)'\))? but the argument has type '(.+?)'(?: \(aka '(.+?)'\))?/;

/** Types that differ only in sign, or as long does from long long, have the same bytes. @param {string} type */
const layoutOf = (type) =>
  type
    .replace(/\b(unsigned|signed|const) /g, "")
    .replace("long long", "long")
    .replace(/^(char|short|bool)$/, "int")
    .replace(/^char ?(\(\*\))?\[.*/, "char *");

/** @param {Problem[]} problems @returns {Finding[]} */
export function formatNotes(problems) {
  return problems.flatMap(({ line, message }) => {
    if (message.includes("more '%' conversions than data arguments")) return [{ cause: "format-arguments", line }];
    const [, wanted, plainWanted = wanted, given, plainGiven = given] = message.match(MISMATCH) ?? [];
    if (!wanted || layoutOf(plainWanted) === layoutOf(plainGiven)) return [];
    return [{ cause: "format", params: { wanted: plainWanted, given: plainGiven }, line }];
  });
}
