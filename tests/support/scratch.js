import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const parent = mkdtempSync(join(tmpdir(), "nio-test-"));
process.on("exit", () => rmSync(parent, { recursive: true, force: true }));

/** A new, empty folder outside the checkout, which is removed when the suite ends. */
export const scratchFolder = () => mkdtempSync(join(parent, "t"));
