// A statement's images come from its package, and from nowhere else.

/** @import { PackageFiles } from "../types.js" */

const MOST_BYTES = 20e6;

/** By their endings, in the order that they are tried for a name without one. */
const TYPES = new Map(
  Object.entries({
    png: "image/png",
    jpg: "image/jpeg",
    jpeg: "image/jpeg",
    svg: "image/svg+xml",
    gif: "image/gif",
    webp: "image/webp",
    pdf: "application/pdf",
  }),
);

/** @param {string} path */
const typeOf = (path) => TYPES.get(path.slice(path.lastIndexOf(".") + 1).toLowerCase());

/**
 * The file that a statement means by a name. Its author's disk may not have told upper case from lower.
 * @param {PackageFiles} files
 * @param {string} statementPath
 * @param {string} name
 */
function findImage(files, statementPath, name) {
  const address = new URL(name, `https://package.invalid/${statementPath}`);
  if (address.origin !== "https://package.invalid") return undefined;
  const path = decodeURIComponent(address.pathname.slice(1));
  const candidates = typeOf(path) ? [path] : [...TYPES.keys()].map((ending) => `${path}.${ending}`);
  const lookUp = (/** @type {string} */ wanted) =>
    files.has(wanted) ? wanted : files.paths.find((other) => other.toLowerCase() === wanted.toLowerCase());
  return candidates.map(lookUp).find(Boolean);
}

/**
 * Throws if the image is not in the package, or cannot be drawn.
 * @param {HTMLImageElement} image
 * @param {PackageFiles} files
 * @param {string} statementPath
 * @param {string} name
 */
export async function loadImage(image, files, statementPath, name) {
  const path = findImage(files, statementPath, name);
  if (!path || files.sizeOf(path) > MOST_BYTES) throw new Error(`There is no image "${name}" to show.`);
  let blob = new Blob([await files.blob(path)], { type: typeOf(path) });
  if (blob.type === "application/pdf") {
    const figure = await (await import("./pdf.js")).drawPdf(blob);
    if (!figure) throw new Error(`"${name}" is not a PDF that can be drawn.`);
    blob = figure.blob;
    image.style.width ||= `${Math.round(figure.width)}px`;
  }
  // An SVG runs no script as an image. Its address is withdrawn at once, as it could if it were opened in a tab.
  const url = URL.createObjectURL(blob);
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url })).finally(() =>
    URL.revokeObjectURL(url),
  );
}
