import { lines, text, times } from "../../support/engine.js";

const generated = (shape) => (engine) => engine.generate("kvadrater", { shape, size: 1000 });

/** Equal squares down the diagonal from the top right corner, each with a row and a column of its own. */
function staircase(side, moves) {
  const stride = Math.floor(side / moves);
  return lines([[side, side, moves], ...times(moves, (i) => times(2, () => side + 1 - stride * (i + 1)))]);
}

/** The factor is in cells, so the side and the moves grow by its square root. */
export const scaled = (factor) => staircase(...[1000, 100].map((size) => Math.round(size * Math.sqrt(factor))));

export default [
  ["staircase", () => staircase(1000, 100)],
  ["crowded", generated("crowded")],
  ["ties", generated("ties")],
  ["full", generated("full")],
  ["empty", generated("empty")],
  ["CRLF", (engine) => text(generated("crowded")(engine)).replaceAll("\n", "\r\n")],
];
