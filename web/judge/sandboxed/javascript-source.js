// Reads a JavaScript program: finds its syntax errors, and makes a function of it with every line where it was.
import { parse } from "acorn";
import { full } from "acorn-walk";

/** @import { Diagnosis } from "./outcome.js" */
/** @typedef {{ start: number, end?: number, text: string }} Edit puts `text` in the place of a range, or inserts it */
/** @typedef {{ label: string, line: number }} Token */

/** @type {import("acorn").Options} */
const OPTIONS = {
  ecmaVersion: "latest",
  locations: true,
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
};
/** Node's stack holds about this many arguments, and any browser's holds a `PIECE`. */
const NODE_ARGUMENTS = 125_000;
const PIECE = 10_000;
const OPENERS = ["{", "${", "(", "["];
const CLOSERS = ["}", ")", "]"];

/**
 * The brackets that are open after the tokens. A missing `}` lets each later one close the wrong `{`, so the first
 * that closes with too little indentation tells which brace was left open.
 *
 * @param {Token[]} tokens @param {string[]} lines
 */
function openBrackets(tokens, lines) {
  const indentOf = (/** @type {number} */ line) => lines[line - 1].search(/\S/);
  /** @type {(Token & { indent: number })[]} */
  const open = [];
  let suspect;
  let justClosed;
  for (const { label, line } of tokens) {
    // A block is indented like the start of its condition, which may go over several lines.
    if (OPENERS.includes(label)) open.push({ label, line, indent: justClosed?.indent ?? indentOf(line) });
    justClosed = CLOSERS.includes(label) ? open.pop() : undefined;
    const startsLine = lines[line - 1].trimStart().startsWith("}");
    if (justClosed?.label === "{" && startsLine && indentOf(line) < justClosed.indent) suspect ??= justClosed;
  }
  return { innermost: open.at(-1), suspect };
}

/** @param {string} message @param {number} line @returns {Diagnosis} */
export const syntaxFailure = (message, line) => ({
  failure: { status: "compile-error", line },
  log: `solution.js:${line}: ${message}`,
  problems: [{ line, message }],
});

/** @param {any} error acorn's @param {string} source @param {Token[]} tokens those before the error @returns {Diagnosis} */
function diagnose(error, source, tokens) {
  const lines = source.trimEnd().split(/\r\n?|[\n\u2028\u2029]/);
  const line = Math.min(error.loc.line, lines.length);
  const found = source[error.pos];
  const { innermost, suspect } = openBrackets(tokens, lines);
  const unexpected = found ? `Unexpected token '${found}'` : "Unexpected end of input";
  const plain = error.message.replace(/ \(\d+:\d+\)$/, "");
  const message = plain === "Unexpected token" && !/\w/.test(found ?? "") ? unexpected : plain;
  const diagnosis = syntaxFailure(`SyntaxError: ${message}`, line);
  /** @param {string} cause @param {import("./outcome.js").Params} params @returns {Diagnosis} */
  const because = (cause, params) => ({ ...diagnosis, failure: { status: "compile-error", line, cause, params } });

  if (CLOSERS.includes(found) && !innermost) return because("javascript-extra-bracket", { bracket: found });
  const leftOpen = innermost?.label === "{" && (!found || found === ")") && (suspect ?? innermost);
  const unclosed = leftOpen || (!found && innermost);
  if (!unclosed || (found && !suspect)) return diagnosis;
  diagnosis.problems.push({ line: unclosed.line, message: `SyntaxError: '${unclosed.label}' was never closed` });
  return because("javascript-open-bracket", { bracket: unclosed.label, opened: unclosed.line });
}

/** @param {string} source @returns {{ tree: import("acorn").Program } | { diagnosis: Diagnosis }} */
export function readProgram(source) {
  /** @type {Token[]} */
  const tokens = [];
  const onToken = (/** @type {import("acorn").Token} */ { type, loc }) => {
    if (type.label !== "eof") tokens.push({ label: type.label, line: loc?.start.line ?? 1 });
  };
  try {
    return { tree: parse(source, { ...OPTIONS, onToken }) };
  } catch (error) {
    return { diagnosis: diagnose(error, source, tokens) };
  }
}

/** @param {import("acorn").ImportDeclaration} node */
function asRequire({ specifiers, source }) {
  const module = `__judge.require(${source.raw})`;
  const bindings = specifiers.map((specifier) =>
    specifier.type === "ImportSpecifier"
      ? `${specifier.local.name} = ${module}[${JSON.stringify(Reflect.get(specifier.imported, "name"))}]`
      : `${specifier.local.name} = ${module}`,
  );
  return bindings.length ? `const ${bindings.join(", ")};` : `${module};`;
}

/**
 * A worker's stack holds half as many arguments as Node's, so `Math.max(...a)` becomes `spread(Math, "max", [...a])`.
 *
 * @param {any} call @returns {Edit[]}
 */
function spreadEdits({ callee, arguments: values, start, end, optional }) {
  const isApply = callee.property?.name === "apply" && callee.object.object?.name === "Math" && values.length === 2;
  const { object, property, computed } = isApply ? callee.object : callee;
  const spreads = isApply || values.some((/** @type {any} */ { type }) => type === "SpreadElement");
  if (!spreads || computed || optional || !/^(max|min|push)$/.test(property?.name)) return [];
  // Brackets around the object or the first argument would be cut in two.
  if (
    !isPlainPath(object) ||
    object.start !== start ||
    !/Spread|Identifier|Literal|Member/.test(values.at(isApply ? 1 : 0).type)
  )
    return [];
  return [
    { start, text: "__judge.spread(" },
    {
      start: object.end,
      end: values.at(isApply ? 1 : 0).start,
      text: `, "${property.name}", [${isApply ? "..." : ""}`,
    },
    { start: end - 1, text: "]" },
  ];
}

/** A name, or one such as `this.rows[i]`. @param {any} node @returns {boolean} */
const isPlainPath = ({ type, object, optional }) =>
  type === "MemberExpression" ? !optional && isPlainPath(object) : /Identifier|This/.test(type);

/**
 * What `spreadEdits` calls.
 *
 * @param {any} object @param {string} method @param {unknown[]} values
 */
export function spread(object, method, values) {
  const call = object[method];
  if (values.length <= PIECE || ![Math.max, Math.min, [].push].includes(call)) return object[method](...values);
  if (values.length > NODE_ARGUMENTS) throw new RangeError(`${values.length} values are too many for one call`);
  const results = [];
  for (let at = 0; at < values.length; at += PIECE) results.push(object[method](...values.slice(at, at + PIECE)));
  return method === "push" ? results.at(-1) : object[method](...results);
}

/** A `catch` shows what it caught, as that may be our own doing. @param {any} clause @returns {Edit[]} */
function catchEdits({ param, body: { start } }) {
  if (!param) return [{ start, end: start + 1, text: "(__error) { __judge.caught(__error);" }];
  return param.name ? [{ start, end: start + 1, text: `{ __judge.caught(${param.name});` }] : [];
}

/** What only a module may write becomes plain code, and a `throw` tells its line. @param {any} node @returns {Edit[]} */
function editsFor(node) {
  const { type, start, end, declaration } = node;
  if (type === "ImportDeclaration") return [{ start, end, text: asRequire(node) }];
  if (type === "ImportExpression") return [{ start, end: start + "import".length, text: "__judge.import" }];
  if (type === "MetaProperty" && node.meta.name === "import") return [{ start, end, text: "__judge.meta" }];
  if (type.startsWith("Export") && !declaration) return [{ start, end, text: ";" }];
  if (type.startsWith("Export")) {
    const isValue = type === "ExportDefaultDeclaration" && !declaration.id;
    return [{ start, end: declaration.start, text: isValue ? "exports.default = " : "" }];
  }
  if (type === "CallExpression") return spreadEdits(node);
  if (type === "CatchClause") return catchEdits(node);
  if (type !== "ThrowStatement") return [];
  return [{ start, end: start + "throw".length, text: `throw __judge.throwLine = ${node.loc.start.line},` }];
}

/**
 * The program as a function expression. Its parameter `__judge` holds what the edited code calls.
 *
 * @param {string} source @param {import("acorn").Program} tree @param {Edit[]} [moreEdits] insertions inside functions
 */
export function asFunction(source, tree, moreEdits = []) {
  /** @type {Edit[]} */
  const edits = [];
  full(tree, (node) => edits.push(...editsFor(node)));
  let [body, at] = ["", 0];
  for (const { start, end = start, text } of [...moreEdits, ...edits].sort((a, b) => a.start - b.start)) {
    body += source.slice(at, start) + text + source.slice(start, end).replace(/[^\n]/g, "");
    at = end;
  }
  body = (body + source.slice(at)).replace(/^#!/, "//");
  const isModule = tree.body.some(({ type }) => /^(Import|Export)/.test(type));
  return `(async function (__judge) {${isModule ? '"use strict";' : ""}${body}\n})\n//# sourceURL=solution.js`;
}
