// A program is compiled as it stands. Only when clang refuses something that GCC takes is that one thing mended, at
// the place that the error names. Every token stays on its line.
import { isInProgram } from "./diagnostics.js";

/** @import { Remark, Report } from "./diagnostics.js" */

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string[]} renamed the program's own names, which a macro keeps apart from the library's
 */

export const RENAMED_SUFFIX = "$own";

/** @param {string[]} names */
export const renamingMacros = (names) =>
  names.map((name) => `#undef ${name}\n#define ${name} ${name}${RENAMED_SUFFIX}\n`).join("");

/** What GCC's <iostream> brings with it, so that these names clash there too. */
const WITH_IOSTREAM = ["ios", "iterator", "type_traits", "utility", "string", "stdlib", "stdio", "time", "ctype"];

/**
 * Whether the program has asked for the header that a file of the library belongs to.
 *
 * @param {string} source @param {string} file such as ".../math.h", ".../__algorithm/count.h" or ".../__fwd/map.h"
 */
function asksFor(source, file) {
  const included = Array.from(source.matchAll(/^\s*#\s*include\s*[<"]([^>"]+)/gm), ([, name]) => name);
  const topic = file.match(/\/__(?!fwd)(\w+)\//)?.[1] ?? file.replace(/.*\/|\.h$/g, "");
  if (included.includes("iostream") && WITH_IOSTREAM.includes(topic) && !file.endsWith("/string.h")) return true;
  return included.some((name) => [topic, `c${topic}`, `${topic}.h`, "bits/stdc++.h", "bits/extc++.h"].includes(name));
}

/**
 * The name of the program's that an error confuses with one from a header that it did not include.
 *
 * @param {Report} error @param {string} source
 */
function clashingName(error, source) {
  const theirs = error.notes.filter(({ file }) => file.startsWith("/usr/include/"));
  if (!isInProgram(error) || theirs.length === 0 || theirs.some(({ file }) => asksFor(source, file))) return undefined;
  const isClash =
    /^(redefinition of|conflicting types for|must use '\w+' tag to refer to type|reference to|call to) '(\w+)'/;
  const macro = theirs[0].text.match(/^expanded from macro '(\w+)'/)?.[1];
  if (macro) return new RegExp(`\\b${macro}\\s*(=[^=]|\\[)`).test(source) ? macro : undefined;
  return /^(reference|call) to (?!.* is ambiguous)/.test(error.text) ? undefined : error.text.match(isClash)?.[2];
}

/** @param {string} line @param {number} column in bytes, from 1 */
const indexAt = (line, column) => new TextDecoder().decode(new TextEncoder().encode(line).slice(0, column - 1)).length;

/**
 * Puts text before a word, where an error points at it or at a macro that holds it.
 *
 * @param {string[]} lines @param {{ error: Report, word: string, text: string }[]} insertions
 */
function insertBefore(lines, insertions) {
  /** @param {Remark} remark */
  const rest = ({ line, column }) => lines[line - 1].slice(indexAt(lines[line - 1], column));
  const places = insertions.flatMap(({ error, word, text }) => {
    const inMacros = error.notes.filter((note) => note.text.startsWith("expanded from"));
    const place = [error, ...inMacros].filter(isInProgram).find((remark) => rest(remark).match(/^\w+/)?.[0] === word);
    return place ? [/** @type {const} */ ([`${place.line}:${place.column}`, { ...place, text }])] : [];
  });
  for (const { line, column, text } of [...new Map(places).values()].sort((a, b) => b.column - a.column)) {
    const at = indexAt(lines[line - 1], column);
    lines[line - 1] = lines[line - 1].slice(0, at) + text + lines[line - 1].slice(at);
  }
}

/** GCC takes `int a[n] = {0}` with a variable n. @param {string} line */
const withZeroedArrays = (line) =>
  line.replace(
    /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{[\s{]*(?:0|0LL|0\.0|false)?[\s}]*\}/g,
    "$1$2, __zeroed_$1 = (__builtin_memset($1, 0, sizeof $1), 0)",
  );

/** @param {Draft} draft @param {Report[]} errors @returns {Draft | undefined} nothing, if no repair is known */
export function repaired({ text, renamed }, errors) {
  const lines = text.split("\n");
  const insertions = [];
  const names = new Set(renamed);
  const withArrays = new Set();
  for (const error of errors) {
    const name = clashingName(error, text);
    // A macro would also rename the member in `seen.count(x)`, so there the global is named in full.
    const isMember = name && error.text.endsWith("ambiguous") && new RegExp(`(\\.|->|std::)\\s*${name}\\b`).test(text);
    if (isMember) insertions.push({ error, word: name, text: " ::" });
    else if (name) names.add(name);
    if (error.text.startsWith("a type specifier is required"))
      insertions.push({ error, word: "main", text: "signed " });
    if (error.text.startsWith("variable-sized object")) withArrays.add(error.line);
  }
  insertBefore(lines, insertions);
  const mended = lines.map((line, at) => (withArrays.has(at + 1) ? withZeroedArrays(line) : line)).join("\n");
  return mended !== text || names.size > renamed.length ? { text: mended, renamed: [...names] } : undefined;
}
