// Bundles the `nio` command. What only some of its subcommands need goes in dist/cli/, so that the rest start quickly.
import { chmodSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle, ROOT } from "./plugins.js";

export async function buildCommand() {
  rmSync(join(ROOT, "dist/cli"), { recursive: true, force: true });
  const worker = existsSync(join(ROOT, "web/cli/runtimes.js")) && {
    "cli/runtimes-worker": "web/cli/runtimes-worker.js",
  };
  await bundle({
    entryPoints: { cli: "web/cli/main.js", ...worker },
    outdir: "dist",
    chunkNames: "cli/[name]-[hash]",
    platform: "node",
    format: "esm",
    splitting: true,
    minify: false,
  });
  chmodSync(join(ROOT, "dist/cli.js"), 0o755);
}
