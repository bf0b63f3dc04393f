// The checks that go into libc++'s headers. support/checks/hooks.h defines them.

/** @typedef {{ file: string, find: RegExp, replace: string }} Patch */

/**
 * Puts a statement first in every definition of the functions whose name and parameters match.
 *
 * @param {string} file @param {string} signature a regular expression @param {string} statement @returns {Patch}
 */
const atStartOf = (file, signature, statement) => ({
  file,
  find: new RegExp(String.raw`(?<=[ :])${signature}(?: const)?(?: _NOEXCEPT| noexcept)? \{`, "g"),
  replace: `$& ${statement}`,
});

/** @param {string} file @param {string} container */
const indexed = (file, container) =>
  atStartOf(file, String.raw`operator\[\]\(size_t(?:ype)? (\w+)\)`, `__CHECK_INDEX("${container}", $1)`);

/** @param {string} container */
const indexedByAt = (container) =>
  atStartOf(container, String.raw`at\(size_type (\w+)\)`, `__CHECK_AT("${container}", $1)`);

/** @param {string} file @param {string} container @param {string} operations */
const notEmpty = (file, container, operations = "front|back|pop_front|pop_back") =>
  atStartOf(file, String.raw`(${operations})\(\)`, `__CHECK_NOT_EMPTY("${container}", "$1")`);

const CHECK_SORT = "__IF_CHECKED __check_sort(__first, __last, __comp);";

/** @type {Patch[]} by their paths among libc++'s headers */
const PATCHES = [
  { file: "__assert", find: /#include <__config>/, replace: "$&\n#include <checks/hooks.h>" },

  ...["vector", "deque", "array", "bitset"].map((container) => indexed(container, container)),
  ...["vector", "deque", "array"].map(indexedByAt),
  // s[s.size()] is the string's closing zero.
  atStartOf(
    "string",
    String.raw`operator\[\]\(size_type __pos\)`,
    '__CHECK(__pos <= size(), __checks_bad_index("string", __pos, size()))',
  ),

  ...["vector", "deque", "string", "list"].map((container) => notEmpty(container, container)),
  notEmpty("stack", "stack", "top|pop"),
  notEmpty("queue", "queue", "front|back|(?<!::)pop"),
  notEmpty("queue", "priority_queue", "top|(?<=::)pop"),

  atStartOf(
    "vector",
    String.raw`erase\(const_iterator __position\)(?= \{)`,
    "__CHECK(__position != cend(), __checks_end())",
  ),
  atStartOf("__tree", String.raw`erase\(const_iterator __p\)`, "__CHECK(__p.__ptr_ != __end_node(), __checks_end())"),
  atStartOf("__tree", String.raw`operator(?:\*|->)\(\)`, "__IF_CHECKED __checks_tree_value(__ptr_);"),
  atStartOf("__tree", String.raw`operator\+\+\(\)`, "__STOP_AT_END(__checks_after_last)"),
  atStartOf("__tree", String.raw`operator--\(\)`, "__STOP_AT_END(__checks_before_first)"),

  // A vector already tells AddressSanitizer where its elements end, but only where a macro asks for it.
  {
    file: "vector",
    find: /#ifndef _LIBCPP_HAS_NO_ASAN\n +const void\* __beg[^#]*#endif/,
    replace: "__IF_CHECKED __checks_resize(std::__to_address(__begin_), sizeof(_Tp), __old_mid, __new_mid);",
  },
  { file: "vector", find: /#ifndef _LIBCPP_HAS_NO_ASAN\n([^#]*)#endif/g, replace: "__IF_CHECKED {\n$1}" },

  // Sorting brings equal elements together, but a broken comparison may crash it first, so both sides are checked.
  {
    file: "__algorithm/sort.h",
    find: /std::__sort_dispatch<_AlgPolicy>\(std::__unwrap_iter\(__first\).*/,
    replace: `${CHECK_SORT} $& ${CHECK_SORT}`,
  },
  { file: "__algorithm/stable_sort.h", find: /difference_type __len = __last - __first;/, replace: `${CHECK_SORT} $&` },
];

export const CHECKS_IN_HEADERS = PATCHES.map((patch) => ({ ...patch, file: `c++/v1/${patch.file}` }));
