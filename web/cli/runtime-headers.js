// Makes Emscripten's headers behave like those of GCC on 64-bit Linux, where contest programs can tell the difference.

import checks from "folder:../judge/support/checks";
import ownHeaders from "folder:../judge/support/include";
import { CHECKS_IN_HEADERS } from "../judge/sandboxed/checks/headers.js";

/** @typedef {{ file: string, find: string | RegExp, replace: string }} Patch as for String.replace */

/** libc++'s find() goes through bits a word at a time. */
const FIND_BITS = `
  size_t _Find_first() const { return _Find_next(-1); }
  size_t _Find_next(size_t __last) const {
    return __last + 1 >= _Size ? _Size
      : std::find(base::__make_iter(__last + 1), base::__make_iter(_Size), true) - base::__make_iter(0);
  }`;

/** @type {Patch[]} */
export const HEADER_PATCHES = [
  // int64_t is a `long`, so max(int64_t(1), 2LL) is an error and max(int64_t(1), 2L) is not.
  { file: "bits/alltypes.h", find: /_Int64( +u?_?int64_t;)/g, replace: "long$1" },
  { file: "inttypes.h", find: /(#define (?:PRI|SCN)\w+64) +__PRI64/g, replace: '$1 "l"' },
  // This is where `uint` and `ulong` come from.
  { file: "stdlib.h", find: "#include <alloca.h>", replace: "$&\n#include <sys/types.h>" },
  {
    file: "stdio.h",
    find: "int fputs_unlocked(const char *, FILE *);",
    replace: "$&\nstatic inline int fcloseall(void) { return fflush(0); }",
  },
  // Sorting does not need a const operator<, nor does unique() need a const operator==.
  {
    file: "c++/v1/__algorithm/comp.h",
    find: /operator\(\)\(const (\w+)& (\w+), const (\w+)& (\w+)\)/g,
    replace: "operator()($1&& $2, $3&& $4)",
  },
  { file: "c++/v1/__numeric/gcd_lcm.h", find: /\b__gcd\b/g, replace: "__unsigned_gcd" },
  { file: "c++/v1/algorithm", find: "#endif // _LIBCPP_ALGORITHM", replace: "#include <bits/gnu_helpers.h>\n$&" },
  { file: "c++/v1/istream", find: "#endif // _LIBCPP_ISTREAM", replace: "#include <bits/quick_streams.h>\n$&" },
  { file: "c++/v1/bitset", find: "size_t count() const _NOEXCEPT;", replace: `$&${FIND_BITS}` },
  // With larger blocks, many small queues would use eight times the memory.
  {
    file: "c++/v1/deque",
    find: "sizeof(_ValueType) < 256 ? 4096 / sizeof(_ValueType) : 16",
    replace: "sizeof(_ValueType) < 256 ? 512 / sizeof(_ValueType) : 2",
  },
  // Only C++23 needs these, and they are a third of all that there is to parse.
  { file: "c++/v1/ostream", find: /#include <(format|print)>/g, replace: "" },
  { file: "c++/v1/vector", find: /#include <__format\/formatter(_bool)?\.h>/g, replace: "" },
  ...CHECKS_IN_HEADERS,
];

/** @param {Record<string, Uint8Array>} files by their paths from the root */
export function adaptHeaders(files) {
  for (const { file, find, replace } of HEADER_PATCHES) {
    const path = `usr/include/${file}`;
    const before = new TextDecoder().decode(files[path]);
    const after = before.replace(find, replace);
    if (after === before) throw new Error(`${file} does not hold ${find}`);
    files[path] = Buffer.from(after);
  }
  for (const [name, text] of Object.entries(ownHeaders)) files[`usr/include/c++/v1/${name}`] = Buffer.from(text);
  for (const [name, text] of Object.entries(checks)) files[`usr/include/checks/${name}`] = Buffer.from(text);
}
