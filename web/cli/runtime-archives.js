// What goes into the two large runtimes: the files of the installed packages, and what can be compiled ahead of time.

import checks from "folder:../judge/support/checks";
import ownHeaders from "folder:../judge/support/include";
import judgeHeader from "text:../judge/support/judge.h";
import memory from "text:../judge/support/memory.c";
import qsort from "text:../judge/support/qsort.c";
import start from "text:../judge/support/start.cpp";
import streams from "text:../judge/support/streams.cpp";
import system from "text:../judge/support/system.c";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gunzipSync } from "node:zlib";
import { createTar, parseTar } from "nanotar";
import { CHECKS_SWITCH, FLAGS, OPTIMISED, words } from "../judge/sandboxed/flags.js";
import { loadLlvm } from "../judge/sandboxed/llvm.js";
import { PAGE_MAP } from "../judge/sandboxed/written-pages.js";
import { cachedBytes, hash } from "./runtime-cache.js";
import { adaptHeaders, HEADER_PATCHES } from "./runtime-headers.js";

/** @typedef {Record<string, Uint8Array>} Files */

/** The build puts these beside this code, in dist/cli/. @param {string} name */
const shipped = (name) => readFileSync(new URL(name, import.meta.url));

/** The headers that belong to the compiler. The rest are for other processors, or for another C library. */
const CLANG_HEADERS = /^include\/((__)?(std|float|limits|inttypes|iso646|tgmath)[^/]*)$/;

const AS_C = [...FLAGS.c, ...OPTIMISED.flags, "-x", "c"];
const AS_CPP = [...FLAGS.cpp, ...OPTIMISED.flags, ...CHECKS_SWITCH, "-x", "c++"];
const WITH_BULK_MEMORY = words("-target-feature +bulk-memory -target-feature +bulk-memory-opt -fno-builtin");

/**
 * Each becomes /usr/lib/NAME.o.
 *
 * @type {{ name: string, flags: string[], source: string }[]}
 */
const PREBUILT = [
  { name: "system", flags: AS_C, source: system },
  { name: "qsort", flags: AS_C, source: qsort },
  { name: "memory", flags: [...AS_C, ...WITH_BULK_MEMORY, `-DPAGE_MAP=${PAGE_MAP}`], source: memory },
  { name: "checks", flags: [...AS_C, ...WITH_BULK_MEMORY, "-I/usr/include/checks"], source: checks["runtime.c"] },
  { name: "start", flags: AS_CPP, source: start },
  { name: "streams", flags: AS_CPP, source: streams },
];

/** @param {Uint8Array} tar @returns {Files} */
function filesIn(tar) {
  const entries = parseTar(tar).filter(({ type }) => type === "file");
  return Object.fromEntries(entries.map(({ name, data }) => [name, data ?? new Uint8Array()]));
}

/** @param {Files} files */
export const tarOf = (files) =>
  createTar(
    Object.entries(files).map(([name, data]) => ({ name, data })),
    { attrs: { mtime: 0 } },
  );

/** A quarter smaller than gzip. The two higher qualities save a tenth more, but take minutes. @param {Uint8Array} bytes */
const brotli = (bytes) =>
  brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } });

/** @param {string} folder the one that holds the package's entry point @param {Uint8Array} llvm */
async function sysrootFiles(folder, llvm) {
  const files = filesIn(gunzipSync(shipped("sysroot.tar.gz")));
  for (const [name, data] of Object.entries(filesIn(readFileSync(join(folder, "llvm-resources.tar")))))
    if (CLANG_HEADERS.test(name)) files[name.replace(CLANG_HEADERS, "usr/include/clang/$1")] = data;
  adaptHeaders(files);

  const runTool = await loadLlvm({ ...files, "llvm.wasm": llvm, "judge.h": Buffer.from(judgeHeader) });
  for (const { name, flags, source } of PREBUILT) {
    const { output, log } = await runTool(["clang", ...flags, "-emit-obj", "source"], { source: Buffer.from(source) });
    if (!output) throw new Error(`Could not build ${name}.o:\n${log}`);
    files[`usr/lib/${name}.o`] = output;
  }
  return files;
}

/** Chromium cannot decompress Brotli for a page, so a decoder comes along. @param {string} folder @returns {Promise<Files>} */
async function clangFiles(folder) {
  const llvm = readFileSync(join(folder, "llvm.core.wasm"));
  return {
    "brotli.wasm": shipped("brotli.wasm"),
    "llvm.wasm.br": await cachedBytes(`llvm-brotli-${hash(llvm)}`, () => brotli(llvm)),
    "sysroot.tar.br": brotli(tarOf(await sysrootFiles(folder, llvm))),
  };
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

/** `recipe` gives whatever, besides the package, decides an archive's contents. */
export const ARCHIVES = [
  {
    name: "clang",
    package: "@yowasp/clang",
    collect: clangFiles,
    recipe: () => [
      [
        PREBUILT,
        judgeHeader,
        ownHeaders,
        checks,
        String(CLANG_HEADERS),
        HEADER_PATCHES.flatMap(Object.values).map(String),
      ],
      ["sysroot.tar.gz", "brotli.wasm"].map((name) => hash(shipped(name))),
    ],
  },
  { name: "python", package: "pyodide", collect: pythonFiles, recipe: () => [] },
];
