// Keeps what is slow to make in the user's cache folder. Several processes may be making the same thing at once.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "nio-playground");

/** @param {string | Uint8Array} data */
export const hash = (data) => createHash("sha256").update(data).digest("hex").slice(0, 16);

/**
 * The path of a folder, which gets its name only when it is whole.
 *
 * @param {string} name @param {(folder: string) => void | Promise<void>} fill
 */
export async function cachedFolder(name, fill) {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const unfinished = mkdtempSync(`${folder}-`);
  try {
    await fill(unfinished);
    if (!existsSync(folder)) renameSync(unfinished, folder); // unless another process got there first
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
  return folder;
}

/** @param {string} name @param {() => Uint8Array} make */
export async function cachedBytes(name, make) {
  const folder = await cachedFolder(name, (unfinished) => writeFileSync(join(unfinished, "bytes"), make()));
  return readFileSync(join(folder, "bytes"));
}
