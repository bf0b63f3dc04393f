// Reads what clang prints, and tells a mistake in the program from something that only GCC would have taken.

/**
 * @typedef {{ file: string, line: number, column: number, text: string }} Remark `column` counts bytes, from 1
 * @typedef {Remark & { isError: boolean, notes: Remark[] }} Report
 */

/** @param {Remark} remark */
export const isInProgram = ({ file }) => file.startsWith("solution.");

/** @param {string} log */
export function reportsIn(log) {
  /** @type {Report[]} */
  const reports = [];
  for (const [, file, line, column, kind, text] of log.matchAll(
    /^(\S+):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)/gm,
  )) {
    const remark = { file, line: Number(line), column: Number(column), text };
    if (kind === "note") reports.at(-1)?.notes.push(remark);
    else reports.push({ ...remark, isError: kind === "error", notes: [] });
  }
  return reports;
}

/** For an error inside a template, it is the line that uses the template. @param {Report} report */
const lineOf = (report) => [report, ...report.notes].find(isInProgram)?.line;

/** @param {string} log @returns {import("./outcome.js").Problem[]} */
export const problemsIn = (log) =>
  reportsIn(log).flatMap((report) => {
    const line = lineOf(report);
    return line ? [{ line, message: `${report.isError ? "error" : "warning"}: ${report.text}` }] : [];
  });

const MATH = "sqrt|cbrt|pow|exp2?|log|log2|log10|ceil|floor|round|f?abs|a?sin|a?cos|a?tan|atan2|hypot";
const MATH_IN_CONSTANT = new RegExp(
  `\\bconst(?:expr)?\\b[^;{]*=[^;{]*?\\b(${MATH})[lf]?\\s*\\(|\\[[^\\]]*\\b(${MATH})\\s*\\(`,
);
const NEEDS_CONSTANT = /variable length array|variably modified|constant expression|compile-time constant/;
const GCC_HEADER =
  /'((?:ext|tr1|tr2|bits|sys|debug|linux)\/[^']+|\w*intrin\.h|(?:execinfo|omp|quadmath)\.h)' file not found/;
const GCC_NAME =
  /(?:undeclared identifier|named|unknown type name|unknown builtin) '((?!__int64)__\w+|_[A-Z][a-z]\w+|_(?:mm|pext|pdep|tzcnt|lzcnt|popcnt)\w+|trie\w*|\w+_heap_tag|c?rope|jthread|osyncstream)'|(__float\d+) is not supported/;

/**
 * The cause, if GCC would have taken what the first error is about.
 *
 * @param {Report[]} errors @param {string} source @returns {import("./outcome.js").Finding | undefined}
 */
function onlyInGcc(errors, source) {
  const { text } = errors[0];
  /** @param {RegExp} pattern @param {string} within */
  const captured = (pattern, within) => within.match(pattern)?.slice(1).find(Boolean);

  const name = captured(GCC_HEADER, text) ?? captured(GCC_NAME, text);
  if (name) return { cause: "gcc-only", params: { name } };
  const isAboutPbds =
    text.includes("__gnu_pbds") || [errors[0], ...errors[0].notes].some(({ file }) => file.includes("/pb_ds/"));
  if (isAboutPbds) return { cause: "pb-ds" };
  if (/\basm\b/.test(text)) return { cause: "gcc-only", params: { name: "asm" } };
  if (text.startsWith("variable-sized object")) return { cause: "array-initialiser" };
  const math = NEEDS_CONSTANT.test(text) && captured(MATH_IN_CONSTANT, source);
  if (math) return { cause: "constant-math", params: { name: math } };
  // A function also ends up inside another when a brace is missing.
  const isNested = text === "function definition is not allowed here" && errors[0].file.endsWith(".c");
  return isNested && !errors.some((error) => error.text === "expected '}'") ? { cause: "nested-function" } : undefined;
}

/** @param {string} log of a compilation that failed @param {string} source @returns {import("./outcome.js").Ending} */
export function compileFailure(log, source) {
  const errors = reportsIn(log).filter(({ isError }) => isError);
  if (errors.length === 0) return { status: "unsupported", cause: "compiler-failed" };
  const finding = onlyInGcc(errors, source);
  return finding ? { status: "unsupported", ...finding, line: lineOf(errors[0]) } : { status: "compile-error" };
}

/** @param {string} log of a linking that failed @returns {import("./outcome.js").Ending} */
export function linkFailure(log) {
  if (/(initial|maximum) memory too small/.test(log)) return { status: "memory-limit" };
  const name = log.match(/\.a\(([^)]+)\.o\): undefined symbol: (?!main|__main_argc_argv)/)?.[1];
  return name ? { status: "unsupported", cause: "system-call", params: { name } } : { status: "compile-error" };
}
