// Runs Python in Pyodide. Starting it takes seconds, so each run begins from a copy of the interpreter's memory instead:
// that undoes whatever the last run did, a crash included.
import deepRecursion from "text:../support/deep_recursion.py";
import harness from "text:../support/harness.py";
import { isStackOverflow, Recording } from "./outcome.js";

/** @typedef {import("./outcome.js").Ending} Ending */

const REGULAR_FILE = 0o100666;
// Native Python gives freed memory back and grows large lists in place. This heap can do neither, so it gets more.
const MEMORY_ALLOWANCE = 1.5;

/** @param {Record<string, Uint8Array>} files @returns {Promise<any>} */
async function startPyodide(files) {
  const text = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
  const headers = { "content-type": "application/wasm" };
  Object.assign(globalThis, {
    importScripts: undefined, // Pyodide refuses to start in a classic worker, although it works in one
    fetch: async (/** @type {URL} */ url) =>
      new Response(/** @type {BodyInit} */ (files[url.pathname.slice(1)]), { headers }),
  });
  const load = new Function(`${text("pyodide.js")}\nreturn globalThis.loadPyodide`)();
  return load({
    indexURL: "memory://files/",
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule: new Function(`${text("pyodide.asm.js")}\nreturn _createPyodideModule`)(),
    jsglobals: Object.create(null),
  });
}

/** Gives a function that puts the interpreter back as it is now. @param {any} module Emscripten's */
function snapshot(module) {
  const [stackLow, stackHigh] = [module._emscripten_stack_get_end(), module._emscripten_stack_get_base()];
  const stackPointer = module.stackSave();
  const globals = module.HEAPU8.slice(0, stackLow);
  const heap = module.HEAPU8.slice(stackHigh, module._sbrk(0));
  return () => {
    module.HEAPU8.set(globals);
    module.HEAPU8.set(heap, stackHigh);
    module.stackRestore(stackPointer);
  };
}

/** Makes growing past a size fail, which Python reports as MemoryError. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  const cap = { bytes: Infinity, refused: false };
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    cap.refused = this.buffer.byteLength + pages * 65536 > cap.bytes;
    if (cap.refused) throw new RangeError("memory limit");
    return grow.call(this, pages);
  };
  return cap;
}

/** Gives a function that removes every file made since. @param {any} FS @param {any} folder @returns {() => void} */
function snapshotFolder(FS, folder) {
  const contents = { ...folder.contents };
  const subfolders = Object.values(contents).filter((node) => FS.isDir(node.mode));
  const restoreBelow = subfolders.map((node) => snapshotFolder(FS, node));
  return () => {
    for (const node of Object.values(folder.contents)) if (contents[node.name] !== node) FS.destroyNode(node);
    folder.contents = { ...contents };
    for (const restore of restoreBelow) restore();
  };
}

/**
 * Gives a run an empty working folder, its input as a file that fstat can size, and devices for what it prints.
 * @param {any} FS Emscripten's file system
 */
function connectFiles(FS) {
  /** @type {Record<string, (bytes: Uint8Array) => void>} */
  let sinks = {};
  for (const [minor, name] of ["output", "errors", "ending"].entries()) {
    /** @type {(stream: unknown, heap: Int8Array, start: number, length: number) => number} */
    const write = (_, heap, start, length) => {
      sinks[name](new Uint8Array(heap.buffer, start, length));
      return length;
    };
    FS.registerDevice(FS.makedev(100, minor), { write });
    FS.mkdev(`/dev/${name}`, FS.makedev(100, minor));
  }
  FS.unlink("/dev/stdin");
  const stdin = FS.create("/dev/stdin", REGULAR_FILE);
  const restoreFolders = snapshotFolder(FS, FS.root);

  /** @param {Uint8Array} input @param {typeof sinks} newSinks */
  return (input, newSinks) => {
    sinks = newSinks;
    for (const stream of FS.streams) if (stream) FS.closeStream(stream.fd);
    restoreFolders();
    FS.chdir("/tmp");
    Object.assign(stdin, { contents: input, usedBytes: input.length });
    FS.open("/dev/stdin", "r");
    FS.open("/dev/output", "w");
    FS.open("/dev/errors", "w");
  };
}

/** @param {Record<string, Uint8Array>} files */
export async function loadPython(files) {
  const cap = capMemory();
  const pyodide = await startPyodide(files);
  const module = pyodide._module;
  pyodide.FS.writeFile(`${module.API.sitePackages}/harness.py`, harness);
  pyodide.FS.writeFile(`${module.API.sitePackages}/deep_recursion.py`, deepRecursion);
  /** The C API leaves nothing on the JavaScript side that a snapshot could miss. @param {string} code */
  function evaluate(code) {
    const text = module.stringToNewUTF8(code);
    module._PyRun_SimpleString(text);
    module._free(text);
  }
  evaluate("import harness");
  const connect = connectFiles(pyodide.FS);
  const restoreStart = snapshot(module);

  /** @param {string} code @param {Uint8Array} input @returns {import("./outcome.js").Outcome} */
  function call(code, input) {
    const recording = new Recording();
    cap.refused = false;
    /** @type {Ending} */
    let ending = { status: "run-time-error", cause: "abort" };
    connect(input, {
      output: (bytes) => recording.print(bytes),
      errors: (bytes) => recording.printError(bytes),
      ending: (bytes) => {
        ending = JSON.parse(new TextDecoder().decode(bytes));
      },
    });
    try {
      evaluate(code);
    } catch (error) {
      if (isStackOverflow(error)) ending = { status: "unsupported", cause: "python-stack" };
    }
    // Out of memory, the harness may fail to say so. A request too large to try leaves only its MemoryError.
    const outcome = recording.finish(ending);
    const exhausted = outcome.status !== "finished" && (cap.refused || /MemoryError\s*$/.test(outcome.errors));
    // Memory that an earlier program made room for is taken without growing.
    if (!exhausted && module._sbrk(0) <= cap.bytes) return outcome;
    return { status: "memory-limit", output: outcome.output, errors: "", ms: outcome.ms };
  }

  /** @param {string} source @param {number} limit in bytes */
  return function pythonRunner(source, limit) {
    restoreStart();
    cap.bytes = Infinity;
    const { status, line = 1, errors } = call("harness.prepare()", new TextEncoder().encode(source));
    const restoreProgram = snapshot(module);
    cap.bytes = module._sbrk(0) + MEMORY_ALLOWANCE * limit;
    const failed = status !== "finished";
    return {
      failure: failed ? /** @type {Ending} */ ({ status: "compile-error" }) : undefined,
      log: errors,
      problems: failed ? [{ line, message: errors.trim().split("\n").at(-1) ?? "" }] : [],
      /** @param {Uint8Array} input */
      async run(input) {
        restoreProgram();
        return call("import harness; harness.run()", input);
      },
    };
  };
}
