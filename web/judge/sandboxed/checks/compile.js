// Builds a program with checks.
import { compile } from "../compile.js";
import { withPositions } from "./positions.js";
import { checkedSource, checkedVariant } from "./variant.js";

/**
 * @param {import("../compile.js").Compiler} compiler @param {"c" | "cpp"} language @param {string} source
 * @returns {Promise<import("../compile.js").Compiled>}
 */
export async function compileChecked(compiler, language, source) {
  const compiled = await compile(compiler, language, checkedSource(language, source), checkedVariant(language));
  return { ...compiled, wasm: compiled.wasm && withPositions(compiled.wasm) };
}
