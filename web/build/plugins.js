// Imports that are made at build time. modules.d.ts has their types.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT, verbs, wasm } from "./engine.js";
import { cSources, engineCatalogues, readFolder, taskCode, taskList, taskModule, validatorParts } from "./tasks.js";
import { thumbnails } from "./thumbnails.js";

/** @import { BuildOptions, OnLoadResult, Plugin } from "esbuild" */

export { ROOT };

/** @param {unknown} value @returns {OnLoadResult} */
const json = (value) => ({ contents: JSON.stringify(value), loader: "json" });

/** @type {Record<string, (path: string) => OnLoadResult | Promise<OnLoadResult>>} */
const LOADERS = {
  wasm: (form) => ({ contents: form === "gzipped" ? gzipSync(wasm, { level: 9 }) : wasm, loader: "binary" }),
  descriptors: () => json(verbs.tasks),
  version: () => json(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version),
  tasks: taskList,
  thumbnails,
  task: taskModule,
  "task-code": taskCode,
  "engine-catalogues": engineCatalogues,
  "validator-parts": async (id) => json(await validatorParts(id)),
  "c-sources": (folders) => json(cSources(folders)),
  folder: (path) => json(readFolder(path)),
  text: (path) => ({ contents: readFileSync(path), loader: "text" }),
  async bundle(path) {
    const { outputFiles = [] } = await bundle({ entryPoints: [path], outdir: dirname(path), write: false });
    return { contents: outputFiles[0].text, loader: "text" };
  },
};

/** @type {Plugin} */
export const madeUpModules = {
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
    // The Brotli decoder uses import.meta only to fetch itself, which we never ask of it.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
    metafile: true,
  });
  for (const path of Object.keys(result.metafile.inputs)) bundledFiles.add(path);
  return result;
}
