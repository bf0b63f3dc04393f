// The HTML that embeds a task. The user's input is escaped or packed, so that it stays text.
import { packInput } from "./link.js";

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A blank line would end a block of HTML in Markdown. @param {string} text */
const withoutBlankLines = (text) => text.replace(/\n(?=[^\S\n]*\n)/g, "&#10;");

/** @param {string} siteUrl @param {Record<string, string>} attributes @param {string} input */
export function scriptSnippet(siteUrl, attributes, input) {
  const written = Object.entries(attributes).map(([name, value]) => (value ? `${name}="${escapeHtml(value)}"` : name));
  const text = input.trim() ? withoutBlankLines(`\n${escapeHtml(input.trimEnd())}\n`) : "";
  return `<script src="${escapeHtml(siteUrl)}embed.js"></script>\n<div><nio-task ${written.join(" ")}>${text}</nio-task></div>`;
}

/** @param {string} siteUrl @param {Record<string, string>} attributes @param {string} input @param {string} title */
export async function iframeSnippet(siteUrl, attributes, input, title) {
  const options = new URLSearchParams(input.trim() ? { ...attributes, input: await packInput(input) } : attributes);
  const address = `${siteUrl}frame.html#${options}`
    .replaceAll('"', "%22")
    .replaceAll("<", "%3C")
    .replaceAll("&", "&amp;");
  return `<iframe src="${address}" title="${escapeHtml(title)}" width="100%" height="720" style="border:0" allow="clipboard-write"></iframe>`;
}
