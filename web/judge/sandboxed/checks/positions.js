// Makes the student's functions tell support/checks/progress.c which line and column they have reached.
//
// A stack trace would give the same, but Safari's has no code offsets, and later rewriting moves them.
import { functionsOf, I32, LOCAL, leb, openModule, Reader, SECTION, sized, TYPE } from "../wasm-binary.js";
import { editFunction } from "../wasm-code.js";
import { readLineTable } from "./line-table.js";

/** @import { Row } from "./line-table.js" */

/** As in progress.c. */
export const COLUMNS = 1 << 14;

const OP = { unreachable: 0x00, loop: 0x03, return: 0x0f, call: 0x10, callIndirect: 0x11 };
/** Every check is a call. A loop counts too, so that one without calls can still be stopped. */
const NEEDS_POSITION = [OP.call, OP.callIndirect, OP.unreachable];

/** @param {Uint8Array} wasm */
function lineTableOf(wasm) {
  for (const file = new Reader(wasm.subarray(8)); !file.done; ) {
    const [id, section] = [file.byte(), new Reader(file.sized())];
    if (id === 0 && new TextDecoder().decode(section.sized()) === ".debug_line")
      return readLineTable(section.bytes.subarray(section.at));
  }
  return [];
}

/** The instruction that calls each exported function, by name. @param {import("../wasm-binary.js").Module} module */
const callsTo = (module) =>
  Object.fromEntries(
    module.read(SECTION.export).list((entry) => {
      const [name, , index] = [new TextDecoder().decode(entry.sized()), entry.byte(), entry.number()];
      return [name, [OP.call, ...leb(index)]];
    }),
  );

/**
 * @param {Row[]} rows those of one function that are on the student's lines
 * @param {number} start the address of its first instruction @param {number} length of its code
 * @param {Record<string, number[]>} calls
 * @returns {import("../wasm-code.js").Edit}
 */
function reporting(rows, start, length, calls) {
  let row = 0;
  return (op, spare, _, at) => {
    while (row + 1 < rows.length && rows[row + 1].address <= start + at) row++;
    const caller = spare(TYPE.i32);
    const position = rows[row].line * COLUMNS + Math.min(rows[row].column, COLUMNS - 1);
    const reach = () => [LOCAL.get, ...caller, I32.const, ...leb(position), ...calls.reachPosition];

    const before = at === 0 ? [...calls.enterFunction, LOCAL.set, ...caller] : [];
    if (NEEDS_POSITION.includes(op)) before.push(...reach());
    if (op === OP.return || at === length - 1) before.push(LOCAL.get, ...caller, ...calls.leaveFunction);
    return { before, after: op === OP.loop ? reach() : undefined };
  };
}

/** @param {Uint8Array} wasm with a line table, which the result has not */
export function withPositions(wasm) {
  const rows = lineTableOf(wasm).filter(({ line }) => line > 0);
  const module = openModule(wasm);
  const calls = callsTo(module);
  const section = module.read(SECTION.code).bytes;
  let next = 0;
  const bodies = functionsOf(module).map((function_) => {
    const start = function_.code.byteOffset - section.byteOffset;
    const { length } = function_.code;
    const first = next;
    while (next < rows.length && rows[next].address < start + length) next++;
    if (next === first) return sized(function_.body);
    return editFunction(function_, reporting(rows.slice(first, next), start, length, calls));
  });
  module.write(SECTION.code, bodies, false);
  return module.save();
}
