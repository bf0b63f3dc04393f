// Files and standard input, as the engine takes them.
import { createReadStream, fstatSync, openSync, readSync } from "node:fs";
import { MOST_INPUT_BYTES } from "../engine/verbs.js";
import { Failure } from "./failure.js";

/** @import { Source } from "../engine/module.js" */
/** @import { Input } from "../engine/types.js" */

/** The engine pulls a regular file piece by piece, so it is never in memory at once.
 * @param {string} name @param {number} descriptor @param {number} size @returns {Source} */
const fileSource = (name, descriptor, size) => ({
  size,
  readInto(offset, target) {
    if (readSync(descriptor, target, 0, target.length, offset) < target.length)
      throw new Failure(`nio: ${name} got shorter while it was being read.`);
  },
});

/**
 * A pipe cannot be read twice, which finding an error's line needs, so it is kept. Reading stops one byte past the
 * most that the engine takes. The buffer grows in place, so it costs no more memory than the input has bytes.
 * @param {AsyncIterable<Buffer>} stream
 */
async function readPipe(stream) {
  const buffer = new ArrayBuffer(0, { maxByteLength: MOST_INPUT_BYTES + 1 });
  for await (const chunk of stream) {
    const start = buffer.byteLength;
    buffer.resize(Math.min(start + chunk.length, buffer.maxByteLength));
    chunk.copy(new Uint8Array(buffer), start);
    if (buffer.byteLength > MOST_INPUT_BYTES) break;
  }
  return new Uint8Array(buffer);
}

/** @param {string} path "-" is standard input. @returns {Promise<{ name: string, input: Input }>} */
export async function openInput(path) {
  const [name, descriptor] = path === "-" ? ["<stdin>", 0] : [path, openSync(path, "r")];
  const stats = fstatSync(descriptor);
  if (stats.isDirectory()) throw new Failure(`nio: ${name} is a folder, not a file.`);
  if (stats.isFile()) return { name, input: fileSource(name, descriptor, stats.size) };
  if (path !== "-") return { name, input: await readPipe(createReadStream(path, { fd: descriptor })) };
  if (process.stdin.isTTY) console.error("Type or paste the text, and end it with Ctrl+D (on Windows: Ctrl+Z, Enter).");
  return { name, input: await readPipe(process.stdin) };
}
