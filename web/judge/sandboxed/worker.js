// The worker inside the sandbox. It answers one request at a time, on the port that the page sends it.
import { unpack, unpackClang } from "./archives.js";
import { compileChecked } from "./checks/compile.js";
import { checkedRunner } from "./checks/runner.js";
import { compile, compileTool, precompileHeader } from "./compile.js";
import { javascriptRunner } from "./javascript-runner.js";
import { loadLlvm } from "./llvm.js";
import { Recording } from "./outcome.js";
import { loadPython } from "./python-runner.js";
import { wasmRunner } from "./wasm-runner.js";
import { runWasmTool } from "./wasm-tool.js";

/** @type {import("./compile.js").Compiler} */
let compiler;
/** @type {Awaited<ReturnType<typeof loadPython>>} */
let python;
/** @type {import("./outcome.js").Runner} */
let runner;
/** @type {(progress: unknown) => void} */
let report;

/** @param {import("./outcome.js").Diagnosis & { run?: import("./outcome.js").Runner }} loaded */
function adopt({ run, ...diagnosis }) {
  if (run) runner = run;
  return diagnosis;
}

export const methods = {
  /** @param {Blob} archive */
  async startClang(archive) {
    compiler = { runTool: await loadLlvm(await unpackClang(archive)) };
  },
  precompileHeader: async () => new Blob([/** @type {BlobPart} */ (await precompileHeader(compiler.runTool))]),
  /** @param {Blob} header */
  async useHeader(header) {
    compiler.header = new Uint8Array(await header.arrayBuffer());
  },
  /** @param {Blob} archive */
  async startPython(archive) {
    python = await loadPython(await unpack(archive));
  },
  /** @param {"c" | "cpp"} language @param {string} source */
  compile: (language, source) => compile(compiler, language, source),
  /** @param {"c" | "cpp"} language @param {string} source */
  compileChecked: (language, source) => compileChecked(compiler, language, source),
  /** @param {Uint8Array} wasm @param {string} source @param {import("./outcome.js").Problem[]} warnings */
  loadChecked: async (wasm, source, warnings) =>
    adopt({ run: await checkedRunner(wasm, source, warnings), log: "", problems: [] }),
  /** @param {Parameters<typeof compileTool>[1]} program */
  compileTool: (program) => compileTool(compiler, program),
  runWasmTool,
  /** @param {Uint8Array} wasm @param {number} limit in bytes */
  loadWasm: async (wasm, limit) => adopt({ run: await wasmRunner(wasm, limit), log: "", problems: [] }),
  /** @param {string} source @param {number} limit in bytes @param {boolean} traced */
  loadPython: async (source, limit, traced) => adopt(python.load(source, limit, traced)),
  /** @type {typeof python.runTool} */
  runPythonTool: (program, job) => python.runTool(program, job),
  /** @param {string} source */
  loadJavaScript: async (source) => adopt(await javascriptRunner(source)),
  /** Reports that it starts, then each outcome, and stops after the first bad one. @param {import("../core/types.js").Input[]} inputs @param {number} limitMs */
  async run(inputs, limitMs) {
    const read = inputs.map(async (input) =>
      input instanceof Blob ? new Uint8Array(await input.arrayBuffer()) : input,
    );
    const ready = await Promise.all(read); // before the page starts its clock
    report({});
    for (const input of ready) {
      const outcome = await runner(input, limitMs);
      if (outcome.ms > limitMs && outcome.status === "finished") outcome.status = "time-limit";
      report({ outcome });
      if (outcome.status !== "finished" || outcome.spent) break;
    }
  },
};

self.onmessage = ({ ports: [port] }) => {
  report = (progress) => port.postMessage({ progress });
  Recording.onGlimpse = (glimpse) => report({ glimpse });
  port.onmessage = async ({ data: { method, values } }) => {
    try {
      port.postMessage({ result: await Reflect.get(methods, method)(...values) });
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
  };
  port.postMessage({ result: "ready" });
};
