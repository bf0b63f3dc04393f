// Splits the site's code at each import(), and writes the pieces as classic scripts. Unlike ES modules, those load from
// file://, from another origin without CORS, and in a sandboxed frame. chunk-loader.js joins them in the browser.
import { basename } from "node:path";
import { transform } from "esbuild";
import { bundle, madeUpModules } from "./plugins.js";
import { slimming } from "./slimming.js";

/**
 * @typedef {object} Chunk
 * @property {string} script
 * @property {string[]} needs The chunks that must be there before it runs.
 * @property {string[]} mayImport The chunks that it imports on demand.
 */

/**
 * @param {string} name
 * @param {string} source An ES module.
 * @param {Set<string>} names Of all the chunks.
 */
async function asClassicScript(name, source, names) {
  const linked = source.replace(/(import\()?"\.\/([\w.-]+)"/g, (whole, call, other) =>
    names.has(other) ? `${call ? "importChunk(" : ""}"${other}"` : whole,
  );
  // The loader's `exportAll` does for every chunk what esbuild would write helpers for in each.
  const commonJs = (await transform(linked, { format: "cjs" })).code
    .replace(/^__export\(stdin_exports, /m, "exportAll(")
    .replace(/^module\.exports = __toCommonJS\(stdin_exports\);$/m, "");
  const { code } = await transform(commonJs, { format: "cjs", minify: true, treeShaking: true, target: "es2022" });
  // esbuild leaves tagged templates as they are, and a host that declares no charset would garble them.
  const ascii = code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const registry = "(globalThis.nioPlayground??={chunks:{}})";
  return `${registry}.chunks["${name}"]=function(require,exportAll,importChunk){"use strict";${ascii}};\n`;
}

/**
 * @param {Record<string, string>} entryPoints
 * @returns {Promise<Map<string, Chunk>>}
 */
async function split(entryPoints) {
  const { outputFiles = [], metafile } = await bundle({
    ...{ entryPoints, outdir: "dist", format: "esm", splitting: true, write: false },
    plugins: [madeUpModules, slimming],
    // LICENSES.txt has them in full.
    legalComments: "none",
    // A name changes with its content, so that a cached script never meets chunks from another release.
    ...{ entryNames: "[name].[hash]", chunkNames: "[name]-[hash]" },
  });
  const names = new Set(outputFiles.map(({ path }) => basename(path)));
  const chunks = new Map();
  for (const { path, text } of outputFiles) {
    const name = basename(path);
    const imports = (metafile?.outputs[`dist/${name}`].imports ?? []).filter(({ external }) => !external);
    const ofKind = (/** @type {string} */ kind) =>
      imports.filter((other) => other.kind === kind).map((other) => basename(other.path));
    const script = await asClassicScript(name, text, names);
    chunks.set(name, { script, needs: ofKind("import-statement"), mayImport: ofKind("dynamic-import") });
  }
  return chunks;
}

/**
 * A chunk and all that it leads to.
 * @param {string} start
 * @param {(name: string) => string[]} next
 */
function reachable(start, next) {
  const found = new Set([start]);
  for (const name of found) for (const other of next(name)) found.add(other);
  return [...found];
}

/**
 * Gives a script for each entry point, which holds all that it needs at once, and the chunks that may be loaded later.
 * @param {Record<string, string>} entryPoints By the name of the script.
 */
export async function buildChunks(entryPoints) {
  const chunks = await split(entryPoints);
  const chunk = (/** @type {string} */ name) => /** @type {Chunk} */ (chunks.get(name));
  const withNeeds = (/** @type {string} */ start) => reachable(start, (name) => chunk(name).needs);
  const loader = await bundle({ entryPoints: ["web/build/chunk-loader.js"], globalName: "loader", write: false });

  /** @param {string} entryName */
  function entryScript(entryName) {
    const entry = [...chunks.keys()].find((name) => name.startsWith(`${entryName}.`)) ?? "";
    const atOnce = withNeeds(entry);
    const all = reachable(entry, (name) => [...chunk(name).needs, ...chunk(name).mayImport]);
    const isLater = (/** @type {string} */ name) => !atOnce.includes(name);
    const imported = all.flatMap((name) => chunk(name).mayImport);
    const needs = Object.fromEntries(imported.map((name) => [name, withNeeds(name).slice(1).filter(isLater)]));
    const start = `{${loader.outputFiles?.[0].text.replace("var loader", "const loader")}loader.start("${entry}",${JSON.stringify(needs)})}\n`;
    return {
      script: atOnce.map((name) => chunk(name).script).join("") + start,
      /** @type {Record<string, string>} */
      later: Object.fromEntries(all.filter(isLater).map((name) => [name, chunk(name).script])),
    };
  }

  return Object.fromEntries(Object.keys(entryPoints).map((name) => [name, entryScript(name)]));
}
