// Node's `fs` and `path`, for a folder that is empty at the start and the three standard streams.
import { asBuffer, Buffer, bytesOf, Readable, Writable } from "./node-streams.js";

/** @typedef {string | number} Name a path or a file descriptor */
/** @typedef {{ bytes: Uint8Array, position: number, print?: (bytes: Uint8Array) => void }} File */

const DEVICES = { "/dev/stdin": 0, "/dev/fd/0": 0, "/proc/self/fd/0": 0, "/dev/stdout": 1, "/dev/stderr": 2 };
export const FOLDER = "/tmp";

/** @param {string} path */
function normalize(path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split("/"))
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  return (path.startsWith("/") ? "/" : "") + parts.join("/") || ".";
}

export const path = {
  sep: "/",
  normalize,
  join: (/** @type {string[]} */ ...parts) => normalize(parts.filter(Boolean).join("/")),
  resolve: (/** @type {string[]} */ ...parts) =>
    normalize(parts.reduce((whole, part) => (part.startsWith("/") ? part : `${whole}/${part}`), FOLDER)),
  dirname: (/** @type {string} */ name) => normalize(`${name}/..`),
  basename: (/** @type {string} */ name) => name.split("/").at(-1),
};

/**
 * @param {Uint8Array} input
 * @param {import("./outcome.js").Recording} recording
 * @param {import("./node-streams.js").Later} later
 */
export function fileSystem(input, recording, later) {
  const empty = () => ({ bytes: new Uint8Array(), position: 0 });
  /** @type {File[]} */
  const descriptors = [
    { bytes: input, position: 0 },
    { ...empty(), print: (bytes) => recording.print(bytes) },
    { ...empty(), print: (bytes) => recording.printError(bytes) },
  ];
  /** @type {Map<string, File>} */
  const files = new Map(Object.entries(DEVICES).map(([name, descriptor]) => [name, descriptors[descriptor]]));

  /** @param {Name} name @returns {File} */
  function open(name, flags = "r") {
    if (typeof name === "number") return descriptors[name];
    if (name === undefined) throw new TypeError('The "path" argument must be a string. Received undefined');
    const whole = path.resolve(String(name).replace("file://", ""));
    if (/[wa]/.test(flags) && !(whole in DEVICES) && (flags.includes("w") || !files.has(whole)))
      files.set(whole, empty());
    const file = files.get(whole);
    if (file) return /[wa]/.test(flags) ? file : { ...file, position: 0 };
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${name}'`), { code: "ENOENT" });
  }
  /** @param {File} file */
  function take(file, count = Infinity) {
    const bytes = file.bytes.subarray(file.position, file.position + count);
    file.position += bytes.length;
    return bytes;
  }
  /** @param {File} file @param {Uint8Array} bytes */
  function put(file, bytes) {
    if (file.print) file.print(bytes);
    else file.bytes = Buffer.concat([file.bytes, bytes]);
    return bytes.length;
  }
  const statSync = (/** @type {Name} */ name) => ({ size: open(name).bytes.length, isFile: () => true });

  const blocking = {
    statSync,
    fstatSync: statSync,
    openSync: (/** @type {Name} */ name, flags = "r") => descriptors.push(open(name, flags)) - 1,
    closeSync() {},
    /** @param {Name} name @param {any} [options] */
    readFileSync(name, options) {
      const bytes = asBuffer(take(open(name)));
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? bytes.toString(encoding) : Buffer.from(bytes);
    },
    /** @param {number} descriptor @param {Uint8Array} target @param {any[]} rest */
    readSync(descriptor, target, ...rest) {
      const options = typeof rest[0] === "object" ? rest[0] : { offset: rest[0], length: rest[1], position: rest[2] };
      const { offset = 0, length = target.length - offset, position } = options ?? {};
      const file = open(descriptor);
      const bytes = take((position ?? -1) >= 0 ? { ...file, position } : file, length);
      target.set(bytes, offset);
      return bytes.length;
    },
    /** @param {number} descriptor @param {unknown} data @param {number} [offset] @param {number} [length] */
    writeSync(descriptor, data, offset = 0, length = Infinity) {
      const bytes = bytesOf(data, "buffer");
      return put(open(descriptor), typeof data === "string" ? bytes : bytes.subarray(offset, offset + length));
    },
    /** @param {Name} name @param {unknown} data */
    writeFileSync: (name, data) => void put(open(name, "w"), bytesOf(data, "data")),
    /** @param {Name} name @param {unknown} data */
    appendFileSync: (name, data) => void put(open(name, "a"), bytesOf(data, "data")),
  };

  /** @type {Record<string, Function>} */
  const promises = {};
  /** @type {Record<string, Function>} */
  const withCallback = {};
  for (const [name, call] of /** @type {[string, Function][]} */ (Object.entries(blocking))) {
    const plainName = name.replace("Sync", "");
    if (name.includes("File")) promises[plainName] = async (/** @type {unknown[]} */ ...values) => call(...values);
    withCallback[plainName] = (/** @type {any[]} */ ...values) => {
      const done = values.pop();
      const attempt = (async () => call(...values))();
      attempt.then(
        (result) => later(() => done(null, result, values[1])),
        (error) => later(() => done(error)),
      );
    };
  }

  /** @param {Name} name @param {any} [options] */
  function createReadStream(name, options) {
    const file = open(options?.fd ?? name);
    const stream = new Readable((count) => take(file, count).slice(), later);
    return typeof options === "string" || options?.encoding ? stream.setEncoding() : stream;
  }
  /** @param {Name} name @param {any} [options] */
  function createWriteStream(name, options) {
    const file = open(options?.fd ?? name, options?.flags ?? "w");
    return new Writable((bytes) => put(file, bytes), later);
  }
  const existsSync = (/** @type {string} */ name) => files.has(path.resolve(String(name)));
  return { promises, fs: { ...blocking, ...withCallback, existsSync, createReadStream, createWriteStream } };
}
