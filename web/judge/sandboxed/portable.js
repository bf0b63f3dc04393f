// Rewrites C and C++ so that it means in 32-bit WebAssembly what it means to GCC on a 64-bit judge: `long`, `size_t`
// and a container's size() become 64 bits wide. Every token stays on its line, so messages still point at the source.

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|#\s*include.*|R"([^(\s]*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\.?\d(?:[\w.]|'\w)*|\w+|->|::|\S/g;
const SPECIFIERS = new Set(["long", "int", "signed", "unsigned", "double", "const", "volatile"]);
const BEFORE_A_VALUE = new Set(["return", "else", "do", "case", "sizeof", "if", "while", "for", "switch", "throw"]);

/** @type {Map<string, string>} */
const WIDER_NAMES = new Map([
  ["size_t", "uint64_t"],
  ["ssize_t", "int64_t"],
  ["SIZE_MAX", "UINT64_MAX"],
  ["LONG_MAX", "LLONG_MAX"],
  ["LONG_MIN", "LLONG_MIN"],
  ["ULONG_MAX", "ULLONG_MAX"],
  ["labs", "llabs"],
  ["lround", "llround"],
  ["lrint", "llrint"],
]);
for (const name of ["atol", "strtol", "strtoul", "stol", "stoul"]) WIDER_NAMES.set(name, `${name}l`);
for (const name of ["popcount", "clz", "ctz", "ffs", "parity"])
  WIDER_NAMES.set(`__builtin_${name}l`, `__builtin_${name}ll`);

/** @param {string | undefined} word */
const isName = (word = "") => /^[A-Za-z_]/.test(word) && !BEFORE_A_VALUE.has(word);

/** Whether words[at] is the one `long` of its type. @param {string[]} words @param {number} at */
function isLoneLong(words, at) {
  if (words[at] !== "long") return false;
  for (const step of [-1, 1]) {
    for (let other = at + step; SPECIFIERS.has(words[other]); other += step) {
      // In `#define int long` and `#define double long double`, the macro's name is no part of the type.
      if (words[other - 1] !== "define" && (words[other] === "long" || words[other] === "double")) return false;
    }
  }
  return words[at - 1] !== "define";
}

/** The place of the bracket that words[at] closes. @param {string[]} words @param {number} at */
function opening(words, at) {
  for (let depth = 0; at > 0; at--) {
    depth += Number(")]".includes(words[at])) - Number("([".includes(words[at]));
    if (depth === 0) break;
  }
  return at;
}

/**
 * Where an expression such as `graph.next[u]` starts, given its last word.
 * @param {string[]} words @param {number} at @returns {number}
 */
function startOfValue(words, at) {
  if (words[at] === "]") return startOfValue(words, opening(words, at) - 1);
  if (words[at] === ")") {
    const start = opening(words, at);
    return isName(words[start - 1]) ? startOfValue(words, start - 1) : start;
  }
  return [".", "->", "::"].includes(words[at - 1]) ? startOfValue(words, at - 2) : at;
}

/** @param {string[]} words @param {number} at */
function widen(words, at) {
  const word = words[at];
  if (isLoneLong(words, at)) return "long long";
  if (word[0] === '"') return word.replace(/%%|(%[-+ #*\d.]*)[lz]([diuxX])/g, (all, a, b) => (a ? `${a}ll${b}` : all));
  if (/^(0x[\da-f']+|0b[01']+|[\d']+)(u?l|lu)$/i.test(word)) return word.replace(/l/i, "LL");
  return WIDER_NAMES.get(word) ?? typed(words, at);
}

/** GCC lets `main()` go without a type. @param {string[]} words @param {number} at */
function typed(words, at) {
  const untyped = words[at] === "main" && !/^(int|signed|int32_t|void|auto)$/.test(words[at - 1]);
  return untyped && words.indexOf("main") === at ? "signed main" : words[at];
}

/**
 * GCC also takes `int a[n] = {0}` with a variable n. Only the compiler can tell that n is one, so it names the lines.
 * @param {string} source @param {number[]} lines
 */
export function withZeroedArrays(source, lines) {
  const zeroed = /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s}]*\}/g;
  const byHand = "$1$2, __zeroed_$1 = (__builtin_memset($1, 0, sizeof $1), 0)";
  const rewritten = source
    .split("\n")
    .map((text, at) => (lines.includes(at + 1) ? text.replace(zeroed, byHand) : text));
  return rewritten.join("\n");
}

/** @param {string[]} words @param {string[]} edited @param {number} at */
function widenSizeCall(words, edited, at) {
  if (!/^(\.|->)(size|length)\(\)$/.test(words.slice(at, at + 4).join(""))) return;
  const start = Math.max(0, startOfValue(words, at - 1));
  edited[start] = ` __widened(${edited[start]}`; // see support/widths.h
  edited[at + 3] += ")";
}

/**
 * @param {string} source
 * @returns {{ wide: string, narrow: string, needsWidth: boolean }} the text with and without wider types, and whether
 *   the source names a type that needs them
 */
export function portable(source) {
  const isComment = (/** @type {string} */ word) => /^\/[/*]/.test(word);
  const words = source.match(TOKEN)?.filter((word) => !isComment(word)) ?? [];
  const [wide, narrow] = [widen, typed].map((edit) => words.map((_, at) => edit(words, at)));
  for (const at of words.keys()) widenSizeCall(words, wide, at);
  /** @param {string[]} edited */
  const text = (edited, next = 0) => source.replace(TOKEN, (word) => (isComment(word) ? word : edited[next++]));
  const needsWidth = words.some((word, at) => word === "size_t" || isLoneLong(words, at));
  return { wide: text(wide), narrow: text(narrow), needsWidth };
}
