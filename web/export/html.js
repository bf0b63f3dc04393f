// A statement as one web page that needs no other file.
import { spansOf } from "./statement.js";

/** @import { Block } from "./statement.js" */

const STYLE = `body { max-width: 45em; margin: 2em auto; padding: 0 1em; font: 1rem/1.5 sans-serif; }
pre { padding: 0.5em; border: 1px solid; overflow-x: auto; }`;

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @type {(name: string, content: string) => string} */
const element = (name, content) => `<${name}>${content}</${name}>`;

/** @param {string} sentence */
const inline = (sentence) =>
  spansOf(sentence)
    .map(({ style, text }) => (style === "plain" ? escaped(text) : element(style, escaped(text))))
    .join("");

/** @type {(name: string, sentences: string[]) => string} */
const elements = (name, sentences) => sentences.map((sentence) => element(name, inline(sentence))).join("");

/** @param {Block} block */
function htmlOf(block) {
  switch (block.kind) {
    case "sample":
      return element("pre", escaped(block.text));
    case "list":
      return element("ul", elements("li", block.items));
    case "table":
      return element("table", block.rows.map((cells) => element("tr", elements("td", cells))).join(""));
    default:
      return element({ title: "h1", heading: "h2", paragraph: "p" }[block.kind], inline(block.text));
  }
}

/**
 * @param {string} title
 * @param {{ lang: string, blocks: Block[] }[]} versions The statement in each language, one after the other.
 */
export function toHtml(title, versions) {
  const articles = versions.map(
    ({ lang, blocks }) => `<article lang="${lang}">\n${blocks.map(htmlOf).join("\n")}\n</article>`,
  );
  return `<!doctype html>
<html lang="${versions[0].lang}">
<meta charset="utf-8">
${element("title", escaped(title))}
${element("style", STYLE)}
<body>
${articles.join("\n<hr>\n")}
</html>
`;
}
