// Runs clang and wasm-ld from @yowasp/clang's one WASI program, in the browser and when the runtime is packed in Node.
import { PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { directoryOf, GrowingDirectory, GrowingFile } from "./files.js";

export const STACK_BYTES = 256 << 20;
const MEMORY_BYTES = 2 ** 31 - 65536;

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/);

// These are the flags for clang's front end, which saves starting its driver as a second process. Where the standards
// leave room, they make clang as forgiving as GCC 12.
const COMMON_FLAGS = `-cc1 -triple wasm32-unknown-wasip1 -O2 -disable-free -mrelocation-model static
  -mconstructor-aliases -fvisibility=hidden -fgnuc-version=4.2.1 -target-feature +simd128 -vectorize-loops
  -disable-llvm-verifier -discard-value-names -fwrapv -relaxed-aliasing -fno-finite-loops -ferror-limit 10
  -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=16
  -DONLINE_JUDGE -DEVAL -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN
  -Wno-unknown-pragmas -Wuninitialized`;
const C_HEADERS = "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1";

export const FLAGS = {
  c: words(`${COMMON_FLAGS} ${C_HEADERS} -std=gnu17 -Wno-error=implicit-function-declaration -Wno-error=implicit-int
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-mismatch`),
  cpp: words(`${COMMON_FLAGS} -internal-isystem /usr/include/c++/v1 ${C_HEADERS} -std=gnu++17 -fno-strict-return
    -fcxx-exceptions -fexceptions -exception-model=wasm -target-feature +exception-handling -mllvm -wasm-enable-eh
    -Wno-c++11-narrowing -Wno-register -Wno-vla-cxx-extension -Wno-reserved-user-defined-literal
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
    -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS`),
};

// With the stack first, running out of it traps instead of overwriting the globals.
const LINK_C = `-L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o /usr/lib/system.o --wrap=sbrk --wrap=free
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MEMORY_BYTES} --strip-all
  -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`;

export const LINK_FLAGS = {
  c: words(LINK_C),
  cpp: words(`/usr/lib/streams.o /usr/lib/exceptions.o --wrap=_ZNSt3__28ios_base15sync_with_stdioEb -lc++ -lc++abi
    ${LINK_C}`),
};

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
