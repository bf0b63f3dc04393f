// How clang and wasm-ld are called. The flags are for clang's front end, which saves starting its driver.
import { GLOBALS, MEMORY_BYTES, STACK_BYTES } from "./written-pages.js";

/**
 * One way to build a program. Its flags come after those of the language.
 *
 * @typedef {{ flags: string[], linkFlags: string[] }} Variant
 */

/** @param {string} text */
export const words = (text) => text.trim().split(/\s+/);

const COMMON = `-cc1 -triple wasm64-unknown-emscripten -disable-free -mrelocation-model static -mconstructor-aliases
  -fvisibility=hidden -fgnuc-version=4.2.1 -disable-llvm-verifier -ferror-limit 20
  -exception-model=wasm -target-feature +exception-handling -mllvm -wasm-enable-sjlj
  -DONLINE_JUDGE -DEVAL -Wno-unknown-pragmas -Wuninitialized`;
const C_HEADERS = "-internal-isystem /usr/include/clang -internal-isystem /usr/include";

/** They accept what GCC 12 does, where it only warns. */
export const FLAGS = {
  c: words(`${COMMON} ${C_HEADERS} -std=gnu17 -Wno-error=implicit-function-declaration -Wno-error=implicit-int
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types
    -Wno-error=return-mismatch`),
  cpp: words(`${COMMON} -internal-isystem /usr/include/c++/v1 ${C_HEADERS} -std=gnu++20 -D_GNU_SOURCE
    -fcxx-exceptions -fexceptions -mllvm -wasm-enable-eh -fno-sized-deallocation
    -Wno-c++11-narrowing -Wno-register -Wno-vla-cxx-extension -Wno-reserved-user-defined-literal
    -Wno-invalid-constexpr -Wno-invalid-specialization -Wno-missing-template-arg-list-after-template-kw
    -D_LIBCPP_ENABLE_CXX17_REMOVED_FEATURES -D_LIBCPP_ENABLE_CXX20_REMOVED_FEATURES
    -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS`),
};

/** It comes after the precompiled header, which both builds share, and turns the library's checks on or off. */
export const CHECKS_SWITCH = ["-include", "/usr/include/checks/switch.h"];

const LINK_C = `-mwasm64 -L/usr/lib /usr/lib/system.o /usr/lib/qsort.o --wrap=pthread_create --stack-first
  --max-memory=${MEMORY_BYTES} --export=__stack_pointer
  -lprintf_long_double -lstandalonewasm-memgrow -lstubs -lc -ldlmalloc -lcompiler_rt-wasm-sjlj`;

export const LINK_FLAGS = {
  c: words(LINK_C),
  cpp: words(`/usr/lib/start.o /usr/lib/streams.o --wrap=_ZNSt3__28ios_base15sync_with_stdioEb
    -lc++-except -lc++abi-except -lunwind-except ${LINK_C}`),
};

/**
 * The build that is timed and measured. Undefined behaviour is for the checked build to find, so here clang is kept
 * from making more of it than GCC does. Blocks are copied and filled by memory.c, which marks their pages.
 *
 * @type {Variant}
 */
export const OPTIMISED = {
  flags: words(`-O2 -target-feature +simd128 -vectorize-loops -discard-value-names
    -target-feature -bulk-memory -target-feature -bulk-memory-opt
    -fwrapv -relaxed-aliasing -fno-finite-loops -fno-delete-null-pointer-checks
    -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=16`),
  linkFlags: words(`/usr/lib/memory.o --wrap=free --wrap=realloc --wrap=calloc
    -z stack-size=${STACK_BYTES} --global-base=${GLOBALS} --strip-all`),
};
