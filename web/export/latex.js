// A statement in the LaTeX that Kattis's problemtools turns into both a PDF and a web page.
import { spansOf } from "./statement.js";

/** @import { Block } from "./statement.js" */

/**
 * What LaTeX would take as a command, and what its text font lacks.
 * @type {Record<string, string>}
 */
const COMMANDS = {
  ...Object.fromEntries([..."#$%&_{}"].map((character) => [character, `\\${character}`])),
  ...{ "\\": "\\textbackslash{}", "^": "\\textasciicircum{}", "~": "\\textasciitilde{}", "\u00a0": "~" },
  ...{ "|": "$|$", "<": "$<$", ">": "$>$", "≤": "$\\le$", "≥": "$\\ge$" },
  ...{ "−": "$-$", "×": "$\\times$", "·": "$\\cdot$", "†": "$\\dagger$" },
};

/** @param {string} text */
const escaped = (text) => text.replace(/./gu, (character) => COMMANDS[character] ?? character);

/** @param {string} sentence */
const inline = (sentence) =>
  spansOf(sentence)
    .map(({ style, text }) =>
      style === "plain" ? escaped(text) : `\\${style === "code" ? "texttt" : "textbf"}{${escaped(text)}}`,
    )
    .join("");

/** @param {Block} block */
function latexOf(block) {
  switch (block.kind) {
    case "title":
      return `\\problemname{${inline(block.text)}}`;
    case "heading":
      return `\\section*{${inline(block.text)}}`;
    case "paragraph":
      return inline(block.text);
    case "sample":
      return `\\begin{verbatim}\n${block.text}\\end{verbatim}`;
    case "list":
      return ["\\begin{itemize}", ...block.items.map((item) => `\\item ${inline(item)}`), "\\end{itemize}"].join("\n");
    case "table": {
      const rows = block.rows.map((cells) => `${cells.map(inline).join(" & ")} \\\\ \\hline`);
      return [`\\begin{tabular}{|${"l|".repeat(block.rows[0].length)}} \\hline`, ...rows, "\\end{tabular}"].join("\n");
    }
  }
}

/** @param {Block[]} blocks */
export const toLatex = (blocks) => `${blocks.map(latexOf).join("\n\n")}\n`;
