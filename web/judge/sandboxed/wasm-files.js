// The files of one run of a compiled program: the standard streams, any that it is given, and those that it writes.
import { OUTPUT_LIMIT, Recording } from "./outcome.js";
import { Writer } from "./wasm-binary.js";

/** @import { Finding } from "./outcome.js" */

/**
 * Writing always adds to the end. A file has no `bytes` if it cannot be read, and no `add` if it cannot be written.
 *
 * @typedef {{ bytes?: Uint8Array, add?: (bytes: Uint8Array) => unknown }} File
 * @typedef {{ file: File, position: number }} OpenFile
 */

const FAILED = -1;

/** What goes past the limit on output is dropped. @returns {File} */
function newFile() {
  const contents = new Writer();
  return {
    get bytes() {
      return contents.bytes;
    },
    add: (bytes) => contents.length < OUTPUT_LIMIT && contents.add(bytes),
  };
}

/** Its methods take descriptors, and give -1 when they fail, as the system calls of the same names do. */
export class Files {
  /** @type {Finding[]} */
  notes = [];
  /** @type {Map<string, File>} */
  #byPath;
  /** @type {(OpenFile | undefined)[]} */
  #open;

  /** @param {Uint8Array} input @param {Recording} recording @param {Record<string, Uint8Array>} given by path */
  constructor(input, recording, given) {
    /** @type {Record<string, File>} */
    const devices = {
      "/dev/stdin": { bytes: input },
      "/dev/stdout": { add: (bytes) => recording.print(bytes) },
      "/dev/stderr": { add: (bytes) => recording.printError(bytes) },
      "/dev/null": { bytes: new Uint8Array(), add() {} },
    };
    this.#byPath = new Map(Object.entries(devices));
    this.#open = Array.from(this.#byPath.values(), (file) => ({ file, position: 0 })).slice(0, 3);
    for (const [path, bytes] of Object.entries(given)) this.#byPath.set(path, { bytes });
  }

  /** @param {string} name @param {"read" | "write" | "append"} mode */
  open(name, mode) {
    const path = name.replace(/\/+/g, "/").replace(/^\.\//, "");
    const exists = this.#byPath.has(path);
    // The C library looks for /etc/localtime by itself.
    if (!exists && !path.startsWith("/etc/")) this.#note(mode === "read" ? "missing-file" : "output-file", name);
    const startsAfresh = exists ? mode === "write" && !path.startsWith("/dev/") : mode !== "read";
    if (startsAfresh) this.#byPath.set(path, newFile());
    const file = this.#byPath.get(path);
    if (!file) return FAILED;
    const free = this.#open.indexOf(undefined);
    const descriptor = free < 0 ? this.#open.length : free;
    this.#open[descriptor] = { file, position: 0 };
    return descriptor;
  }

  /** @param {number} descriptor @param {Uint8Array} target */
  read(descriptor, target) {
    const open = this.#open[descriptor];
    if (!open?.file.bytes) return FAILED;
    const part = open.file.bytes.subarray(open.position, open.position + target.length);
    target.set(part);
    open.position += part.length;
    return part.length;
  }

  /** @param {number} descriptor @param {Uint8Array} bytes */
  write(descriptor, bytes) {
    const add = this.#open[descriptor]?.file.add;
    if (bytes.length > 0) add?.(bytes);
    return add ? bytes.length : FAILED;
  }

  /** @param {number} descriptor @param {number} offset @param {number} from 0 for the start, 1 for here, 2 for the end */
  seek(descriptor, offset, from) {
    const open = this.#open[descriptor];
    const position = open ? offset + [0, open.position, this.size(descriptor)][from] : FAILED;
    if (!open || !(position >= 0)) return FAILED;
    open.position = position;
    return position;
  }

  /** @param {number} descriptor */
  size(descriptor) {
    const open = this.#open[descriptor];
    return open ? (open.file.bytes?.length ?? 0) : FAILED;
  }

  /** @param {number} descriptor @param {number} copy */
  duplicate(descriptor, copy) {
    this.#open[copy] = this.#open[descriptor];
    return this.#open[copy] ? copy : FAILED;
  }

  /** @param {number} descriptor */
  close(descriptor) {
    this.#open[descriptor] = undefined;
  }

  /** The texts of the files in a folder, by their names. @param {string} folder ending in a slash */
  textsIn(folder) {
    const inside = [...this.#byPath].filter(([path]) => path.startsWith(folder));
    return Object.fromEntries(
      inside.map(([path, { bytes }]) => [path.slice(folder.length), new TextDecoder().decode(bytes)]),
    );
  }

  /** @param {string} cause @param {string} name */
  #note(cause, name) {
    if (this.notes.some((note) => note.cause === cause)) return;
    const note = { cause, params: { name } };
    this.notes.push(note);
    Recording.onGlimpse({ note }); // with no input to read, many programs loop for ever
  }
}
