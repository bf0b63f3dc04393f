// Turns a statement into HTML.
import { latexToHtml } from "./latex.js";
import { markdownToHtml } from "./markdown.js";

self.onmessage = ({ data: { format, source, includes }, ports: [answer] }) =>
  answer.postMessage(format === "latex" ? latexToHtml(source, includes) : markdownToHtml(source));
