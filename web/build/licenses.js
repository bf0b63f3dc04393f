// Writes the licences of everything that the build has bundled, and of the runtimes that a site may host.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseTar } from "nanotar";
import { bundledFiles, ROOT } from "./plugins.js";

const RULE = "=".repeat(78);

const sysroot = parseTar(gunzipSync(readFileSync(join(ROOT, ".build/sysroot.tar.gz"))));

/** The sysroot's archive has the texts of Emscripten and of the libraries that it comes with. @param {string} name */
function fromSysroot(name) {
  const text = sysroot.find((entry) => entry.name === `licenses/${name}`)?.text;
  if (!text) throw new Error(`The sysroot has no licence for ${name}.`);
  return text.trim();
}

/** These come with no package that the build installs. @param {string} name */
const kept = (name) => readFileSync(join(ROOT, "web/build/licenses", `${name}.txt`), "utf8").trim();

const engineNotices = () => [
  `Emscripten, in the engine and in both runtimes\n\n${fromSysroot("Emscripten")}`,
  `musl, in the engine and in both runtimes\n\n${fromSysroot("musl")}`,
];

/** The single file has no runtimes, so it leaves these out. */
const runtimeNotices = () => [
  "A site's runtimes/ folder, if it has one, also holds the following, repacked.",
  `Clang, LLD and LLVM, as built by YoWASP (https://yowasp.org/), and libc++. Some of the headers are changed, as
web/cli/runtime-headers.js in this project's source shows.\n\n${fromSysroot("libcxx")}`,
  ...["libcxxabi", "libunwind", "compiler-rt"].map((name) => `${name}\n\n${fromSysroot(name)}`),
  `wasi-libc, inside Clang\n\n${kept("wasi-libc")}`,
  `rust-brotli-decompressor, inside brotli-dec-wasm\n\n${kept("rust-brotli-decompressor")}`,
  `Pyodide and Hiwire, with their source at https://github.com/pyodide\n\n${kept("MPL-2.0")}`,
  `CPython, inside Pyodide\n\n${kept("CPython")}`,
  `More libraries inside CPython\n\n${kept("CPython-libraries")}`,
];

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
  // A package that has bundled others, as unpdf has PDF.js, keeps their licences in a folder.
  const places = [".", "dist/licenses"].filter((place) => existsSync(join(ROOT, folder, place)));
  const files = places.flatMap((place) =>
    readdirSync(join(ROOT, folder, place))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => join(place, file)),
  );
  if (files.length === 0)
    return `${name} ${version}\n\n${license} licence, by ${author?.name ?? author ?? "its authors"}`;
  const texts = files.map((file) => readFileSync(join(ROOT, folder, file), "utf8").trim());
  return [`${name} ${version}`, ...texts].join("\n\n");
}

/** @param {string[]} [more] notices to end with */
export function licenseText(more = []) {
  const folders = [...bundledFiles].flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const notices = [".", ...new Set(folders.sort())].map(noticeOf);
  return `${[...notices, ...engineNotices(), ...more].join(`\n\n${RULE}\n`)}\n`;
}

/** Call it after the last bundle. */
export const writeLicenses = () => writeFileSync(join(ROOT, "dist/LICENSES.txt"), licenseText(runtimeNotices()));
