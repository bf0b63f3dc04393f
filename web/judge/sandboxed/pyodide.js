// Starts Pyodide in the sandbox, and puts its memory and files back as they were between runs.

const REGULAR_FILE = 0o100666;

/** @param {Record<string, Uint8Array>} files @returns {Promise<any>} */
export async function startPyodide(files) {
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
export function snapshot(module) {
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
 *
 * @param {any} FS Emscripten's file system
 */
export function connectFiles(FS) {
  /** @type {Record<string, (bytes: Uint8Array) => void>} */
  let sinks = {};
  for (const [minor, name] of ["stdout", "stderr", "ending", "trace"].entries()) {
    /** @type {(stream: unknown, heap: Int8Array, start: number, length: number) => number} */
    const write = (_, heap, start, length) => {
      sinks[name](new Uint8Array(heap.buffer, start, length));
      return length;
    };
    FS.registerDevice(FS.makedev(100, minor), { write });
    if (FS.analyzePath(`/dev/${name}`).exists) FS.unlink(`/dev/${name}`);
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
    FS.open("/dev/stdout", "w");
    FS.open("/dev/stderr", "w");
  };
}
