// How the checked build is compiled and linked. clang's sanitizers add the checks, and support/checks answers them.
import { words } from "../flags.js";

/** support/checks/runtime.h has the same layout: the shadow takes the lower half of the stack's space. */
const STACK_TOP = 512 << 20;

// The run-time is told of every access and every change to the shadow, which also makes the code short.
const ADDRESSES = `-fsanitize=address -fsanitize-address-use-after-scope -fsanitize-address-use-after-return=never
  -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-max-inline-poisoning-size=0
  -mllvm -asan-mapping-offset=0 -mllvm -asan-use-stack-safety=0 -mllvm -asan-opt-same-temp=0
  -mllvm -asan-initialization-order=0 -mllvm -asan-guard-against-version-mismatch=0`;
const CHECKED_OPERATIONS = `array-bounds,vla-bound,return,integer-divide-by-zero,signed-integer-overflow,\
shift-exponent,implicit-signed-integer-truncation`;
const OPERATIONS = `-fsanitize=${CHECKED_OPERATIONS} -fsanitize-recover=${CHECKED_OPERATIONS.replace("return,", "")}`;

/** support/checks/library.c and exceptions.c stand in front of these. */
const WRAPPED = [
  ...words("scanf fscanf fgets strcpy strcat qsort __assert_fail __cxa_throw"),
  ...Array.from("bsijlmxyfd", (type) => `_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${type}`),
  "_ZStrsRNSt3__213basic_istreamIcNS_11char_traitsIcEEEERNS_12basic_stringIcS2_NS_9allocatorIcEEEE",
];

/**
 * The sanitizer skips a variable whose address is never taken, so nobody would see it being read before it is set. C
 * turns that off. In C++ it would slow down the whole library, so only the student's own variables are marked as used.
 */
const EVERY_VARIABLE = {
  c: { flags: "-mllvm -asan-skip-promotable-allocas=0", ending: "" },
  cpp: {
    flags: "-include /usr/include/checks/own_variables.h",
    ending: "\n\n#undef pop\n#pragma clang attribute pop\n",
  },
};

/** @param {"c" | "cpp"} language @returns {import("../flags.js").Variant} */
export const checkedVariant = (language) => ({
  flags: words(`-O0 -debug-info-kind=line-tables-only -dwarf-version=4 -fstrict-flex-arrays=1 ${ADDRESSES} ${OPERATIONS}
    ${EVERY_VARIABLE[language].flags}`),
  linkFlags: ["/usr/lib/checks.o", "-z", `stack-size=${STACK_TOP}`, ...WRAPPED.map((name) => `--wrap=${name}`)],
});

/** @param {"c" | "cpp"} language @param {string} source */
export const checkedSource = (language, source) => source + EVERY_VARIABLE[language].ending;
