// Builds one zip file. zip.js is the other side.
import { zipWriter } from "./zip-writer.js";

/** @typedef {{ verb: "add", path: string, blob: Blob } | { verb: "finish" }} ZipRequest */

const SLICE_BYTES = 4 * 2 ** 20;

/**
 * The browser may keep blobs on disk.
 * @type {Blob[]}
 */
const parts = [];
const zip = zipWriter((chunk) => parts.push(new Blob([chunk])));

/** @param {Blob} blob */
function* slicesOf(blob) {
  for (let start = 0; start < blob.size; start += SLICE_BYTES)
    yield new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(start, start + SLICE_BYTES)));
}

self.onmessage = (/** @type {MessageEvent<ZipRequest>} */ { data: request }) => {
  if (request.verb === "add") return postMessage(zip.add(request.path, slicesOf(request.blob)));
  zip.end();
  postMessage(new Blob(parts, { type: "application/zip" }));
};
