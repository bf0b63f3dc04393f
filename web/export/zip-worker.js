// Builds one zip file. zip.js is the other side.
import { Zip, ZipDeflate } from "fflate";

/** @typedef {{ verb: "add", path: string, blob: Blob } | { verb: "finish" }} ZipRequest */

const SLICE_BYTES = 4 * 2 ** 20;

/** The browser may keep blobs on disk. @type {Blob[]} */
const parts = [];

const zip = new Zip((error, chunk) => {
  if (error) throw error;
  parts.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (chunk)]));
});

/** @param {string} path @param {Blob} blob */
function add(path, blob) {
  // Test data is mostly random digits, on which the higher levels take far longer and gain little.
  const file = new ZipDeflate(path, { level: 1 });
  zip.add(file);
  for (let start = 0; start <= blob.size; start += SLICE_BYTES) {
    const slice = new FileReaderSync().readAsArrayBuffer(blob.slice(start, start + SLICE_BYTES));
    file.push(new Uint8Array(slice), start + SLICE_BYTES > blob.size);
  }
}

self.onmessage = (/** @type {MessageEvent<ZipRequest>} */ { data: request }) => {
  if (request.verb === "add") return postMessage(add(request.path, request.blob));
  zip.end();
  postMessage(new Blob(parts, { type: "application/zip" }));
};
