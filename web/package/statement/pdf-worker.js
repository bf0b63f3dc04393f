// Draws the first page of a PDF figure, and answers with a PNG and the page's width in pixels, or with null.
import { getDocument } from "unpdf/pdfjs";

const LONGEST_SIDE = 1600;
const PIXELS_PER_POINT = 96 / 72;

/** A worker has no document, which PDF.js would make its canvases and its SVG filters in. */
const ownerDocument = { createElement: () => new OffscreenCanvas(1, 1) };

class FilterFactory {
  addFilter = () => "none";
  addHCMFilter = this.addFilter;
  addAlphaFilter = this.addFilter;
  addLuminosityFilter = this.addFilter;
  addKnockoutFilter = this.addFilter;
  destroy() {}
}

/** @param {Blob} file */
async function draw(file) {
  // It is given no address for fonts or decoders, so it fetches nothing.
  const pdf = await getDocument({
    data: await file.arrayBuffer(),
    ownerDocument: /** @type {any} */ (ownerDocument),
    FilterFactory,
    disableFontFace: true,
    verbosity: 0,
  }).promise;
  const page = await pdf.getPage(1);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: LONGEST_SIDE / Math.max(width, height) });
  const canvas = new OffscreenCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
  await page.render({ canvas: /** @type {any} */ (canvas), viewport, intent: "print" }).promise;
  return { blob: await canvas.convertToBlob(), width: width * PIXELS_PER_POINT };
}

self.onmessage = async ({ data, ports: [answer] }) => answer.postMessage(await draw(data).catch(() => null));
