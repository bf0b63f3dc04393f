// The compiled engine, which the build both inlines and asks for the tasks' descriptors.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Verbs } from "../engine/verbs.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const wasm = readFileSync(join(ROOT, ".build/engine.wasm"));
export const verbs = new Verbs(new WebAssembly.Module(wasm));
