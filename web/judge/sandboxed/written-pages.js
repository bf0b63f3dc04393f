// Measures memory as Linux does: a page counts once it has been written to, even with zeros, and until it is given
// back. So a huge array that is barely used costs little. Every store also sets its page's byte in a map.
import { I32, I64, LOCAL, leb, TYPE } from "./wasm-binary.js";
import { editCode, isStore, valueAbove } from "./wasm-code.js";

const PAGE_BITS = 12;
const PAGE_BYTES = 1 << PAGE_BITS;

// The memory holds the stack, the map, the globals and the heap, in that order. With the stack first, running out
// of it traps instead of overwriting the globals.
export const STACK_BYTES = 256 << 20;
export const MEMORY_BYTES = 2 ** 31 - 65536;
export const PAGE_MAP = STACK_BYTES;
export const GLOBALS = PAGE_MAP + 2 ** (31 - PAGE_BITS);

/** @type {import("./wasm-code.js").Edit} */
function markPage(op, spare, offset) {
  if (!isStore(op)) return undefined;
  const [value, address] = [spare(valueAbove(op)), spare(TYPE.i64, 1)];
  const page = [LOCAL.get, ...address, I64.const, PAGE_BITS, I64.shiftRight];
  const mark = [I32.const, 1, I32.store8, 0, ...leb(PAGE_MAP + (offset >>> PAGE_BITS))];
  return { before: [LOCAL.set, ...value, LOCAL.tee, ...address, ...page, ...mark, LOCAL.get, ...value] };
}

/** @param {import("./wasm-binary.js").Module} module */
export const markWrittenPages = (module) => editCode(module, markPage);

/** @param {ArrayBuffer} memory */
export function bytesWritten(memory) {
  // A byte of the map is 0 or 1, so the multiplication adds up four of them in the top byte.
  const map = new Int32Array(memory, PAGE_MAP, memory.byteLength / PAGE_BYTES / 4);
  let pages = 0;
  for (let at = 0; at < map.length; at++) pages += Math.imul(map[at], 0x01010101) >>> 24;
  return pages * PAGE_BYTES;
}

/** Linux has no page at address 0. @param {ArrayBuffer} memory */
export const wroteThroughNull = (memory) => new Uint8Array(memory)[PAGE_MAP] === 1;
