// Imports that are made at build time. modules.d.ts has their types.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { Verbs } from "../engine/verbs.js";

/** @import { BuildOptions, OnLoadResult, Plugin } from "esbuild" */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const wasm = readFileSync(join(ROOT, ".build/engine.wasm"));
export const verbs = new Verbs(new WebAssembly.Module(wasm));
const { tasks } = verbs;

/** @param {unknown} value @returns {OnLoadResult} */
const json = (value) => ({ contents: JSON.stringify(value), loader: "json" });

/** Every file below a folder, by its path from there. @param {string} folder */
function readFolder(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** The default export of one file in each task's folder, by task. @param {string} file @returns {OnLoadResult} */
function perTask(file) {
  const ids = tasks.map(({ id }) => id).filter((id) => existsSync(join(ROOT, "web/tasks", id, file)));
  const imports = ids.map((id) => `import ${id} from "./${id}/${file}";`);
  return { contents: `${imports.join("")} export default { ${ids} };`, resolveDir: join(ROOT, "web/tasks") };
}

/** @type {Record<string, (path: string) => OnLoadResult | Promise<OnLoadResult>>} */
const LOADERS = {
  wasm: (form) => ({ contents: form === "gzipped" ? gzipSync(wasm, { level: 9 }) : wasm, loader: "binary" }),
  descriptors: () => json(tasks),
  version: () => json(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version),
  tasks: perTask,
  programs: () =>
    json(Object.fromEntries(tasks.map(({ id }) => [id, readFolder(join(ROOT, "web/tasks", id, "programs"))]))),
  "c-sources": () => json(readFolder(join(ROOT, "c"))),
  text: (path) => ({ contents: readFileSync(path), loader: "text" }),
  async bundle(path) {
    const { outputFiles = [] } = await bundle({ entryPoints: [path], outdir: dirname(path), write: false });
    return { contents: outputFiles[0].text, loader: "text" };
  },
};

/** @type {Plugin} */
const madeUpModules = {
  name: "made-up modules",
  setup(esbuild) {
    esbuild.onResolve({ filter: new RegExp(`^(${Object.keys(LOADERS).join("|")}):`) }, ({ path, resolveDir }) => {
      const [namespace, rest] = path.split(":");
      return { namespace, path: rest.startsWith(".") ? resolve(resolveDir, rest) : rest || namespace };
    });
    for (const [namespace, load] of Object.entries(LOADERS))
      esbuild.onLoad({ filter: /./, namespace }, ({ path }) => load(path));
  },
};

/** Every file that has gone into a bundle, for the list of licences. @type {Set<string>} */
export const bundledFiles = new Set();

/** Bundles a classic script, unless the options say otherwise. @param {BuildOptions} options */
export async function bundle(options) {
  const result = await build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    plugins: [madeUpModules],
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  for (const path of Object.keys(result.metafile.inputs)) bundledFiles.add(path);
  return result;
}
