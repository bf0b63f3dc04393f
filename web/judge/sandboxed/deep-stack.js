// Lets a compiled program recurse deeper than the few thousand frames of a browser's stack.
//
// Every function of the module gets a wrapper that adds up the frames, so calls through pointers count too. When a
// stack is full, the wrapper puts its arguments in globals and calls the import `hop`. That suspends this stack (JSPI)
// and calls the export named after the function, on a new one. The old bodies only move to the end.
import { functionsOf, GLOBAL, I32, LOCAL, leb, SECTION, sized, TYPE } from "./wasm-binary.js";

/** How much of a native stack each of the browser's stacks stands for. Its own frames are a few times as large. */
export const BYTES_PER_STACK = 48 << 10;

/** About what GCC needs: a word for each variable, in whole pairs, and some room in any case. @param {number} locals */
const frameBytes = (locals) => Math.max(24, 16 * Math.ceil(locals / 2));

const OP = { if: 0x04, end: 0x0b, return: 0x0f, call: 0x10 };
const NO_RESULT = 0x40;

/**
 * The instruction for zero, by value type.
 *
 * @type {Record<number, number[]>}
 */
const ZERO = {
  [TYPE.i32]: [0x41, 0],
  [TYPE.i64]: [0x42, 0],
  [TYPE.f32]: [0x43, ...Array(4).fill(0)],
  [TYPE.f64]: [0x44, ...Array(8).fill(0)],
  [TYPE.v128]: [0xfd, 0x0c, ...Array(16).fill(0)],
};

/**
 * A function's wrapper, and the function that continues it on a new stack.
 *
 * @param {{ self: number, body: number, hop: number, depth: number }} index of the functions and the frame counter
 * @param {number[][]} parameters the globals that carry them, as LEB128
 * @param {number[][]} results likewise
 * @param {number} frame in bytes
 */
function wrap({ self, body, hop, depth }, parameters, results, frame) {
  const depthBefore = leb(parameters.length);
  const setDepth = [GLOBAL.set, ...leb(depth)];
  const restoreDepth = [LOCAL.get, depthBefore, setDepth];
  const wrapper = [
    [1, 1, TYPE.i32],
    [GLOBAL.get, leb(depth), LOCAL.tee, depthBefore, I32.const, leb(BYTES_PER_STACK), I32.greater, OP.if, NO_RESULT],
    parameters.flatMap((global, local) => [LOCAL.get, leb(local), GLOBAL.set, global]),
    [I32.const, 0, setDepth, I32.const, leb(self), OP.call, leb(hop)],
    restoreDepth,
    results.flatMap((global) => [GLOBAL.get, global]),
    [OP.return, OP.end],
    [LOCAL.get, depthBefore, I32.const, leb(frame), I32.add, setDepth],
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

/**
 * @param {import("./wasm-binary.js").Module} module as wasm-ld writes it, importing only functions
 * @param {WebAssembly.ModuleImportDescriptor[]} imports
 */
export function deepenStack(module, imports) {
  const hop = imports.findIndex(({ name }) => name === "hop");
  const functions = functionsOf(module);

  const depth = module.read(SECTION.global).number();
  /**
   * The new globals' types, by name.
   *
   * @type {Map<string, number>}
   */
  const globals = new Map([["depth", TYPE.i32]]);
  /** @param {Uint8Array} valueTypes */
  const carriers = (valueTypes) =>
    Array.from(valueTypes, (type, place) => {
      const name = `${type} ${place}`;
      return leb(depth + [...globals.set(name, type).keys()].indexOf(name));
    });

  const [first, count] = [imports.length, functions.length];
  const added = functions.map(({ parameters, results, locals }, n) =>
    wrap({ self: n, body: first + count + n, hop, depth }, carriers(parameters), carriers(results), frameBytes(locals)),
  );
  /** @param {number} n */
  const exported = (n) => [...sized(new TextEncoder().encode(String(n))), 0, ...leb(first + 2 * count + n)];

  const plainType = module.read(SECTION.type).number();
  const bodies = functions.map(({ body }) => sized(body));
  module.write(SECTION.type, [[0x60, 0, 0]]);
  module.write(SECTION.function, [...functions.map(({ type }) => type), ...functions.map(() => plainType)].map(leb));
  module.write(
    SECTION.global,
    Array.from(globals.values(), (type) => [type, 1, ...ZERO[type], OP.end]),
  );
  module.write(SECTION.export, Array.from(functions.keys(), exported));
  module.write(SECTION.code, [...added.map((f) => f.wrapper), ...bodies, ...added.map((f) => f.continuation)], false);
}
