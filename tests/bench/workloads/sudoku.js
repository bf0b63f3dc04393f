import { engine as generator, seeded, text, times } from "../../support/engine.js";
import { cellsOf, disguised, listText } from "../../support/sudoku.js";

/** Twenty generated puzzles, each in many disguises. */
function list(engine, shape, count, size = 64) {
  const int = seeded(1);
  const puzzles = times(20, (seed) => cellsOf(text(engine.generate("sudoku", { shape, size, seed }))));
  return listText(times(count, (index) => disguised(int, puzzles[index % puzzles.length])));
}

export const scaled = (factor) => list(generator, "hard", 10000 * factor);

export default [
  ["nearly full list", (engine) => list(engine, "easy", 2000, 5)],
  ["easy list", (engine) => list(engine, "easy", 2000, 45)],
  ["hard list", (engine) => list(engine, "hard", 2000)],
  ["expert list", (engine) => list(engine, "expert", 2000)],
  ["bare list", (engine) => list(engine, "bare", 2000)],
  ["empty grids", () => listText(times(2000, () => Array(81).fill(0)))],
];
