// Writes a zip file piece by piece, in the page's worker and in `nio`.
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";

const UNIX_LINK = { os: 3, attrs: 0o120777 << 16 };

/** @param {(chunk: Uint8Array<ArrayBuffer>) => void} write */
export function zipWriter(write) {
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    write(/** @type {Uint8Array<ArrayBuffer>} */ (chunk));
  });
  return {
    /**
     * @param {string} path
     * @param {Iterable<Uint8Array>} slices
     */
    add(path, slices) {
      // Test data is mostly random digits, on which the higher levels take far longer and gain little.
      const file = new ZipDeflate(path, { level: 1 });
      zip.add(file);
      for (const slice of slices) file.push(slice);
      file.push(new Uint8Array(), true);
    },
    /**
     * @param {string} path
     * @param {string} target
     */
    addLink(path, target) {
      const file = Object.assign(new ZipPassThrough(path), UNIX_LINK);
      zip.add(file);
      file.push(new TextEncoder().encode(target), true);
    },
    end: () => zip.end(),
  };
}
