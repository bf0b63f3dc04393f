import { lines, seeded, text, times } from "../../support/engine.js";

const generated = (shape) => (engine) => engine.generate("fjellklatring", { shape, size: 500 });

function map(rows, heightAt, isSight) {
  const grid = (valueAt) => times(rows, (row) => times(500, (column) => Number(valueAt(row, column))));
  return lines([[rows, 500], ...grid(heightAt), ...grid(isSight)]);
}

const inCorners = (row, column) => row % 499 === 0 && column % 499 === 0;

export function scaled(factor) {
  const int = seeded(1);
  return map(
    500 * factor,
    () => int(0, 1e9),
    () => int(0, 9) === 0,
  );
}

/** Each sight has a level step beside it, so the sights give no lower bound to start from. */
function sightsInPairs() {
  const int = seeded(2);
  const inPair = (row, column) => row % 100 === 50 && column % 100 < 2;
  return map(500, (row, column) => (inPair(row, column) ? 5e8 : int(0, 1e9)), inPair);
}

export default [
  ...["peaks", "noise", "switchbacks", "cliffs", "plateau", "lonely"].map((shape) => [shape, generated(shape)]),
  ["noise, no bound", sightsInPairs],
  ["all equal", () => map(500, () => 7, inCorners)],
  ["sorted", () => map(500, (row, column) => 500 * row + column, inCorners)],
  ["steepening", () => map(500, (row, column) => (row + column) ** 2, inCorners)],
  [
    "upright comb",
    () =>
      map(
        500,
        (row, column) => (row > 0) * (column % 2) * 9,
        (row) => row === 499,
      ),
  ],
  ["peaks, CRLF", (engine) => text(generated("peaks")(engine)).replaceAll("\n", "\r\n")],
];
