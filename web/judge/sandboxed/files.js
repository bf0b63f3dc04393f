// In-memory files for the WASI shim. Its own copy the whole file on every write, which is quadratic for a compiler.
import { Directory, File, OpenFile, wasi } from "@bjorn3/browser_wasi_shim";

class OpenGrowingFile extends OpenFile {
  /** @param {number} size */
  fd_read(size) {
    const start = Number(this.file_pos);
    const data = this.file.data.subarray(start, start + size);
    this.file_pos += BigInt(data.length);
    return { ret: wasi.ERRNO_SUCCESS, data };
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    const { data } = this.file;
    const end = Number(this.file_pos) + bytes.length;
    if (end > data.length) {
      const fits = end <= data.buffer.byteLength && data.byteOffset === 0;
      this.file.data = new Uint8Array(fits ? data.buffer : new ArrayBuffer(2 * end), 0, end);
      if (!fits) this.file.data.set(data);
    }
    return super.fd_write(bytes);
  }
}

/** A file that shares the bytes it is given, and doubles its room when it grows. */
export class GrowingFile extends File {
  /** @param {Uint8Array} [data] */
  constructor(data = new Uint8Array()) {
    super([]);
    this.data = data;
  }

  open() {
    return new OpenGrowingFile(this);
  }

  /** @param {number} flags */
  path_open(flags) {
    if (flags & wasi.OFLAGS_TRUNC) this.data = new Uint8Array();
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: this.open() };
  }
}

/** A directory whose new files are growing ones. */
export class GrowingDirectory extends Directory {
  /** @param {string} name @param {boolean} isDirectory */
  create_entry_for_path(name, isDirectory) {
    const created = super.create_entry_for_path(name, isDirectory);
    if (created.entry instanceof File) Object.setPrototypeOf(created.entry, GrowingFile.prototype);
    return created;
  }
}

/** @param {Record<string, Uint8Array>} files by path */
export function directoryOf(files) {
  const root = new GrowingDirectory([]);
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/");
    /** @type {Directory} */
    let directory = root;
    for (const name of names.slice(0, -1)) {
      if (!directory.contents.has(name)) directory.contents.set(name, new Directory([]));
      directory = /** @type {Directory} */ (directory.contents.get(name));
    }
    directory.contents.set(names[names.length - 1], new GrowingFile(data));
  }
  return root;
}
