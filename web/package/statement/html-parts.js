// HTML in pieces, so that paragraphs can be made around the blocks afterwards.

/**
 * A piece of HTML. Those between two blocks make a paragraph.
 * @typedef {{ html: string, isBlock?: boolean }} Part
 */

/** @type {(html: string) => Part[]} */
export const inline = (html) => [{ html }];

/** @type {(tag: string, html: string, attributes?: string) => Part[]} */
export const block = (tag, html, attributes = "") => [{ html: `<${tag}${attributes}>${html}</${tag}>`, isBlock: true }];

/** @type {(parts: Part[]) => string} */
export const joined = (parts) =>
  parts
    .map(({ html }) => html)
    .join("")
    .trim();

/**
 * Puts each run of parts between the blocks in an element.
 * @param {string} tag
 * @param {Part[]} parts
 */
export function wrapped(tag, parts) {
  /** @type {Part[][]} */
  const runs = [[]];
  for (const part of parts) part.isBlock ? runs.push([part], []) : runs[runs.length - 1].push(part);
  return runs.flatMap((run) => {
    const html = run.map((part) => part.html).join("");
    return run[0]?.isBlock || (tag === "p" && !html.replaceAll("<br>", "").trim())
      ? run.filter(({ isBlock }) => isBlock)
      : inline(html && `<${tag}>${html}</${tag}>`);
  });
}

/** @type {(parts: Part[]) => string} */
export const inParagraphs = (parts) => joined(wrapped("p", parts));
