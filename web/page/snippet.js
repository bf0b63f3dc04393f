// The HTML that embeds a task. The user's input is escaped or packed, so that it stays text.
import { pack } from "./link.js";

/** @typedef {{ site: string, attributes: Record<string, string>, input: string }} Embedding */

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * A blank line would end a block of HTML in Markdown.
 *
 * @param {string} text
 */
const withoutBlankLines = (text) => text.replace(/\n(?=[^\S\n]*\n)/g, "&#10;");

/**
 * Whether only this computer can open an address.
 *
 * @param {string} address
 */
export const isLocalAddress = (address) =>
  /^(file|blob|content):|^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])([:/]|$)/i.test(address);

/**
 * The site's folder, from any address on it, as it is pasted from the browser or typed by hand.
 *
 * @param {string} address
 */
export function siteFolder(address) {
  const folder = address
    .trim()
    .replace(/[?#].*/s, "")
    .replace(/(^|\/)[^/]*\.(html?|js)$/i, "$1");
  const lacksScheme = /^([\w-]+\.)+[a-z]{2,}(:\d+)?(\/|$)/i.test(folder);
  return folder && `${lacksScheme ? "https://" : ""}${folder.replace(/\/?$/, "/")}`;
}

/** @param {Embedding} embedding */
export function scriptSnippet({ site, attributes, input }) {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${escapeHtml(value).replaceAll("\n", "&#10;")}"` : name,
  );
  const text = input.trim() ? withoutBlankLines(`\n${escapeHtml(input.trimEnd())}\n`) : "";
  return `<script src="${escapeHtml(site)}embed.js"></script>\n<div><nio-task ${written.join(" ")}>${text}</nio-task></div>`;
}

/** @param {Embedding & { title: string, height: number }} embedding */
export async function iframeSnippet({ site, attributes, input, title, height }) {
  const options = new URLSearchParams(attributes);
  if (attributes.starter) options.set("starter", await pack(attributes.starter));
  if (input.trim()) options.set("input", await pack(input));
  const address = `${site}frame.html#${options}`.replaceAll('"', "%22").replaceAll("<", "%3C").replaceAll("&", "&amp;");
  return `<iframe src="${address}" title="${escapeHtml(title)}" width="100%" height="${height}" style="border:0" allow="clipboard-write"></iframe>`;
}
