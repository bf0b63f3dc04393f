// What goes into the two large runtimes: the files of the installed packages, and what can be compiled ahead of time.
import exceptions from "text:../judge/support/exceptions.cpp";
import standardHeaders from "text:../judge/support/stdc++.h";
import streams from "text:../judge/support/streams.cpp";
import system from "text:../judge/support/system.c";
import widths from "text:../judge/support/widths.h";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseTar } from "nanotar";
import { FLAGS, loadLlvm } from "../judge/sandboxed/llvm.js";

/** @typedef {Record<string, Uint8Array>} Files */

// Most of the rest are headers for other processors, and a second copy of libc++ for C++03.
const WANTED =
  /^(include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|(__)?(std|float|limits|inttypes|iso646|tgmath))|lib\/.*\.[ao]$)/;
const HEADER = "/usr/include/c++/v1/bits/stdc++.h";

/** @type {{ path: string, flags: string[], source: string }[]} */
const PREBUILT = [
  { path: "usr/lib/system.o", flags: [...FLAGS.c, "-emit-obj", "-x", "c", "source"], source: system },
  { path: "usr/lib/streams.o", flags: [...FLAGS.cpp, "-emit-obj", "-x", "c++", "source"], source: streams },
  { path: "usr/lib/exceptions.o", flags: [...FLAGS.cpp, "-emit-obj", "-x", "c++", "source"], source: exceptions },
  {
    path: "usr/lib/stdc++.pch",
    flags: [...FLAGS.cpp, "-emit-pch", "-fno-pch-timestamp", "-fpch-instantiate-templates", "-x", "c++-header", HEADER],
    source: "",
  },
];

/** @param {string} folder the one that holds the package's entry point @returns {Promise<Files>} */
async function clangFiles(folder) {
  const sysroot = parseTar(readFileSync(join(folder, "llvm-resources.tar")));
  const wanted = sysroot.filter(({ name, type }) => type === "file" && WANTED.test(name));
  /** @type {Files} */
  const files = Object.fromEntries(wanted.map(({ name, data }) => [`usr/${name}`, data ?? new Uint8Array()]));
  files["llvm.wasm"] = readFileSync(join(folder, "llvm.core.wasm"));
  files[HEADER.slice(1)] = Buffer.from(standardHeaders);
  files["usr/include/widths.h"] = Buffer.from(widths);
  const runTool = await loadLlvm(files);
  for (const { path, flags, source } of PREBUILT) {
    const { output, log } = await runTool(["clang", ...flags], { source: Buffer.from(source) });
    if (!output) throw new Error(`Could not build ${path}:\n${log}`);
    files[path] = output;
  }
  return files;
}

/** @param {string} folder @returns {Promise<Files>} */
async function pythonFiles(folder) {
  const names = ["pyodide.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
  // A frame with no origin can start only classic workers, so the one ES module becomes a script.
  const script = readFileSync(join(folder, "pyodide.asm.mjs"), "utf8")
    .replaceAll("import.meta.url", "location.href")
    .replace("export default _createPyodideModule;", "");
  return { ...files, "pyodide.asm.js": Buffer.from(script) };
}

/** `recipe` is whatever, besides the package, decides an archive's contents. */
export const ARCHIVES = [
  {
    name: "clang",
    package: "@yowasp/clang",
    collect: clangFiles,
    recipe: [PREBUILT, standardHeaders, widths, WANTED.source],
  },
  { name: "python", package: "pyodide", collect: pythonFiles, recipe: [] },
];
