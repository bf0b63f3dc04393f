// Says why a C++ exception was thrown, where its type and text tell.

/** @import { Finding, Params } from "../outcome.js" */

/**
 * Each cause, with what its exception's type and text look like in libc++.
 *
 * @type {[string, RegExp][]}
 */
const CAUSES = [
  ["not-a-number", /^std::invalid_argument sto\w+:/],
  ["number-too-large", /^std::out_of_range sto\w+:/],
  ["missing-key", /^std::out_of_range (unordered_)?map::at/],
  ["string-position", /^std::out_of_range basic_string/],
  ["impossible-size", /^std::(length_error|bad_alloc|bad_array_new_length) /],
];

/**
 * @param {string} name of the exception's type
 * @param {Params} params its `text`, and the values of a failed at()
 * @returns {Finding}
 */
export function explainException(name, params) {
  const text = String(params.text);
  const [known] = CAUSES.find(([, pattern]) => pattern.test(`${name} ${text}`)) ?? [];
  const cause = params.container ? "thrown-by-at" : (known ?? (text ? "thrown-with-text" : "thrown"));
  return { cause, params: { ...params, name, converter: text.split(":")[0] } };
}
