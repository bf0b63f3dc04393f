// Turns a student's C or C++ into 64-bit WebAssembly, or into messages that point at its lines.
import { compileFailure, linkFailure, problemsIn, reportsIn } from "./diagnostics.js";
import { CHECKS_SWITCH, FLAGS, LINK_FLAGS, OPTIMISED, words } from "./flags.js";
import { RENAMED_SUFFIX, renamingMacros, repaired } from "./repairs.js";

/** @import { Variant } from "./flags.js" */
/** @import { RunTool } from "./llvm.js" */

/**
 * @typedef {import("./outcome.js").Diagnosis & { wasm?: Uint8Array }} Compiled
 * @typedef {{ runTool: RunTool, header?: Uint8Array }} Compiler `header` comes from precompileHeader()
 */

const MOST_REPAIRS = 8;
const PRECOMPILED = words("-include-pch stdc++.pch -fno-validate-pch");
const WHOLE_LIBRARY = /bits\/(std|ext)c\+\+\.h/;
const CLASH = /ambiguous|^redefinition|^conflicting|conflicts with|cannot be overloaded/;
/** What can make valid C++17 fail as C++20: the new keywords and types, and the new rule for aggregates. */
const CHANGED_IN_20 =
  /\b(concept|requires|const(eval|init)|co_(await|yield|return)|char8_t)\b|\bu8["']|=\s*(default|delete)\b|\ballocator\b/;
/** C lets a program call these undeclared, but WebAssembly must know their types. */
const USUAL_C_HEADERS = ["stdio.h", "stdlib.h", "string.h", "ctype.h"].flatMap((name) => ["-include", name]);

/** Whether the library has a name or a macro that gets in the program's way. @param {import("./diagnostics.js").Report} report */
const mayBeClash = ({ isError, text, notes }) =>
  isError &&
  notes.some(
    (note, at) =>
      note.file.startsWith("/usr/") && (CLASH.test(text) || (at === 0 && note.text.startsWith("expanded from"))),
  );

const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);

/**
 * Parsing the standard library takes most of the time, so every C++ program starts from this, whatever it includes.
 *
 * @param {RunTool} runTool
 */
export async function precompileHeader(runTool) {
  const flags = words("-emit-pch -fno-pch-timestamp -fpch-instantiate-templates -x c++-header");
  const header = "/usr/include/c++/v1/bits/precompiled.h";
  const { output, log } = await runTool(["clang", ...FLAGS.cpp, ...OPTIMISED.flags, ...flags, header], {});
  if (!output) throw new Error(log);
  return output;
}

/**
 * @param {Compiler} compiler @param {"c" | "cpp"} language @param {string} source
 * @param {string[]} flags besides the language's
 */
async function compileAndRepair({ runTool, header }, language, source, flags) {
  const name = `solution.${language}`;
  const command = ["clang", ...FLAGS[language], ...(header ? PRECOMPILED : []), ...flags, "-include", "names.h"];
  /** @type {import("./repairs.js").Draft} */
  let draft = { text: source, renamed: [] };
  for (let repairs = 0; ; repairs++) {
    const files = { [name]: encode(draft.text), "names.h": encode(renamingMacros(draft.renamed)) };
    const { output, log } = await runTool(
      [...command, "-emit-obj", name],
      header ? { ...files, "stdc++.pch": header } : files,
    );
    const errors = reportsIn(log).filter(({ isError }) => isError);
    const next = !output && repairs < MOST_REPAIRS && repaired(draft, errors);
    if (!next) return { output, log: log.replaceAll(RENAMED_SUFFIX, "") };
    draft = next;
  }
}

/** @param {Compiler} compiler @param {string} source @param {string[]} flags */
async function compileCpp(compiler, source, flags) {
  flags = [...flags, ...CHECKS_SWITCH];
  // With nothing to catch an exception, the code that cleans up after one is only slow to compile.
  if (!/\btry\b/.test(source)) flags = [...flags, "-fignore-exceptions"];
  const first = await compileAndRepair(compiler, "cpp", source, flags);
  if (first.output) return first;

  // These take seconds, as they parse the program's own headers, so a plain mistake does not wait for them.
  const clashes = reportsIn(first.log).some(mayBeClash);
  const standards = [
    ...(clashes && !WHOLE_LIBRARY.test(source) ? ["-std=gnu++20"] : []),
    ...(clashes || CHANGED_IN_20.test(source) ? ["-std=gnu++17"] : []),
  ];
  for (const standard of standards) {
    const other = await compileAndRepair({ runTool: compiler.runTool }, "cpp", source, [...flags, standard]);
    if (other.output) return other;
  }
  return first;
}

/** @param {Compiler} compiler @param {string} source @param {string[]} flags */
async function compileC({ runTool }, source, flags) {
  const first = await compileAndRepair({ runTool }, "c", source, flags);
  if (!first.output || !first.log.includes("call to undeclared function")) return first;
  const declared = await compileAndRepair({ runTool }, "c", source, [...flags, ...USUAL_C_HEADERS]);
  return { output: declared.output ?? first.output, log: first.log };
}

/**
 * @param {Compiler} compiler @param {"c" | "cpp"} language @param {string} source @param {Variant} [variant]
 * @returns {Promise<Compiled>}
 */
export async function compile(compiler, language, source, { flags, linkFlags } = OPTIMISED) {
  const { output, log } = await (language === "c" ? compileC : compileCpp)(compiler, source, flags);
  if (!output) return { failure: compileFailure(log, source), log, problems: problemsIn(log) };

  const command = ["wasm-ld", "solution.o", ...linkFlags, ...LINK_FLAGS[language]];
  const linked = await compiler.runTool(command, { "solution.o": output });
  if (!linked.output) return { failure: linkFailure(linked.log), log: linked.log, problems: [] };
  return { wasm: linked.output.slice(), log, problems: problemsIn(log) };
}

/**
 * Builds one of a package's own programs, which may have headers and more source files.
 *
 * @param {Compiler} compiler
 * @param {{ language: "c" | "cpp", main: string, sources: Record<string, string> }} program
 * @returns {Promise<Compiled>}
 */
export async function compileTool({ runTool, header }, { language, main, sources }) {
  /** @type {Record<string, Uint8Array>} */
  const files = Object.fromEntries(Object.entries(sources).map(([name, text]) => [name, encode(text)]));
  /** @type {Compiler} */
  const compiler = { header, runTool: (command, inputs) => runTool(command, { ...files, ...inputs }) };
  const others = Object.keys(sources).filter((name) => name !== main && /\.(c|cc|cpp|cxx|c\+\+|C)$/.test(name));
  for (const name of others) {
    const { output, log } = await (name.endsWith(".c") ? compileC : compileCpp)(
      compiler,
      sources[name],
      OPTIMISED.flags,
    );
    if (!output) return { log, problems: [] };
    files[`${name}.o`] = output;
  }
  const linkFlags = [...others.map((name) => `${name}.o`), ...OPTIMISED.linkFlags];
  return compile(compiler, language, sources[main], { flags: OPTIMISED.flags, linkFlags });
}
