import { lines, times } from "../../support/engine.js";

/** Nobody wins, as every square from 94 to 99 leads back down. */
export function scaled(factor) {
  const throws = times(factor * 1999, (i) => 1 + ((i * i + (i >> 3)) % 6));
  return lines([[6, throws.length], ...times(6, (i) => [94 + i, 2 + i]), ...throws]);
}

export default [
  ["1,999 throws", () => scaled(1)],
  ["a million throws", () => scaled(500)],
];
