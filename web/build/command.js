// Bundles the `nio` command. What only some of its subcommands need goes in dist/cli/, so that the rest start quickly.
import { chmodSync, copyFileSync, rmSync } from "node:fs";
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
    mainFields: ["module", "main"],
    splitting: true,
    minify: false,
    // Commander is CommonJS, and gets Node's own modules through `require`.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
  chmodSync(join(ROOT, "dist/cli.js"), 0o755);
  // The command packs the compiler with these.
  copyFileSync(join(ROOT, ".build/sysroot.tar.gz"), join(ROOT, "dist/cli/sysroot.tar.gz"));
  copyFileSync(
    join(ROOT, "node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"),
    join(ROOT, "dist/cli/brotli.wasm"),
  );
}
