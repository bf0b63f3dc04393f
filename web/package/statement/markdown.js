import { footnote } from "@mdit/plugin-footnote";
import { tex } from "@mdit/plugin-tex";
import MarkdownIt from "markdown-it";
import { mathToHtml } from "./math.js";

const markdown = new MarkdownIt({ html: true })
  .use(footnote)
  .use(tex, { delimiters: "all", render: (source, display) => mathToHtml(source, display) });
markdown.renderer.rules.footnote_anchor = () => "";

// A column's alignment comes as a style, which is not kept.
markdown.core.ruler.push("align", ({ tokens }) => {
  for (const token of tokens) {
    const side = /^t[hd]_open$/.test(token.type) && token.attrGet("style")?.split(":")[1];
    if (side) token.attrs = [["align", side]];
  }
});

/**
 * The page shows the title and the samples itself, so a first heading and the marks for samples are left out.
 * @param {string} source
 */
export const markdownToHtml = (source) =>
  markdown.render(source.replace(/^\s*# .*/, "").replace(/\{\{(nextsample|remainingsamples)\}\}/g, ""));
