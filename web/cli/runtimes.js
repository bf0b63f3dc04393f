// Packs clang and Python for the site. Each is a .tar.gz cut into classic scripts, the one kind of file that a page
// can load from any origin, from file:// and in a sandboxed frame. web/judge/downloads.js puts them together again.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { bytesAsText } from "../judge/dense-text.js";
import { ARCHIVES, tarOf } from "./runtime-archives.js";
import { cachedFolder, hash } from "./runtime-cache.js";

/** Raise this when the packing changes, so that no cache serves the old form. */
const FORMAT = 2;
const PART_BYTES = 1_500_000;
const DESCRIPTION = "description.json";

/** @param {unknown} value */
const asScript = (value) => `document.currentScript.payload=${JSON.stringify(value)};\n`;

/** A byte order mark outranks whatever encoding the server or the page names. @param {string} script */
const asUtf16 = (script) => Buffer.from(`\ufeff${script}`, "utf16le");

function installedArchives() {
  const { resolve } = createRequire(import.meta.url);
  return ARCHIVES.flatMap((archive) => {
    try {
      return [{ ...archive, entry: resolve(archive.package) }];
    } catch {
      return []; // the packages are optional
    }
  });
}

/** @param {ReturnType<typeof installedArchives>[number]} archive @param {string} key @param {string} folder */
async function writeParts({ name, entry, collect }, key, folder) {
  const packed = gzipSync(tarOf(await collect(dirname(entry))));
  // The recipe is part of the name, as what a browser makes of the archive and keeps also depends on the flags.
  const id = `${name}-${hash(key + hash(packed))}`;
  const description = { id, parts: Math.ceil(packed.length / PART_BYTES), bytes: 0 };
  for (let part = 0; part < description.parts; part++) {
    const bytes = packed.subarray(part * PART_BYTES, (part + 1) * PART_BYTES);
    const script = asUtf16(asScript({ length: bytes.length, text: bytesAsText(bytes) }));
    writeFileSync(join(folder, `${id}-${part}.js`), script);
    description.bytes += script.length;
  }
  writeFileSync(join(folder, DESCRIPTION), JSON.stringify(description));
}

/**
 * The files to host beside index.html, built on first use into the user's cache folder.
 *
 * @param {{ onBuild?: () => void }} [options] onBuild is called before that slow first build
 * @returns {Promise<{ path: string, file: string }[]>} each one's path on the site and on disk
 */
export async function runtimeFiles({ onBuild } = {}) {
  /** @type {import("../judge/downloads.js").RuntimeIndex} */
  const index = {};
  const folders = [];
  for (const archive of installedArchives()) {
    // A package's entry point holds its version.
    const key = hash(JSON.stringify([FORMAT, hash(readFileSync(archive.entry)), archive.recipe()]));
    const folder = await cachedFolder(`${archive.name}-${key}`, (unfinished) => {
      onBuild?.();
      onBuild = undefined;
      return writeParts(archive, key, unfinished);
    });
    index[archive.name] = JSON.parse(readFileSync(join(folder, DESCRIPTION), "utf8"));
    folders.push(folder);
  }
  if (folders.length === 0) return [];

  const script = asScript(index);
  folders.push(
    await cachedFolder(`index-${hash(script)}`, (folder) => writeFileSync(join(folder, "index.js"), script)),
  );
  return folders.flatMap((folder) => {
    const hosted = readdirSync(folder).filter((name) => name !== DESCRIPTION);
    return hosted.map((name) => ({ path: `runtimes/${name}`, file: join(folder, name) }));
  });
}
