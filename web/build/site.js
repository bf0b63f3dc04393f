// Builds the page, the embed script and the single file.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { licenseText } from "./licenses.js";
import { drawLogo } from "./logo.js";
import { bundle, ROOT } from "./plugins.js";

const inDist = (/** @type {string} */ name) => join(ROOT, "dist", name);
const read = (/** @type {string} */ name) => readFileSync(inDist(name), "utf8");

/** esbuild escapes "</script" already. "<!--" could hide the end tag, and stands only in strings. @param {string} name */
const inlineScript = (name) => `<script>${read(name).replaceAll("<!--", "\\x3C!--")}</script>`;

function singleFile() {
  const parts = {
    'href="logo.svg"': `href="data:image/svg+xml;base64,${btoa(read("logo.svg"))}"`,
    '<script src="app.js"></script>': `${inlineScript("app.js")}${inlineScript("extras.js")}
<script type="text/plain" id="licenses">\n${licenseText()}</script>`,
  };
  return Object.entries(parts).reduce(
    (page, [linked, inlined]) => page.replace(linked, () => inlined),
    read("index.html"),
  );
}

/** It imports the two scripts that are built already, so the package holds no second copy of them. */
const moduleForBundlers = () =>
  readFileSync(join(ROOT, "web/ui/for-bundlers.js"), "utf8")
    .replace('import "./element.js"', 'import "./embed.js"')
    .replace('import("../extras/index.js")', 'import("./extras.js")');

export async function buildSite() {
  const entryPoints = [
    { in: "web/page/page.js", out: "app" },
    { in: "web/page/frame.js", out: "frame" },
    { in: "web/ui/element.js", out: "embed" },
    { in: "web/extras/index.js", out: "extras" },
  ];
  await bundle({ entryPoints, outdir: "dist" });
  for (const name of ["index.html", "frame.html"]) copyFileSync(join(ROOT, "web/page", name), inDist(name));
  writeFileSync(inDist("element.js"), moduleForBundlers());
  writeFileSync(inDist("logo.svg"), drawLogo());
  writeFileSync(inDist("nio-playground.html"), singleFile());
}
