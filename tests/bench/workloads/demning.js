const SIDE = 10_000;

/** A walled map with the dam at (1, 0) and the water at 9. Cells where `isWall` does not hold get mixed depths. */
function walled(isWall, { rows = SIDE, lineEnd = "\n" } = {}) {
  const width = SIDE + lineEnd.length;
  const map = Buffer.alloc(rows * width, "9".repeat(SIDE) + lineEnd);
  for (let r = 1; r < rows - 1; r++)
    for (let c = 1; c < SIDE - 1; c++) if (!isWall(r, c)) map[r * width + c] = 48 + ((r + 3 * c) % 9);
  map[width] = 48;
  return Buffer.concat([Buffer.from([`${rows} ${SIDE}`, "1 0", "9", ""].join(lineEnd)), map]);
}

/** Every second line is a wall, with its gap at one end and then at the other. */
const winding = (line, along) => line % 2 === 0 && along !== (line % 4 === 0 ? 1 : SIDE - 2);

/** A winding corridor that meets a baffle every 12 cells, so that it never runs straight for long. */
const slalom = (r, c) =>
  r % 3 === 0 ? c !== (r % 6 === 0 ? 1 : SIDE - 2) : c % 12 === 6 && r % 3 === (c % 24 === 6 ? 1 : 2);

/** A winding corridor of stairs. Each wall is open at one of its ends. */
function stairs(r, c) {
  const atEnd = (r + c) % 6 === 0 ? r < 3 || c > SIDE - 4 : c < 3 || r > SIDE - 4;
  return (r + c) % 3 === 0 && !atEnd;
}

/** A winding corridor that turns every two cells. */
function zigzag(r, c) {
  if (r % 4 === 0) return c !== (r % 8 === 0 ? 1 : SIDE - 3);
  return c % 2 === 0 && r % 4 !== (c % 4 === 0 ? 1 : 3);
}

const generated = (shape) => [shape, (engine) => engine.generate("demning", { shape, size: SIDE })];

export default [
  ...["valley", "lake", "marsh", "spiral", "maze", "comb", "chequers"].map(generated),
  ["horizontal comb", () => walled((r, c) => r % 2 === 0 && c > 1)],
  ["horizontal snake", () => walled(winding)],
  ["vertical snake", () => walled((r, c) => winding(c, r))],
  ["slalom", () => walled(slalom)],
  ["zigzag", () => walled(zigzag)],
  ["stairs", () => walled(stairs)],
  ["a ditch round a chequerboard", () => walled((r, c) => (r + c) % 2 === 1 && r > 1 && c > 1 && c < SIDE - 2)],
  ["pillars", () => walled((r, c) => r % 2 === 0 && c % 2 === 0)],
  ["lake, CRLF", () => walled(() => false, { lineEnd: "\r\n" })],
];

/** Ten times the contest's size is past the cap, so the larger map has twice the cells. */
export const scaled = (factor) => walled(() => false, { rows: Math.min(factor, 2) * SIDE });
