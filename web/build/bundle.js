// Writes dist/ from web/ and the compiled engine. Run by build.sh.
import { buildCommand } from "./command.js";
import { writeLicenses } from "./licenses.js";
import { bundle } from "./plugins.js";
import { buildSite } from "./site.js";

await bundle({ entryPoints: ["web/engine/index.js"], outfile: "dist/index.js", format: "esm", minify: false });
await buildCommand();
await buildSite();
writeLicenses();
