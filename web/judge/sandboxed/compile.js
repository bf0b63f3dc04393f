// Turns a student's C or C++ into WebAssembly, or into messages that point at its lines.
import { FLAGS, LINK_FLAGS } from "./llvm.js";
import { portable, withZeroedArrays } from "./portable.js";

/** @typedef {import("./outcome.js").Diagnosis & { wasm?: Uint8Array, narrow?: boolean }} Compiled */

const PRECOMPILED = ["-include-pch", "/usr/lib/stdc++.pch", "-fno-validate-pch"];
// printf("%d %d", v.size(), n) works on a 64-bit judge and with a 32-bit size, but not with a widened one.
const WIDENED = ["-include", "/usr/include/widths.h", "-Werror=format"];
const ONLY_IN_GCC =
  /'((?:ext|tr1|tr2|bits|sys)\/[^']+|\w*intrin\.h|execinfo\.h)' file not found|(_Find_(?:first|next)|__gnu_\w+|__float128|__builtin_ia32\w+|setjmp|\w*rlimit|RLIMIT_\w+)/;

/** Each message with the line it is about; for an error inside a template, the line that uses it. @param {string} log */
function problemsIn(log) {
  return log.split(/^(?=\S+:\d+:\d+: (?:fatal error|error|warning):)/m).flatMap((report) => {
    const message = report.match(/^\S+ (?:fatal )?((?:error|warning): .*)/)?.[1];
    const line = report.match(/^solution\.c(?:pp)?:(\d+):\d+:/m)?.[1];
    return message && line ? [{ line: Number(line), message }] : [];
  });
}

/** @param {string} log @returns {Compiled} */
function refusal(log) {
  const [, header, name] = log.match(/error: .*/)?.[0].match(ONLY_IN_GCC) ?? [];
  const detail = header ?? name ?? (log.includes("variable-sized object") ? "int a[n] = {…}" : undefined);
  return {
    failure: detail
      ? { status: "unsupported", cause: "gcc-only", params: { name: detail } }
      : { status: "compile-error" },
    log,
    problems: problemsIn(log),
  };
}

/**
 * @param {import("./llvm.js").RunTool} runTool
 * @param {"c" | "cpp"} language
 * @param {string} source
 * @returns {Promise<Compiled>}
 */
export async function compile(runTool, language, source) {
  const name = `solution.${language}`;
  // With nothing to catch an exception, the code that cleans up after one is only slow to compile.
  const flags = [...FLAGS[language], ...(/\btry\b/.test(source) ? [] : ["-fignore-exceptions"]), "-emit-obj"];
  /** @param {string} text @param {string[]} more */
  const attempt = (text, more) =>
    runTool(["clang", ...flags, ...more, name], { [name]: new TextEncoder().encode(text) });

  const texts = portable(source);
  let headers = language === "cpp" ? PRECOMPILED : [];
  let object = await attempt(texts.wide, [...headers, ...WIDENED]);
  if (!object.output && !source.includes("bits/stdc++.h") && /ambiguous|redefinition|\/usr\/include/.test(object.log)) {
    headers = []; // the program's own names may clash with headers that it never asked for
    object = await attempt(texts.wide, WIDENED);
  }
  const narrow = !object.output && texts.needsWidth;
  if (!object.output) object = await attempt(texts.narrow, headers);
  if (!object.output) {
    const arrays = problemsIn(object.log).filter(({ message }) => message.includes("variable-sized object"));
    const zeroed = withZeroedArrays(
      source,
      arrays.map(({ line }) => line),
    );
    return zeroed === source ? refusal(object.log) : compile(runTool, language, zeroed);
  }

  const linked = await runTool(["wasm-ld", "solution.o", ...LINK_FLAGS[language]], { "solution.o": object.output });
  if (/initial memory too small|maximum memory too small/.test(linked.log))
    return { failure: { status: "memory-limit" }, log: linked.log, problems: [] };
  if (!linked.output) return refusal(linked.log);
  return { wasm: linked.output.slice(), narrow, log: object.log, problems: problemsIn(object.log) };
}
