// Reads and edits the binary format of WebAssembly, as far as clang and wasm-ld use it.
// https://webassembly.github.io/spec/core/binary/

export const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
};
export const TYPE = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };
export const LOCAL = { get: 0x20, set: 0x21, tee: 0x22 };
export const GLOBAL = { get: 0x23, set: 0x24 };
export const I32 = { const: 0x41, store8: 0x3a, greater: 0x4a, add: 0x6a, wrap: 0xa7 };
export const I64 = { const: 0x42, shiftRight: 0x88, extend: 0xac };

/**
 * LEB128 with a clear sign bit, which reads the same signed and unsigned.
 *
 * @param {number} value @returns {number[]}
 */
export const leb = (value) => (value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...leb(value >>> 7)]);

export class Reader {
  at = 0;
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }
  get done() {
    return this.at >= this.bytes.length;
  }
  byte() {
    return this.bytes[this.at++];
  }
  /** Skips a number of any size, but gives only its low 32 bits. */
  number() {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = this.byte();
      more = byte >= 0x80;
      if (shift < 32) value |= (byte & 0x7f) << shift;
    }
    return value;
  }
  sized() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
  /** @template T @param {(reader: Reader) => T} readOne */
  list(readOne) {
    return Array.from({ length: this.number() }, () => readOne(this));
  }
}

export class Writer {
  #bytes = new Uint8Array(256);
  length = 0;
  /** @param {ArrayLike<number>} bytes */
  add(bytes, start = 0, end = bytes.length) {
    if (this.length + end - start > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.length + end - start));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    for (let at = start; at < end; at++) this.#bytes[this.length++] = bytes[at];
    return this;
  }
  /** @param {ArrayLike<number>} bytes */
  addSized(bytes) {
    return this.add(leb(bytes.length)).add(bytes);
  }
  get bytes() {
    return this.#bytes.subarray(0, this.length);
  }
}

/** @param {ArrayLike<number>} bytes */
export const sized = (bytes) => new Writer().addSized(bytes).bytes;

/**
 * A module's sections by id, which can be read and changed. Custom sections are dropped.
 *
 * @param {Uint8Array} wasm
 */
export function openModule(wasm) {
  const file = new Reader(wasm.subarray(8));
  /** @type {Map<number, Uint8Array>} */
  const sections = new Map();
  while (!file.done) sections.set(file.byte(), file.sized());
  sections.delete(0);
  /** @param {number} id */
  const read = (id) => new Reader(sections.get(id) ?? Uint8Array.of(0));
  return {
    read,
    /** @param {number} id @param {ArrayLike<number>[]} entries @param {boolean} [keepOld] */
    write(id, entries, keepOld = true) {
      const old = keepOld ? read(id) : new Reader(Uint8Array.of(0));
      const section = new Writer().add(leb(old.number() + entries.length)).add(old.bytes, old.at);
      for (const entry of entries) section.add(entry);
      sections.set(id, section.bytes);
    },
    save() {
      const whole = new Writer().add(wasm, 0, 8);
      for (const [id, bytes] of sections) whole.add([id]).addSized(bytes);
      return whole.bytes;
    },
  };
}

/** @typedef {ReturnType<typeof openModule>} Module */

/**
 * The functions that a module defines. `code` follows the declarations of the locals, which count the parameters.
 *
 * @param {Module} module
 */
export function functionsOf(module) {
  const types = module.read(SECTION.type).list((type) => {
    type.byte();
    return { parameters: type.sized(), results: type.sized() };
  });
  const typeOf = module.read(SECTION.function).list((entry) => entry.number());
  const bodies = module.read(SECTION.code).list((entry) => entry.sized());
  return bodies.map((body, n) => {
    const reader = new Reader(body);
    const groups = reader.list(() => ({ count: reader.number(), type: reader.byte() }));
    const { parameters, results } = types[typeOf[n]];
    const locals = groups.reduce((sum, { count }) => sum + count, parameters.length);
    return { type: typeOf[n], parameters, results, body, groups, locals, code: body.subarray(reader.at) };
  });
}
