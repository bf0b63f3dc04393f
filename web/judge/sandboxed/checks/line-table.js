// Reads the line table that clang puts in a module: the section .debug_line of DWARF 4.
import { Reader } from "../wasm-binary.js";

/**
 * The code from `address`, counted from the start of the code section, up to the next row's. Its `line` is 0 if it is
 * not the student's.
 *
 * @typedef {{ address: number, line: number, column: number }} Row
 */

const STANDARD = {
  extended: 0,
  copy: 1,
  advanceAddress: 2,
  advanceLine: 3,
  setFile: 4,
  setColumn: 5,
  constantAdvance: 8,
};
const EXTENDED = { endSequence: 1, setAddress: 2 };

/** @param {Reader} reader */
function readName(reader) {
  const start = reader.at;
  reader.at = reader.bytes.indexOf(0, start) + 1;
  return new TextDecoder().decode(reader.bytes.subarray(start, reader.at - 1));
}

/** A signed LEB128 of up to four bytes. @param {Reader} reader */
function readSigned(reader) {
  const start = reader.at;
  const value = reader.number();
  const unusedBits = 32 - 7 * (reader.at - start);
  return (value << unusedBits) >> unusedBits;
}

/** @param {Uint8Array} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** @param {Reader} reader at the start of the section, and afterwards at its first instruction */
function readHeader(reader) {
  const view = viewOf(reader.bytes);
  const [lineBase, lineRange, firstSpecial] = [view.getInt8(13), view.getUint8(14), view.getUint8(15)];
  const operandCounts = reader.bytes.subarray(15, 15 + firstSpecial);
  reader.at = 15 + firstSpecial;
  while (readName(reader)); // the folders
  const files = [""];
  for (let name = readName(reader); name; name = readName(reader)) {
    const [folder] = [reader.number(), reader.number(), reader.number()];
    files.push(folder ? "" : name);
  }
  return { end: 4 + view.getUint32(0, true), lineBase, lineRange, firstSpecial, operandCounts, files };
}

/**
 * Runs the table's little program. Only the student's file is compiled with one.
 *
 * @param {Uint8Array} section @returns {Row[]} in the order of their addresses
 */
export function readLineTable(section) {
  const reader = new Reader(section);
  const { end, lineBase, lineRange, firstSpecial, operandCounts, files } = readHeader(reader);
  /** @type {Row[]} */
  const rows = [];
  let [address, file, line, column] = [0, 1, 1, 0];
  const addRow = () => rows.push({ address, line: /^(\.\/)?solution\./.test(files[file]) ? line : 0, column });

  while (reader.at < end) {
    const opcode = section[reader.at++];
    if (opcode >= firstSpecial) {
      address += Math.floor((opcode - firstSpecial) / lineRange);
      line += lineBase + ((opcode - firstSpecial) % lineRange);
      addRow();
    } else if (opcode === STANDARD.extended) {
      const operation = reader.sized();
      // A function that the linker dropped gets an address past all others.
      if (operation[0] === EXTENDED.setAddress) address = viewOf(operation).getUint32(1, true);
      if (operation[0] === EXTENDED.endSequence) [address, file, line, column] = [0, 1, 1, 0];
    } else if (opcode === STANDARD.copy) addRow();
    else if (opcode === STANDARD.advanceAddress) address += reader.number();
    else if (opcode === STANDARD.advanceLine) line += readSigned(reader);
    else if (opcode === STANDARD.setFile) file = reader.number();
    else if (opcode === STANDARD.setColumn) column = reader.number();
    else if (opcode === STANDARD.constantAdvance) address += Math.floor((255 - firstSpecial) / lineRange);
    else for (let operand = 0; operand < operandCounts[opcode]; operand++) reader.number();
  }
  return rows.sort((a, b) => a.address - b.address);
}
