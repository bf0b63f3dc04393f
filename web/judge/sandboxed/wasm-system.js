// What a compiled program can ask of the judge during one run. support/judge.h is the other side.
import { endingForExit, Recording } from "./outcome.js";

/** @import { Ending, Finding } from "./outcome.js" */

/**
 * @typedef {object} Run
 * @property {Recording} recording
 * @property {Record<string, any>} exports the program's, from the moment that it starts
 * @property {Finding[]} notes
 */

/** @param {Run} run @returns {ArrayBuffer} */
export const memoryOf = (run) => run.exports.memory.buffer;

/** @param {Run} run @param {number} address of a C string */
export function textAt(run, address) {
  const bytes = new Uint8Array(memoryOf(run)).subarray(address, address + 200);
  return new TextDecoder().decode(bytes).split("\0")[0];
}

/** @type {Record<string, string>} */
const BUILT_IN_TYPES = { b: "bool", c: "char", i: "int", l: "long", x: "long long", d: "double", PKc: "const char*" };

/**
 * Enough of C++'s name mangling for what is thrown: "St12out_of_range" is std::out_of_range.
 *
 * @param {string} mangled
 */
function typeName(mangled) {
  const [, standard, length, rest] = mangled.match(/^N?(St(?:3__2)?)?(\d+)(.*)/) ?? [];
  if (!rest) return BUILT_IN_TYPES[mangled] ?? mangled;
  return (standard ? "std::" : "") + rest.slice(0, Number(length)).replace("basic_string", "string");
}

/** @param {Run} run @param {Uint8Array} input */
export function systemFor(run, input) {
  const { recording, notes } = run;
  /** @param {number} address @param {number} length */
  const bytesAt = (address, length) => new Uint8Array(memoryOf(run), address, length);
  /** The program traps next. @param {Ending} ending */
  const end = (ending) => {
    recording.halted ??= ending;
  };
  return {
    inputSize: () => input.length,
    /** @param {number} position @param {number} target @param {number} length */
    read(position, target, length) {
      const part = input.subarray(position, position + length);
      bytesAt(target, part.length).set(part);
      return part.length;
    },
    /** @param {number} address @param {number} length */
    print: (address, length) => recording.print(bytesAt(address, length)),
    /** @param {number} address @param {number} length */
    printError: (address, length) => recording.printError(bytesAt(address, length)),
    /** @param {number} name @param {number} forWriting */
    openedFile(name, forWriting) {
      const cause = forWriting ? "output-file" : "missing-file";
      if (notes.some((note) => note.cause === cause)) return;
      const note = { cause, params: { name: textAt(run, name) } };
      notes.push(note);
      Recording.onGlimpse({ note }); // with no input to read, many programs loop for ever
    },
    /** @param {number} since1970 */
    milliseconds: (since1970) => performance.now() + (since1970 ? performance.timeOrigin : -recording.started),
    /** @param {number} code */
    exit: (code) => end(endingForExit(code)),
    outOfMemory: () => end({ status: "memory-limit" }),
    /** @param {number} type */
    uncaught: (type) =>
      end({ status: "run-time-error", cause: "exception", params: { name: typeName(textAt(run, type)) } }),
    /** @param {number} name */
    unsupported: (name) => end({ status: "unsupported", cause: "system-call", params: { name: textAt(run, name) } }),
  };
}
