// What a compiled program can ask of the judge during one run. support/judge.h is the other side.
import { endingForExit } from "./outcome.js";

/** @import { Ending, Finding, Recording } from "./outcome.js" */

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
  const bytes = new Uint8Array(memoryOf(run)).subarray(address, address + 1000);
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

const OPEN_MODES = /** @type {const} */ (["read", "write", "append"]);

/** @param {Run} run @param {import("./wasm-files.js").Files} files @param {string[]} args after the program's name */
export function systemFor(run, files, args) {
  const { recording } = run;
  const argumentBytes = new TextEncoder().encode(["solution", ...args, ""].join("\0"));
  /** @param {number} address @param {number} length */
  const bytesAt = (address, length) => new Uint8Array(memoryOf(run), address, length);
  /** The program traps next. @param {Ending} ending */
  const end = (ending) => {
    recording.halted ??= ending;
  };
  return {
    /** @param {number} name @param {number} mode */
    open: (name, mode) => files.open(textAt(run, name), OPEN_MODES[mode]),
    /** @param {number} file @param {number} address @param {number} length */
    read: (file, address, length) => files.read(file, new Uint8Array(memoryOf(run), address).subarray(0, length)),
    /** @param {number} file @param {number} address @param {number} length */
    write: (file, address, length) => files.write(file, bytesAt(address, length)),
    seek: files.seek.bind(files),
    size: files.size.bind(files),
    duplicate: files.duplicate.bind(files),
    close: files.close.bind(files),
    argumentCount: () => args.length + 1,
    /** @param {number} address */
    arguments(address) {
      if (address) bytesAt(address, argumentBytes.length).set(argumentBytes);
      return argumentBytes.length;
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
