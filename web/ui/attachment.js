// Input that is too large for the editor.
import { MOST_EDITOR_LENGTH } from "./editor-limit.js";

/** @typedef {import("../engine/client.js").Attachment & { name: string, preview: string }} Attachment */
/** @typedef {{ before: string, found: string, after: string }} Excerpt */

const PREVIEW = { bytes: 60_000, lines: 8, width: 60 };
const EXCERPT_BYTES = 24;

let attachmentCount = 0;

/** @param {Blob} blob @param {string} name @returns {Promise<Attachment>} */
export async function attach(blob, name) {
  const lines = (await blob.slice(0, PREVIEW.bytes).text()).split(/\r\n?|\n/, PREVIEW.lines);
  const preview = lines
    .map((line) => (line.length > PREVIEW.width ? `${line.slice(0, PREVIEW.width)}…` : line))
    .join("\n");
  return { key: `${++attachmentCount}`, blob, name, preview };
}

/** The text, if the editor can hold it. Other bytes go to the engine as they are, which names the fault. @param {Blob} blob */
export async function editableText(blob) {
  const text = blob.size <= MOST_EDITOR_LENGTH ? new TextDecoder().decode(await blob.arrayBuffer()) : null;
  return text === null || text.includes("\0") || text.includes("\uFFFD") ? null : text;
}

/** The part of the line around an error. @param {Blob} blob @param {import("../engine/types.js").Message} error @returns {Promise<Excerpt>} */
export async function excerptAround(blob, { offset, params }) {
  const before = await blob.slice(Math.max(0, offset - EXCERPT_BYTES), offset).text();
  const [rest] = (await blob.slice(offset, offset + 2 * EXCERPT_BYTES).text()).split(/[\r\n]/);
  const found = params.found?.trim() ?? "";
  return { before: before.split(/[\r\n]/).at(-1) ?? "", found, after: rest.slice(found.length) };
}
