// Lets a compiled program recurse deeper than the few thousand frames of a browser's stack.
//
// Every function of the module gets a wrapper that counts frames, so calls through pointers count too. When a stack is
// full, the wrapper puts its arguments in globals and calls the import `hop`. That suspends this stack (JSPI) and calls
// the export named after the function, on a new one. No instruction is decoded: the old bodies only move to the end.

export const FRAMES_PER_STACK = 1000;

const SECTION = { type: 1, import: 2, function: 3, global: 6, export: 7, code: 10 };
const OP = { if: 0x04, end: 0x0b, return: 0x0f, call: 0x10, const: 0x41, greater: 0x4a, add: 0x6a };
const LOCAL = { get: 0x20, tee: 0x22 };
const GLOBAL = { get: 0x23, set: 0x24 };
const I32 = 0x7f;
const NO_RESULT = 0x40;

/** The instruction for zero, by value type. @type {Record<number, number[]>} */
const ZERO = {
  [I32]: [0x41, 0],
  126: [0x42, 0],
  125: [0x43, ...Array(4).fill(0)],
  124: [0x44, ...Array(8).fill(0)],
  123: [0xfd, 0x0c, ...Array(16).fill(0)],
};

/** LEB128 with a clear sign bit, which reads the same signed and unsigned. @param {number} value @returns {number[]} */
const leb = (value) => (value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...leb(value >>> 7)]);

/** @param {ArrayLike<number>} bytes */
const sized = (bytes) => leb(bytes.length).concat(Array.from(bytes));

class Reader {
  at = 0;
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }
  number() {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = this.bytes[this.at] >= 0x80;
      value |= (this.bytes[this.at++] & 0x7f) << shift;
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

/** A module's sections by id, which can be read and added to. @param {Uint8Array} wasm */
function openModule(wasm) {
  const file = new Reader(wasm.subarray(8));
  /** @type {Map<number, Uint8Array>} */
  const sections = new Map();
  while (file.at < file.bytes.length) sections.set(file.number(), file.sized());
  /** @param {number} id */
  const read = (id) => new Reader(/** @type {Uint8Array} */ (sections.get(id)));
  return {
    read,
    /** @param {number} id @param {number[][]} entries @param {boolean} [keepOld] */
    write(id, entries, keepOld = true) {
      const old = keepOld ? read(id) : new Reader(Uint8Array.of(0));
      const count = leb(old.number() + entries.length);
      sections.set(id, Uint8Array.from(count.concat(Array.from(old.bytes.subarray(old.at)), entries.flat())));
    },
    save: () =>
      new Blob(
        /** @type {BlobPart[]} */ ([
          wasm.subarray(0, 8),
          ...[...sections].flatMap(([id, bytes]) => [Uint8Array.of(id, ...leb(bytes.length)), bytes]),
        ]),
      ).arrayBuffer(),
  };
}

/**
 * A function's wrapper, and the function that continues it on a new stack.
 * @param {{ self: number, body: number, hop: number, depth: number }} index of the functions and the frame counter
 * @param {number[][]} parameters the globals that carry them, as LEB128
 * @param {number[][]} results likewise
 */
function wrap({ self, body, hop, depth }, parameters, results) {
  const depthBefore = leb(parameters.length);
  const setDepth = [GLOBAL.set, ...leb(depth)];
  const restoreDepth = [LOCAL.get, depthBefore, setDepth];
  const wrapper = [
    [1, 1, I32],
    [GLOBAL.get, leb(depth), LOCAL.tee, depthBefore, OP.const, leb(FRAMES_PER_STACK), OP.greater, OP.if, NO_RESULT],
    parameters.flatMap((global, local) => [LOCAL.get, leb(local), GLOBAL.set, global]),
    [OP.const, 0, setDepth, OP.const, leb(self), OP.call, leb(hop)],
    restoreDepth,
    results.flatMap((global) => [GLOBAL.get, global]),
    [OP.return, OP.end],
    [LOCAL.get, depthBefore, OP.const, 1, OP.add, setDepth],
    parameters.flatMap((_, local) => [LOCAL.get, leb(local)]),
    [OP.call, leb(body)],
    restoreDepth,
    [OP.end],
  ];
  const continuation = [
    [0],
    parameters.flatMap((global) => [GLOBAL.get, global]),
    [OP.call, leb(body)],
    results.toReversed().flatMap((global) => [GLOBAL.set, global]),
    [OP.end],
  ];
  return { wrapper: sized(wrapper.flat(2)), continuation: sized(continuation.flat(2)) };
}

/** @param {Uint8Array} wasm as wasm-ld writes it, importing only functions @param {WebAssembly.Module} compiled the same */
export function withDeepStack(wasm, compiled) {
  const module = openModule(wasm);
  const imports = WebAssembly.Module.imports(compiled);
  const hop = imports.findIndex(({ name }) => name === "hop");
  const types = module.read(SECTION.type).list((type) => {
    type.number();
    return [type.sized(), type.sized()];
  });
  const typeOf = module.read(SECTION.function).list((entry) => entry.number());
  const bodies = module.read(SECTION.code).list((entry) => sized(entry.sized()));

  const depth = module.read(SECTION.global).number();
  /** The new globals' types, by name. @type {Map<string, number>} */
  const globals = new Map([["depth", I32]]);
  /** @param {Uint8Array} valueTypes */
  const carriers = (valueTypes) =>
    Array.from(valueTypes, (type, place) => {
      const name = `${type} ${place}`;
      return leb(depth + [...globals.set(name, type).keys()].indexOf(name));
    });

  const [first, count] = [imports.length, bodies.length];
  const added = typeOf.map((type, n) => {
    const [parameters, results] = types[type].map(carriers);
    return wrap({ self: n, body: first + count + n, hop, depth }, parameters, results);
  });
  /** @param {number} n */
  const exported = (n) => [...sized(new TextEncoder().encode(String(n))), 0, ...leb(first + 2 * count + n)];

  module.write(SECTION.type, [[0x60, 0, 0]]);
  module.write(SECTION.function, [...typeOf, ...typeOf.map(() => types.length)].map(leb));
  module.write(
    SECTION.global,
    Array.from(globals.values(), (type) => [type, 1, ...ZERO[type], OP.end]),
  );
  module.write(SECTION.export, Array.from(typeOf.keys(), exported));
  module.write(SECTION.code, [...added.map((f) => f.wrapper), ...bodies, ...added.map((f) => f.continuation)], false);
  return module.save();
}
