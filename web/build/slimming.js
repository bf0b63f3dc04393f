// Keeps what the page never runs out of its first load. The figures are for gzipped code.
import { readFileSync } from "node:fs";
import { parse } from "@formatjs/icu-messageformat-parser";
import { bundle } from "./plugins.js";

/** @typedef {import("esbuild").PluginBuild} Build */

/**
 * The editing commands import the parsers, whose code would stay for its side effects even if no command used it.
 *
 * @type {import("esbuild").Plugin}
 */
const parsersIfUsed = {
  name: "parsers if used",
  setup: (esbuild) =>
    esbuild.onResolve({ filter: /^@(lezer\/|codemirror\/language$)/ }, () => ({ external: true, sideEffects: false })),
};

/**
 * A copy of CodeMirror that the two editors shared would hold all that the code editor uses, which is 25 kB more.
 *
 * @param {Build} esbuild
 */
function giveInputEditorItsOwnCodeMirror(esbuild) {
  esbuild.onLoad({ filter: /web\/ui\/editor\.js$/ }, async ({ path }) => {
    const options = { entryPoints: [path], plugins: [parsersIfUsed], minify: false, write: false };
    const { outputFiles = [] } = await bundle({ ...options, format: "esm" });
    return { contents: outputFiles[0].text };
  });
}

/**
 * With the sentences parsed here, the page needs no parser, which is 8 kB.
 *
 * @param {Build} esbuild
 */
function parseCatalogues(esbuild) {
  const parsed = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
    typeof value === "string" && value.includes("{") ? parse(value, { ignoreTag: true }) : value;
  esbuild.onLoad({ filter: /\/catalogue\/.*\.json$/, namespace: "file" }, ({ path }) => ({
    contents: JSON.stringify(JSON.parse(readFileSync(path, "utf8"), parsed)),
    loader: "json",
  }));
  esbuild.onResolve({ filter: /^@formatjs\/icu-messageformat-parser$/ }, ({ path, kind, resolveDir }) =>
    esbuild.resolve(`${path}/no-parser.js`, { kind, resolveDir }),
  );
}

/**
 * d3-zoom brings 13 kB of code for animation. We never animate a zoom, so it only ever finds none to interrupt.
 *
 * @param {Build} esbuild
 */
function leaveOutZoomAnimation(esbuild) {
  esbuild.onLoad({ filter: /node_modules\/d3-interpolate\// }, () => ({ contents: "export let interpolateZoom;" }));
  esbuild.onLoad({ filter: /node_modules\/d3-transition\// }, () => ({
    contents: `import { selection } from "d3-selection";
      export function interrupt() {}
      selection.prototype.interrupt = function () { return this; };`,
  }));
}

/** @type {import("esbuild").Plugin} */
export const slimming = {
  name: "slimming",
  setup(esbuild) {
    for (const slim of [giveInputEditorItsOwnCodeMirror, parseCatalogues, leaveOutZoomAnimation]) slim(esbuild);
  },
};
