// Runs the engine off the page's thread, one request at a time. client.js is the other side.
import packed from "wasm:gzipped";
import { InputError } from "./input-error.js";
import { toSource, Verbs } from "./verbs.js";

/** @import { Source } from "./module.js" */
/** @import { Request, WorkerReply } from "./client.js" */

/** Each read has a fixed cost, so smaller slices make a large file slower to open. */
const SLICE_BYTES = 16 * 2 ** 20;

/** @type {Verbs} */
let verbs;

/** The slices of the last attachment, as zooming reads it again. */
let held = { key: "", slices: /** @type {Uint8Array[]} */ ([]) };
let readingMs = 0;

/** @param {WorkerReply} reply @param {Transferable[]} [transfer] */
const send = (reply, transfer = []) => postMessage(reply, { transfer });

/** Turns a blob or an attachment into a source, and leaves other arguments as they are. @param {any} arg */
function readable(arg) {
  if (arg instanceof Blob) return blobSource(arg);
  if (!arg?.blob) return arg;
  if (held.key !== arg.key) held = { key: arg.key, slices: [] };
  return blobSource(arg.blob, held.slices);
}

/**
 * Reads only as far as the parser goes, so a bad first line is refused at once.
 * @param {Blob} blob @param {Uint8Array[]} slices those read so far @returns {Source}
 */
function blobSource(blob, slices = []) {
  /** @param {number} index */
  function readSlice(index) {
    const started = performance.now();
    const part = blob.slice(index * SLICE_BYTES, (index + 1) * SLICE_BYTES);
    const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
    readingMs += performance.now() - started;
    send({ progress: Math.min(1, ((index + 1) * SLICE_BYTES) / blob.size) });
    return bytes;
  }

  return {
    size: blob.size,
    readInto(offset, target) {
      for (let done = 0; done < target.length; ) {
        const [index, start] = [Math.floor((offset + done) / SLICE_BYTES), (offset + done) % SLICE_BYTES];
        slices[index] ??= readSlice(index);
        const part = slices[index].subarray(start, start + target.length - done);
        target.set(part, done);
        done += part.length;
      }
    },
  };
}

/** @param {Request} request */
function run({ verb, args }) {
  if (verb === "memoryBytes") return verbs[verb];
  if (verb === "generateFile") return new Blob([verbs.generate(args[0], args[1])]);
  const inputs = args.map(readable);
  if (verb !== "solve" && verb !== "explain") return Reflect.apply(verbs[verb], verbs, inputs);
  const source = toSource(inputs[1]);
  readingMs = 0;
  const started = performance.now();
  return { ...verbs[verb](inputs[0], source, inputs[2]), ms: performance.now() - started - readingMs };
}

/** The engine comes gzipped, as plain base64 would add much to the page's first load. */
async function start() {
  // Not through a Blob, which a WebKit worker cannot read under file://.
  const bytes = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  verbs = new Verbs(await WebAssembly.compile(await new Response(bytes).arrayBuffer()));
}

const ready = start();
ready.catch(() => {}); // each request reports it

self.onmessage = async ({ data }) => {
  try {
    await ready;
    const value = run(data);
    send({ value }, value instanceof Uint8Array ? [value.buffer] : []);
  } catch (error) {
    send(error instanceof InputError ? { inputError: { ...error } } : { failure: error });
  }
};
