// Reads a zip's list of files at once, and unpacks each only when it is asked for.
import {
  BlobReader,
  BlobWriter,
  configure,
  ERR_UNSAFE_FILENAME,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { LIMITS, packageFilesOf, withinLimits } from "./files.js";
import { PackageError } from "./package-error.js";

/** @import { Entry } from "./files.js" */

// The browser's own DecompressionStream unpacks. Small pieces leave the page time to breathe between them.
configure({ useWebWorkers: false, chunkSize: 16_384 });

/** A zip describes each file twice. Some writers, ours among them, let the two differ, so the checksum decides. */
const CHECKS = { checkCrc32: true, checkLocalDirectory: false };
const MOST_LINK_BYTES = 4096;

/**
 * @param {Blob} zip
 * @param {string} name
 * @returns {AsyncGenerator<Entry>}
 */
async function* entriesIn(zip, name) {
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), CHECKS).getEntriesGenerator()) {
      // Some tools on Windows write backslashes.
      const path = entry.filename.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
      if (entry.directory || path.endsWith("/")) continue;
      if (entry.encrypted) throw new PackageError("encrypted", { file: name });
      /** @type {Entry["blob"]} */
      const blob = ({ signal } = {}) =>
        entry.getData(new BlobWriter(), { signal }).catch(() => {
          throw signal?.aborted ? signal.reason : new PackageError("damaged", { file: path });
        });
      const isLink = entry.symlink && entry.uncompressedSize <= MOST_LINK_BYTES;
      yield { path, size: entry.uncompressedSize, blob, link: isLink ? await (await blob()).text() : undefined };
    }
  } catch (/** @type {any} */ error) {
    if (error instanceof PackageError) throw error;
    if (error.message === ERR_UNSAFE_FILENAME) throw new PackageError("outside", { file: error.filename });
    throw new PackageError("notZip", { file: name });
  }
}

/**
 * The files in any zip.
 * @param {Blob} zip
 * @param {string} name
 */
export async function zipEntries(zip, name = "zip") {
  if (zip.size > LIMITS.zipMegabytes * 1e6)
    throw new PackageError("tooLarge", { file: name, megabytes: LIMITS.zipMegabytes });
  return withinLimits(entriesIn(zip, name), name);
}

/**
 * @param {Blob} zip
 * @param {string} name Such as "task.zip".
 */
export const zipFiles = async (zip, name) => packageFilesOf(await zipEntries(zip, name), name);
