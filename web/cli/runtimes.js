// Packs clang and Python for the site. Each is a .tar.gz cut into classic scripts, the one kind of file that a page
// can load from any origin, from file:// and in a sandboxed frame. web/judge/downloads.js puts them together again.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { ARCHIVES } from "./runtime-archives.js";

/** Raise this when the packing changes, so that no cache serves the old form. */
const FORMAT = 1;
const PART_BYTES = 1_500_000;

/** @param {string | Uint8Array} data */
const hash = (data) => createHash("sha256").update(data).digest("hex").slice(0, 16);

/** @param {unknown} value */
const asScript = (value) => `document.currentScript.payload=${JSON.stringify(value)};\n`;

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

/** @param {ReturnType<typeof installedArchives>} archives @param {string} folder */
async function writeScripts(archives, folder) {
  /** @type {import("../judge/downloads.js").RuntimeIndex} */
  const index = {};
  for (const { name, entry, collect } of archives) {
    const files = Object.entries(await collect(dirname(entry))).map(([name, data]) => ({ name, data }));
    const packed = gzipSync(createTar(files, { attrs: { mtime: 0 } }));
    index[name] = { id: `${name}-${hash(packed)}`, parts: Math.ceil(packed.length / PART_BYTES), bytes: 0 };
    for (let part = 0; part < index[name].parts; part++) {
      const script = asScript(packed.subarray(part * PART_BYTES, (part + 1) * PART_BYTES).toString("base64"));
      writeFileSync(join(folder, `${index[name].id}-${part}.js`), script);
      index[name].bytes += script.length;
    }
  }
  writeFileSync(join(folder, "index.js"), asScript(index));
}

/**
 * The files to host beside index.html, built on first use into the user's cache folder.
 * @param {{ onBuild?: () => void }} [options] onBuild is called before that slow first build
 * @returns {Promise<{ path: string, file: string }[]>} each one's path on the site and on disk
 */
export async function runtimeFiles({ onBuild } = {}) {
  const archives = installedArchives();
  if (archives.length === 0) return [];
  // A package's entry point holds its version.
  const key = hash(JSON.stringify([FORMAT, archives.map(({ entry, recipe }) => [hash(readFileSync(entry)), recipe])]));
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "nio-playground");
  const folder = join(cache, `runtimes-${key}`);
  if (!existsSync(folder)) {
    onBuild?.();
    mkdirSync(cache, { recursive: true });
    const unfinished = mkdtempSync(`${folder}-`);
    try {
      await writeScripts(archives, unfinished);
      if (!existsSync(folder)) renameSync(unfinished, folder); // unless another process got there first
    } finally {
      rmSync(unfinished, { recursive: true, force: true });
    }
  }
  return readdirSync(folder).map((name) => ({ path: `runtimes/${name}`, file: join(folder, name) }));
}
