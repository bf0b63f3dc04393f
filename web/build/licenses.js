// Writes the licences of everything that the build has bundled, and of the runtimes that a site may host.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundledFiles, ROOT } from "./plugins.js";

const RULE = "=".repeat(78);

const NOT_FROM_PACKAGES = `The engine's WebAssembly holds a few C library functions from Emscripten
(MIT licence, Copyright (c) 2010-2014 Emscripten authors, https://emscripten.org) and musl
(MIT licence, Copyright (c) 2005-2020 Rich Felker, et al., https://musl.libc.org).

A site's runtimes/ folder, if it has one, holds these, repacked:

- Clang, LLD, libc++ and wasi-libc, as built by YoWASP: https://yowasp.org/
  Apache License 2.0 with LLVM Exceptions: https://llvm.org/LICENSE.txt
  wasi-libc's licences: https://github.com/WebAssembly/wasi-libc/blob/main/LICENSE
- Pyodide, with its source at https://github.com/pyodide/pyodide
  Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/
  Its Python is under the PSF License: https://docs.python.org/3/license.html`;

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
  const files = readdirSync(join(ROOT, folder)).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length === 0)
    return `${name} ${version}\n\n${license} licence, by ${author?.name ?? author ?? "its authors"}`;
  const texts = files.map((file) => readFileSync(join(ROOT, folder, file), "utf8").trim());
  return [`${name} ${version}`, ...texts].join("\n\n");
}

export function licenseText() {
  const folders = [...bundledFiles].flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const notices = [".", ...new Set(folders.sort())].map(noticeOf);
  return `${[...notices, NOT_FROM_PACKAGES].join(`\n\n${RULE}\n`)}\n`;
}

/** Call it after the last bundle. */
export const writeLicenses = () => writeFileSync(join(ROOT, "dist/LICENSES.txt"), licenseText());
