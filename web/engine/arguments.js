// Says what is wrong with an argument. These are the caller's mistakes, unlike an InputError.

/** Shows the type too, as "5" would otherwise look like a fine number. @param {unknown} value */
export function described(value) {
  if (typeof value === "string") return `the string ${JSON.stringify(value)}`;
  if (typeof value === "bigint") return `the BigInt ${value}n`;
  if (value === Object(value)) return `a value of type ${Object(value).constructor?.name ?? "Object"}`;
  return String(value);
}

/** @param {string} name @param {number} value @param {number} min @param {number} max */
export function wholeNumber(name, value, min, max) {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`The ${name} must be a whole number from ${min} to ${max}, not ${described(value)}.`);
}

/** @template T @param {string} name @param {T} value @param {string} form */
export function objectOf(name, value, form) {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new TypeError(`The ${name} must be an object ${form}, not ${described(value)}.`);
}

/** @param {string} kind @param {string} name @param {string[]} names */
export function indexAmong(kind, name, names) {
  if (names.includes(name)) return names.indexOf(name);
  const fault =
    typeof name === "string" ? `There is no ${kind} "${name}".` : `The ${kind} must be a name, not ${described(name)}.`;
  throw new RangeError(`${fault} Choose from: ${names.join(", ")}.`);
}
