// Writes a zip file piece by piece, in the page's worker and in `nio`.
import { Zip, ZipDeflate } from "fflate";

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
    end: () => zip.end(),
  };
}
