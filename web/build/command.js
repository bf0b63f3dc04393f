// Bundles the `nio` command. What only some of its subcommands need goes in dist/cli/, so that the rest start quickly.
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle, ROOT } from "./plugins.js";

export async function buildCommand() {
  rmSync(join(ROOT, "dist/cli"), { recursive: true, force: true });
  await bundle({
    entryPoints: { cli: "web/cli/main.js", "cli/runtimes-worker": "web/cli/runtimes-worker.js" },
    outdir: "dist",
    chunkNames: "cli/[name]-[hash]",
    platform: "node",
    format: "esm",
    splitting: true,
    minify: false,
    // Commander is CommonJS, and gets Node's own modules through `require`.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
  chmodSync(join(ROOT, "dist/cli.js"), 0o755);
}
