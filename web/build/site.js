// Builds the page, the embed script and the single file.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildChunks } from "./chunks.js";
import { ROOT } from "./engine.js";
import { licenseText } from "./licenses.js";

const inDist = (/** @type {string} */ name) => join(ROOT, "dist", name);
const read = (/** @type {string} */ name) => readFileSync(inDist(name), "utf8");

/**
 * esbuild escapes "</script" already. "<!--" could hide the end tag, and stands only in strings.
 * @param {string} script
 */
const inlineScript = (script) => `<script>${script.replaceAll("<!--", "\\x3C!--")}</script>`;

/** @param {string[]} scripts */
function singleFile(scripts) {
  const parts = {
    'href="logo.svg"': `href="data:image/svg+xml;base64,${btoa(read("logo.svg"))}"`,
    '<script src="app.js"></script>': `${scripts.map(inlineScript).join("")}
<script type="text/plain" id="licenses">\n${licenseText()}</script>`,
  };
  return Object.entries(parts).reduce(
    (page, [linked, inlined]) => page.replace(linked, () => inlined),
    read("index.html"),
  );
}

/**
 * It imports the scripts that are built already, so the package holds no second copy of them.
 * @param {string[]} chunkNames
 */
function moduleForBundlers(chunkNames) {
  const imports = chunkNames.map((name) => `  "${name}": () => import("./chunks/${name}"),\n`);
  const source = readFileSync(join(ROOT, "web/ui/for-bundlers.js"), "utf8");
  return `${source.replace('import "./element.js"', 'import "./embed.js"')}
const chunks = {\n${imports.join("")}};
globalThis.nioPlayground.fetchChunk = (name) => chunks[name]();\n`;
}

export async function buildSite() {
  const entries = await buildChunks({
    app: "web/page/page.js",
    frame: "web/page/frame.js",
    embed: "web/ui/element.js",
  });
  rmSync(inDist("chunks"), { recursive: true, force: true });
  mkdirSync(inDist("chunks"));
  for (const [name, { script, later }] of Object.entries(entries)) {
    writeFileSync(inDist(`${name}.js`), script);
    for (const [chunk, text] of Object.entries(later)) writeFileSync(inDist(`chunks/${chunk}`), text);
  }
  for (const name of ["index.html", "frame.html", "logo.svg", "no-runtimes.js", "tasks.js"])
    copyFileSync(join(ROOT, "web/page", name), inDist(name));
  copyFileSync(join(ROOT, "web/ui/element-api.d.ts"), inDist("element.d.ts"));
  writeFileSync(inDist("element.js"), moduleForBundlers(Object.keys(entries.embed.later)));
  writeFileSync(inDist("nio-playground.html"), singleFile([...Object.values(entries.app.later), entries.app.script]));
}
