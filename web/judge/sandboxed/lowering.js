// Lowers a 64-bit program for a browser without Memory64. Its pointers keep their 64 bits, but its memory is
// under 2 GB, so each address can be cut to 32 bits at the moment that it is used.
import { I32, I64, LOCAL, leb, SECTION, TYPE } from "./wasm-binary.js";
import { editCode, OP, takesAddress, valueAbove } from "./wasm-code.js";

/** @import { Module, Reader } from "./wasm-binary.js" */

const HAS_MAXIMUM = 1;
const IS_64_BIT = 4;

/** A module of nothing but a 64-bit table and a 64-bit memory. */
const PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 4, 4, 1, 0x70, IS_64_BIT, 0, 5, 3, 1, IS_64_BIT, 0);
export const hasMemory64 = () => WebAssembly.validate(PROBE);

/** @type {import("./wasm-code.js").Edit} */
function narrowAddresses(op, spare) {
  if (takesAddress(op)) {
    const type = valueAbove(op);
    return { before: type ? [LOCAL.set, ...spare(type), I32.wrap, LOCAL.get, ...spare(type)] : [I32.wrap] };
  }
  if (op === OP.callIndirect) return { before: [I32.wrap] };
  if (op === OP.memorySize) return { after: [I64.extend] };
  if (op === OP.memoryGrow) return { before: [I32.wrap], after: [I64.extend] };
  if (op !== OP.memoryCopy && op !== OP.memoryFill) return undefined;

  // Both take a target, then a source or a byte, and then a length.
  const [second, length] = [spare(TYPE.i32), spare(TYPE.i32, 1)];
  const narrowSource = op === OP.memoryCopy ? [I32.wrap] : [];
  const putAside = [I32.wrap, LOCAL.set, ...length, ...narrowSource, LOCAL.set, ...second];
  return { before: [...putAside, I32.wrap, LOCAL.get, ...second, LOCAL.get, ...length] };
}

/** @param {Reader} entry */
function narrowLimits(entry) {
  const flags = entry.byte();
  return [flags & ~IS_64_BIT, ...leb(entry.number()), ...(flags & HAS_MAXIMUM ? leb(entry.number()) : [])];
}

/**
 * A segment starts with its kind, which is always 0 here, and the constant that says where it goes.
 *
 * @param {Reader} entry @param {(entry: Reader) => unknown} skipContents
 */
function narrowSegment(entry, skipContents) {
  const start = entry.at;
  entry.at += 2;
  entry.number();
  entry.byte();
  skipContents(entry);
  const segment = entry.bytes.slice(start, entry.at);
  segment[1] = I32.const;
  return segment;
}

/** @param {Module} module */
export function lowerTo32Bits(module) {
  /** @param {number} id @param {(entry: Reader) => ArrayLike<number>} narrow */
  function narrowSection(id, narrow) {
    const entries = module.read(id).list(narrow);
    if (entries.length > 0) module.write(id, entries, false);
  }
  narrowSection(SECTION.table, (entry) => [entry.byte(), ...narrowLimits(entry)]);
  narrowSection(SECTION.memory, narrowLimits);
  narrowSection(SECTION.element, (entry) => narrowSegment(entry, () => entry.list(() => entry.number())));
  narrowSection(SECTION.data, (entry) => narrowSegment(entry, () => entry.sized()));
  editCode(module, narrowAddresses);
}
