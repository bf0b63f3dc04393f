// The only code that knows the wasm ABI. c/platform/wasm.c and c/core/host.h are the other side.

/**
 * Bytes that are read piece by piece, such as a large file.
 * @typedef {object} Source
 * @property {number} size
 * @property {(offset: number, target: Uint8Array) => void} readInto Fills the whole target.
 */

/** @typedef {Uint8Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array} NumberArray */
/** @typedef {{ type: string, [name: string]: any }} Report */
/** @typedef {{ value: number, output: Uint8Array<ArrayBuffer>, reports: Report[], arrays: Record<string, NumberArray> }} Reply */

const ARRAY_TYPES = [Uint8Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array];
const STOPPED = Symbol("stopped");

/** Wasm memory never shrinks, so an instance that has grown past this is replaced before the next call. */
const MOST_KEPT_BYTES = 128 * 2 ** 20;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {Uint8Array<ArrayBuffer>[]} chunks */
function join(chunks) {
  if (chunks.length === 1) return chunks[0];
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

export class Module {
  #compiled;
  /** @type {any} */
  #exports;
  /** @type {Source[]} */
  #streams = [];
  /** @type {Map<string, { element: number, chunks: Uint8Array<ArrayBuffer>[] }>} */
  #channels = new Map();
  #heap = new Uint8Array();

  /** @param {WebAssembly.Module} compiled */
  constructor(compiled) {
    this.#compiled = compiled;
  }

  get memoryBytes() {
    return /** @type {number} */ (this.#exports?.memory.buffer.byteLength ?? 0);
  }

  /**
   * @param {string} verb
   * @param {number[]} numbers
   * @param {Source[]} [streams] The input, and then the answer.
   * @returns {Reply}
   */
  call(verb, numbers, streams = []) {
    if (!this.#exports || this.memoryBytes > MOST_KEPT_BYTES) this.#instantiate();
    const stackTop = this.#exports.emscripten_stack_get_current();
    this.#streams = streams;
    try {
      return this.#collect(this.#exports[verb](...numbers));
    } catch (error) {
      if (error === STOPPED) return this.#collect(0);
      throw error;
    } finally {
      // The module keeps nothing between verbs, so this is all that an early exit or a trap leaves to mend.
      this.#exports._emscripten_stack_restore(stackTop);
      this.#streams = [];
      this.#channels.clear();
    }
  }

  #instantiate() {
    const env = {
      host_read: this.#read.bind(this),
      host_write: this.#write.bind(this),
      host_stop() {
        throw STOPPED;
      },
    };
    this.#exports = new WebAssembly.Instance(this.#compiled, { env }).exports;
    this.#heap = new Uint8Array();
    this.#exports._initialize();
  }

  /** Growing the memory empties every earlier view of it. */
  get #bytes() {
    if (this.#heap.length === 0) this.#heap = new Uint8Array(this.#exports.memory.buffer);
    return this.#heap;
  }

  /** @param {number} stream @param {number} offset @param {number} target @param {number} capacity */
  #read(stream, offset, target, capacity) {
    const source = this.#streams[stream];
    const count = Math.max(0, Math.min(capacity, source.size - offset));
    if (count > 0) source.readInto(offset, this.#bytes.subarray(target, target + count));
    return count;
  }

  /** @param {number} nameAt @param {number} element @param {number} items @param {number} count */
  #write(nameAt, element, items, count) {
    const bytes = this.#bytes;
    const name = String.fromCharCode(...bytes.subarray(nameAt, bytes.indexOf(0, nameAt)));
    const channel = this.#channels.get(name) ?? { element, chunks: [] };
    channel.chunks.push(bytes.slice(items, items + count * ARRAY_TYPES[element].BYTES_PER_ELEMENT));
    this.#channels.set(name, channel);
  }

  /** @param {number} value @returns {Reply} */
  #collect(value) {
    /** @type {Reply} */
    const reply = { value, output: new Uint8Array(), reports: [], arrays: {} };
    for (const [name, { element, chunks }] of this.#channels) {
      const bytes = join(chunks);
      if (name === "output") reply.output = bytes;
      else if (name === "report")
        reply.reports = JSON.parse(`[${decoder.decode(bytes).trimEnd().replaceAll("\n", ",")}]`);
      else reply.arrays[name] = new ARRAY_TYPES[element](bytes.buffer);
    }
    return reply;
  }
}
