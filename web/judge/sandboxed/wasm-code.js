// Walks through a module's instructions, and puts new ones around them.
import { functionsOf, leb, Reader, SECTION, TYPE, Writer } from "./wasm-binary.js";

/** An opcode of two parts is written as 0xPPP with the second part in the last three digits. */
const BULK = 0xfc000;
const SIMD = 0xfd000;
export const OP = {
  callIndirect: 0x11,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  memoryCopy: BULK + 10,
  memoryFill: BULK + 11,
};

/** @param {number} op @param {number} first @param {number} last */
const within = (op, first, last) => op >= first && op <= last;

/** The types of the values that i32.store to i64.store32 take. */
const STORED = [TYPE.i32, TYPE.i64, TYPE.f32, TYPE.f64, TYPE.i32, TYPE.i32, TYPE.i64, TYPE.i64, TYPE.i64];

/** @param {number} op */
const usesLane = (op) => within(op, SIMD + 84, SIMD + 91);

/** Whether it is a load or a store. @param {number} op */
export const takesAddress = (op) =>
  within(op, 0x28, 0x3e) || within(op, SIMD, SIMD + 11) || within(op, SIMD + 84, SIMD + 93);

/** @param {number} op */
export const isStore = (op) => within(op, 0x36, 0x3e) || op === SIMD + 11 || within(op, SIMD + 88, SIMD + 91);

/**
 * The type of the value that lies above a load's or a store's address on the stack, if there is one.
 *
 * @param {number} op
 */
export const valueAbove = (op) => (op === SIMD + 11 || usesLane(op) ? TYPE.v128 : STORED[op - 0x36]);

/**
 * How many LEB128 numbers follow each of the other opcodes that have any.
 *
 * @type {Map<number, number>}
 */
const NUMBERS = new Map([
  ...[2, 3, 4, 6, 7, 8, 9, 0xc, 0xd, 0x10, 0x12, 0x18, 0x41, 0x42, 0xd0, 0xd2].map(
    (op) => /** @type {const} */ ([op, 1]),
  ),
  ...[0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, OP.memorySize, OP.memoryGrow, OP.memoryFill].map(
    (op) => /** @type {const} */ ([op, 1]),
  ),
  ...[OP.callIndirect, 0x13, 0x1c, OP.memoryCopy].map((op) => /** @type {const} */ ([op, 2])),
]);
const BRANCH_TABLE = 0x0e;

/** @param {number} op */
function plainBytesAfter(op) {
  if (op === 0x43) return 4;
  if (op === 0x44) return 8;
  if (op === SIMD + 12 || op === SIMD + 13) return 16;
  return within(op, SIMD + 21, SIMD + 34) || usesLane(op) ? 1 : 0;
}

class Instructions extends Reader {
  /** What the last load or store adds to its address. */
  offset = 0;
  /** Where that number starts and ends. */
  offsetAt = 0;
  offsetEnd = 0;

  /** Moves past one instruction, and gives its opcode. */
  next() {
    let op = this.byte();
    if (op >= 0xfc) op = (op << 12) + this.number();
    if (takesAddress(op)) {
      this.number();
      this.offsetAt = this.at;
      this.offset = this.number() >>> 0;
      this.offsetEnd = this.at;
    }
    for (let left = op === BRANCH_TABLE ? this.number() + 1 : (NUMBERS.get(op) ?? 0); left > 0; left--) this.number();
    this.at += plainBytesAfter(op);
    return op;
  }
}

/**
 * `spare` gives the index, as LEB128, of a new local of that type. Its second parameter tells several of one type apart.
 * `at` is the instruction's place in its function's code.
 *
 * @typedef {(type: number, which?: number) => number[]} Spare
 * @typedef {(op: number, spare: Spare, offset: number, at: number) => { before?: number[], after?: number[] } | undefined} Edit
 */

/** @param {ReturnType<typeof functionsOf>[number]} function_ @param {Edit} edit */
export function editFunction({ groups, locals, code }, edit) {
  /** @type {Map<number, number[]>} */
  const spares = new Map();
  /** @type {Spare} */
  function spare(type, which = 0) {
    const key = type + 256 * which;
    if (!spares.has(key)) {
      spares.set(key, leb(locals + spares.size));
      groups.push({ count: 1, type });
    }
    return /** @type {number[]} */ (spares.get(key));
  }

  const instructions = new Instructions(code);
  const edited = new Writer();
  while (!instructions.done) {
    const start = instructions.at;
    const added = edit(instructions.next(), spare, instructions.offset, start);
    if (added?.before) edited.add(added.before);
    const { offset, offsetAt, offsetEnd, at } = instructions;
    // The linker pads an offset to ten bytes, and a browser without Memory64 takes only five.
    if (offsetAt > start) edited.add(code, start, offsetAt).add(leb(offset)).add(code, offsetEnd, at);
    else edited.add(code, start, at);
    if (added?.after) edited.add(added.after);
  }
  const declarations = [...leb(groups.length), ...groups.flatMap(({ count, type }) => [...leb(count), type])];
  return new Writer()
    .add(leb(declarations.length + edited.length))
    .add(declarations)
    .add(edited.bytes).bytes;
}

/** @param {import("./wasm-binary.js").Module} module @param {Edit} edit is asked about every instruction */
export function editCode(module, edit) {
  const bodies = functionsOf(module).map((function_) => editFunction(function_, edit));
  module.write(SECTION.code, bodies, false);
}
