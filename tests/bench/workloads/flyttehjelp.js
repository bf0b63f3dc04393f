import { lines, text, times } from "../../support/engine.js";

const generated = (shape) => (engine) => engine.generate("flyttehjelp", { shape, size: 100000 });

/** Corners in rising order, each joined to `parentOf(corner)`. */
const inOrder = (count, parentOf) => lines([count, ...times(count - 1, (road) => [parentOf(road + 1), road + 1])]);

/** Each corner hangs from an earlier one, scattered by a large prime. */
export const scaled = (factor) => inOrder(100000 * factor, (corner) => ((corner * 2654435761) % 2 ** 32) % corner);

export default [
  ...["town", "bushy", "path", "star", "broom", "caterpillar"].map((shape) => [shape, generated(shape)]),
  ["sorted path", () => inOrder(99999, (corner) => corner - 1)],
  ["sorted star", () => inOrder(100000, () => 0)],
  ["binary tree", () => inOrder(65535, (corner) => (corner - 1) >> 1)],
  ["town, CRLF", (engine) => text(generated("town")(engine)).replaceAll("\n", "\r\n")],
];
