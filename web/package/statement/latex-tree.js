// Parses LaTeX, and reads the tree that comes of it.
import { getParser } from "@unified-latex/unified-latex-util-parse";
import { printRaw } from "@unified-latex/unified-latex-util-print-raw";
import { SIGNATURES } from "./latex-names.js";

/** @import { Argument, Node } from "@unified-latex/unified-latex-types" */

const parser = getParser({
  macros: SIGNATURES,
  environments: { wrapfigure: { signature: "o m o m" }, longtable: { signature: "o m" } },
});

/**
 * In an address, % starts no comment.
 * @param {string} source
 */
export const parse = (source) =>
  parser.parse(source.replace(/\\(href|url)\s*\{[^}]*\}/g, (link) => link.replace(/\\?%/g, "\\%"))).content;

/**
 * The contents of the arguments in braces.
 * @param {{ args?: Argument[] }} node
 */
export const requiredOf = ({ args = [] }) =>
  args.filter(({ openMark }) => openMark === "{").map(({ content }) => content);

/** @param {{ args?: Argument[] }} node */
export const optionalOf = ({ args = [] }) => args.find(({ openMark }) => openMark === "[")?.content ?? [];

/** @param {Node[]} nodes */
export const literal = (nodes = []) =>
  printRaw(nodes)
    .replace(/\\([%&#_$~])/g, "$1")
    .trim();

/** @type {(node: Node, ...wanted: string[]) => boolean} */
export const isMacro = (node, ...wanted) => node.type === "macro" && wanted.includes(node.content);

/**
 * @param {Node[]} nodes
 * @param {(node: Node) => boolean} isSeparator
 */
export function split(nodes, isSeparator) {
  /** @type {Node[][]} */
  const pieces = [[]];
  for (const node of nodes) isSeparator(node) ? pieces.push([]) : pieces[pieces.length - 1].push(node);
  return pieces;
}
