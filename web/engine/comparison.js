// The flags of the Kattis format's default validator. c/core/compare.h does the comparing.

/**
 * Throws a RangeError for an unknown flag or a bad tolerance. A tolerance that is not given is -1.
 * @param {string[]} flags Such as ["case_sensitive", "float_tolerance", "1e-6"].
 */
export function parseComparisonFlags(flags) {
  const comparison = { caseSensitive: false, spaceSensitive: false, absolute: -1, relative: -1 };
  for (let at = 0; at < flags.length; at++) {
    const flag = flags[at];
    if (flag === "case_sensitive") comparison.caseSensitive = true;
    else if (flag === "space_change_sensitive") comparison.spaceSensitive = true;
    else if (/^float_(absolute_|relative_)?tolerance$/.test(flag)) {
      const tolerance = Number(`${flags[++at]}` || Number.NaN);
      if (!Number.isFinite(tolerance) || tolerance < 0) throw new RangeError(`${flag} needs a number from 0 up.`);
      if (!flag.includes("relative")) comparison.absolute = tolerance;
      if (!flag.includes("absolute")) comparison.relative = tolerance;
    } else throw new RangeError(`The default validator has no flag "${flag}".`);
  }
  return comparison;
}
