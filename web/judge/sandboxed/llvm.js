// Runs clang and wasm-ld from @yowasp/clang's one WASI program, in the browser and when the runtime is packed in Node.
import { PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { directoryOf, GrowingDirectory, GrowingFile } from "./files.js";

/** @param {Record<string, Uint8Array>} files "llvm.wasm", and the headers and libraries under "usr/" */
export async function loadLlvm(files) {
  const module = await WebAssembly.compile(/** @type {BufferSource} */ (files["llvm.wasm"]));
  const { contents } = directoryOf(files);
  contents.delete("llvm.wasm");

  /**
   * Runs one tool and gives the file that it made, or null if it failed, with what it printed.
   * @param {string[]} command
   * @param {Record<string, Uint8Array>} inputs
   */
  return async function runTool(command, inputs) {
    const root = new PreopenDirectory("/", new Map());
    root.dir = new GrowingDirectory([...contents, ...directoryOf(inputs).contents]);
    const log = new GrowingFile();
    const printer = log.open();
    const streams = [new GrowingFile().open(), printer, printer, root];
    const system = new WASI(["llvm", ...command, "-o", "output"], [], streams, { debug: false });
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system.wasiImport });
    const failed = system.start(/** @type {any} */ (instance)) !== 0;
    const output = failed ? null : /** @type {GrowingFile} */ (root.dir.contents.get("output")).data;
    return { output, log: new TextDecoder().decode(log.data) };
  };
}

/** @typedef {Awaited<ReturnType<typeof loadLlvm>>} RunTool */
