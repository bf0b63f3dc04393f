// Turns the LaTeX of a statement into HTML. A command that is not known here is shown as it was written.
import { printRaw } from "@unified-latex/unified-latex-util-print-raw";
import { block, inline, inParagraphs, joined, wrapped } from "./html-parts.js";
import * as names from "./latex-names.js";
import { isMacro, literal, optionalOf, parse, requiredOf, split } from "./latex-tree.js";
import { escaped, mathToHtml } from "./math.js";

/** @import { Environment, Macro, Node } from "@unified-latex/unified-latex-types" */
/** @import { Part } from "./html-parts.js" */

/**
 * @param {string} file
 * @param {string} options Such as "width=0.5\textwidth".
 */
function image(file, options) {
  const [, number, unit] = options.match(/\bwidth\s*=\s*([\d.]*)\s*(\\?[a-z]+)/) ?? [];
  const pixels = names.UNITS.get(unit);
  const width = pixels ? Math.round(Number(number) * pixels) : unit && `${Math.round(100 * Number(number || 1))}%`;
  return `<img src="${escaped(file)}"${width ? ` width="${width}"` : ""}>`;
}

class Converter {
  /**
   * The statement's own commands, by name with the backslash.
   * @type {Record<string, string>}
   */
  #definitions = {};
  /** @type {string[]} */
  footnotes = [];
  #figures = 0;
  #inFigure = false;
  /** @type {Map<string, number>} */
  labels = new Map();
  #includes;

  /** @param {Record<string, string>} includes */
  constructor(includes) {
    this.#includes = includes;
  }

  /**
   * @param {Node[]} nodes
   * @returns {Part[]}
   */
  convert(nodes = [], verbatim = false) {
    const rest = nodes.toReversed();
    const parts = [];
    for (let node = rest.pop(); node; node = rest.pop()) {
      if (node.type === "string") {
        let text = node.content;
        while (rest.at(-1)?.type === "string") text += printRaw(rest.pop() ?? []);
        if (!verbatim) text = names.LIGATURES.reduce((plain, [typed, sign]) => plain.replace(typed, sign), text);
        parts.push({ html: escaped(text.replaceAll("~", "\u00a0")) });
      } else parts.push(...(node.type === "macro" ? this.#macro(node, rest) : this.#other(node)));
    }
    return parts;
  }

  /** @param {Node} node */
  #other(node) {
    const math = (/** @type {Node | Node[]} */ tex, /** @type {boolean} */ display) =>
      mathToHtml(printRaw(tex), display, this.#definitions);
    if (node.type === "whitespace" || (node.type === "comment" && node.leadingWhitespace)) return inline(" ");
    if (node.type === "parbreak" || (node.type === "comment" && node.suffixParbreak))
      return [{ html: "", isBlock: true }];
    if (node.type === "group") return this.convert(node.content);
    if (node.type === "verb") return inline(`<code>${escaped(node.content)}</code>`);
    if (node.type === "verbatim") return node.env === "comment" ? [] : block("pre", escaped(node.content.trimEnd()));
    if (node.type === "inlinemath") return inline(math(node.content, false));
    if (node.type === "displaymath") return block("div", math(node.content, true));
    if (node.type === "mathenv") return block("div", math(node, true));
    return node.type === "environment" ? this.#environment(node) : [];
  }

  /**
   * Takes the next argument of a command whose arguments the parser does not know.
   * @param {Node[]} rest What follows, last first.
   */
  #takeArgument(rest) {
    while (rest.at(-1)?.type === "whitespace") rest.pop();
    const next = rest.pop();
    return next?.type === "group" ? next.content : next ? [next] : [];
  }

  /**
   * @param {Macro} node
   * @param {Node[]} rest What follows, last first.
   * @returns {Part[]}
   */
  #macro(node, rest) {
    const name = node.content;
    const [first, second, third] = requiredOf(node);
    const last = third ?? second ?? first;
    const tagIn = (/** @type {Map<string, string>} */ table) => table.get(name) ?? "";
    const own = this.#definitions[`\\${name}`];
    // As in TeX, a word's command takes the space after it.
    const takesSpace =
      /\w$/.test(name) &&
      (names.SYMBOLS.has(name) || names.DECLARATIONS.has(name) || own?.includes("xspace") === false);
    if (takesSpace && rest.at(-1)?.type === "whitespace") rest.pop();
    if (own !== undefined || names.SYMBOLS.has(name)) {
      if (own === undefined) return inline(escaped(tagIn(names.SYMBOLS)));
      const count = Math.max(0, ...(own.match(/(?<=#)\d/g) ?? []).map(Number));
      const values = Array.from({ length: count }, () => printRaw(this.#takeArgument(rest)));
      return this.convert(parse(own.replace(/#(\d)/g, (_, number) => values[number - 1])));
    }
    if (names.IGNORED.has(name)) return name === "label" ? this.#label(literal(last)) : [];
    if (names.STYLES.has(name)) return wrapped(tagIn(names.STYLES), this.convert(last, name === "texttt"));
    if (names.DECLARATIONS.has(name)) return wrapped(tagIn(names.DECLARATIONS), this.convert(rest.splice(0).reverse()));
    if (names.HEADINGS.has(name)) return block(tagIn(names.HEADINGS), joined(this.convert(last)));
    if (names.ACCENTS.has(name)) {
      const [letter = "", ...others] = joined(this.convert(first ?? this.#takeArgument(rest)));
      return inline((letter ? letter + tagIn(names.ACCENTS) : name).normalize() + others.join(""));
    }
    switch (name) {
      case "\\":
      case "newline":
      case "linebreak":
        return inline("<br>");
      case "par":
        return [{ html: "", isBlock: true }];
      case "def":
        return this.#define(
          printRaw(rest.pop() ?? []),
          rest.splice(
            Math.max(
              0,
              rest.findLastIndex(({ type }) => type === "group"),
            ),
          )[0],
        );
      case "newcommand":
      case "renewcommand":
      case "providecommand":
        return this.#define(literal(first), { type: "group", content: last ?? [] });
      case "input":
      case "include":
        return this.convert(
          parse(this.#includes[literal(first).replace(/(\.tex)?$/, ".tex")] ?? `\\verb|${printRaw(node)}|`),
        );
      case "includegraphics":
        return inline(image(literal(last), printRaw(optionalOf(node))));
      case "illustration":
        return block(
          "figure",
          `${image(literal(second), `width=${literal(first)}\\textwidth`)}<figcaption>${joined(this.convert(third))}</figcaption>`,
        );
      case "caption":
        return block("figcaption", `${this.#inFigure ? `Fig. ${this.#figures}: ` : ""}${joined(this.convert(last))}`);
      case "href":
      case "url":
        return inline(
          `<a href="${escaped(literal(first))}">${second ? joined(this.convert(second)) : escaped(literal(first))}</a>`,
        );
      case "footnote":
        return inline(`<sup>${this.footnotes.push(joined(this.convert(last)))}</sup>`);
      case "ref":
        return inline(`<ref>${escaped(literal(last))}</ref>`);
      case "enquote":
        return inline(`“${joined(this.convert(last))}”`);
      case "multicolumn":
      case "multirow":
        return this.convert(last);
      default:
        return inline(`<code>${escaped(printRaw(node))}</code>`);
    }
  }

  /**
   * @param {string} name
   * @param {Node | undefined} body
   */
  #define(name, body) {
    if (body?.type === "group") this.#definitions[name] = printRaw(body.content);
    return [];
  }

  /** @param {string} name */
  #label(name) {
    this.labels.set(escaped(name), this.#figures);
    return [];
  }

  /** @param {Environment} node */
  #environment(node) {
    const { env, content } = node;
    const list = names.LISTS.get(env);
    if (list)
      return block(
        list,
        content.map((item) => (item.type === "macro" && item.content === "item" ? this.#item(item) : "")).join(""),
      );
    if (/^(tabular|longtable)/.test(env)) return this.#table(node);
    if (/^(lstlisting|alltt)$/.test(env)) return block("pre", escaped(printRaw(content).trim()));
    const wasInFigure = this.#inFigure;
    this.#inFigure ||= /figure/.test(env);
    if (this.#inFigure && !wasInFigure) this.#figures++;
    const parts = this.convert(content);
    this.#inFigure = wasInFigure;
    if (/figure|^table/.test(env)) return block("figure", inParagraphs(parts));
    if (/^quot/.test(env)) return block("blockquote", inParagraphs(parts));
    return block("div", inParagraphs(parts), /^center/.test(env) ? ' align="center"' : "");
  }

  /**
   * The parser gives an item its text as a last argument.
   * @param {Macro} item
   */
  #item(item) {
    const label = joined(this.convert(optionalOf(item)));
    const parts = this.convert(item.args?.at(-1)?.content);
    return `<li>${inParagraphs([...inline(label && `<strong>${label}</strong> `), ...parts])}</li>`;
  }

  /** @param {Environment} node */
  #table(node) {
    const columns = (requiredOf(node).at(-1) ?? []).flatMap((letter) =>
      letter.type === "string" ? (letter.content.match(/[lcrpmbX]/g) ?? []) : [],
    );
    const rows = split(node.content, (part) => isMacro(part, "\\", "tabularnewline")).map((row) => {
      let column = 0;
      return split(row, (part) => part.type === "string" && part.content === "&").map((cell) => {
        const wide = cell.find((part) => isMacro(part, "multicolumn"));
        const span = (wide?.type === "macro" && Number(literal(requiredOf(wide)[0]))) || 1;
        const align = { c: "center", r: "right" }[columns[column]] ?? "left";
        column += span;
        return {
          html: joined(this.convert(cell)),
          attributes: ` align="${align}"${span > 1 ? ` colspan="${span}"` : ""}`,
        };
      });
    });
    const filled = rows.filter((cells) => cells.some(({ html }) => html));
    return block(
      "table",
      filled
        .map((cells) => `<tr>${cells.map(({ html, attributes }) => `<td${attributes}>${html}</td>`).join("")}</tr>`)
        .join(""),
    );
  }
}

/**
 * @param {string} source
 * @param {Record<string, string>} [includes] The files that \input may name.
 */
export function latexToHtml(source, includes = {}) {
  const converter = new Converter(includes);
  const body = inParagraphs(converter.convert(parse(source)));
  const notes = converter.footnotes.map((note) => `<li>${note}</li>`).join("");
  return `${body}${notes && `<hr><ol>${notes}</ol>`}`.replace(
    /<ref>(.*?)<\/ref>/g,
    (_, name) => `${converter.labels.get(name) ?? "?"}`,
  );
}
