// Starts Pyodide in the sandbox, and puts its memory and files back as they were between runs.

const REGULAR_FILE = 0o100666;
const NARROW_STACK_BYTES = 32 << 10;
const ASKS_FOR_SIGNAL = "function _Py_CheckEmscriptenSignals_Helper(){";
/** CPython counts down from the first of these to its next check, and we let that grow to the second. */
const COUNTDOWN = { usual: 50, longest: 100 };
/** Reading the time costs as much as a `str(n)`, so it is skipped for most checks that are not by the countdown. */
const CHECKS_SKIPPED = 63;
const SLOW_CHECK_MS = 2;

/**
 * CPython asks JavaScript for a pending signal after a countdown of calls and rounds of loops, and also in each `str`
 * and inside long arithmetic. That is the only way to run our code while the program runs, as there is no second thread.
 */
export class SignalCheck {
  /**
   * Gives the signal to raise, or 0. It is called about once a millisecond.
   *
   * @type {(now: number) => number}
   */
  signalAt = () => 0;
  /** @type {any} */
  #module;
  #countdown = new Int32Array();
  #length = 0;
  #toSkip = 0;
  #last = 0;

  /** @param {any} pyodide */
  attach(pyodide) {
    this.#module = pyodide._module;
    pyodide.setInterruptBuffer([]); // This turns the checks on.
  }

  pending = () => {
    const countdown = this.#countdownView();
    if (countdown[0] === COUNTDOWN.usual) {
      this.#length = Math.min(2 * this.#length + 1, COUNTDOWN.longest);
      countdown[0] = this.#length;
    } else if (this.#toSkip-- > 0) return 0;
    this.#toSkip = CHECKS_SKIPPED;
    const waited = Date.now() - this.#last;
    if (waited === 0) return 0;
    this.#last += waited;
    // With slow rounds, a hundred more of them could take the program far past its limit.
    if (waited > SLOW_CHECK_MS) [countdown[0], this.#length] = [0, 0];
    return this.signalAt(performance.now());
  };

  /** Has `signalAt` called at the first chance. */
  hurry() {
    this.#last = Date.now() - 1;
    [this.#countdownView()[0], this.#length] = [0, 0];
  }

  /** A view becomes empty when the memory grows. */
  #countdownView() {
    if (this.#countdown.length === 0)
      this.#countdown = new Int32Array(this.#module.HEAP32.buffer, this.#module.__Py_emscripten_signal_clock, 1);
    return this.#countdown;
  }
}

/** @param {Record<string, Uint8Array>} files @param {SignalCheck} check @returns {Promise<any>} */
export async function startPyodide(files, check) {
  const text = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
  const headers = { "content-type": "application/wasm" };
  Object.assign(globalThis, {
    importScripts: undefined, // Pyodide refuses to start in a classic worker, although it works in one
    fetch: async (/** @type {URL} */ url) =>
      new Response(/** @type {BodyInit} */ (files[url.pathname.slice(1)]), { headers }),
  });
  const load = new Function(`${text("pyodide.js")}\nreturn globalThis.loadPyodide`)();
  const script = text("pyodide.asm.js").replace(ASKS_FOR_SIGNAL, "$&return pendingSignal();");
  const pyodide = await load({
    indexURL: "memory://files/",
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule: new Function("pendingSignal", `${script}\nreturn _createPyodideModule`)(check.pending),
    jsglobals: Object.create(null),
  });
  check.attach(pyodide);
  return pyodide;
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

/**
 * CPython frees a long chain of objects by recursion, which overflows the browser's stack. Near the end of its own
 * stack it puts them in a list instead, so this moves that end close. It also turns deep recursion through C into an
 * exception, which has a line.
 *
 * @param {any} module Emscripten's
 * @returns {() => void} frees what is in the list
 */
export function putOffFreeing(module) {
  const thread = module._PyThreadState_Get();
  module._PyUnstable_ThreadState_SetStackProtection(
    thread,
    module.stackSave() - NARROW_STACK_BYTES,
    NARROW_STACK_BYTES,
  );
  return () => module.__PyTrash_thread_destroy_chain(thread);
}

/** @param {any} FS Emscripten's file system @param {string} folder @param {Record<string, Uint8Array | string>} files */
export function writeFiles(FS, folder, files) {
  FS.mkdirTree(folder);
  for (const [name, content] of Object.entries(files)) {
    FS.mkdirTree(`${folder}/${name}`.replace(/[^/]*$/, ""));
    FS.writeFile(`${folder}/${name}`, content);
  }
}

/** The files in a folder, as text. @param {any} FS @param {string} folder @returns {Record<string, string>} */
export function readFiles(FS, folder) {
  const nodes = Object.values(FS.analyzePath(folder).object?.contents ?? {}).filter(({ mode }) => FS.isFile(mode));
  return Object.fromEntries(nodes.map(({ name }) => [name, FS.readFile(`${folder}/${name}`, { encoding: "utf8" })]));
}
