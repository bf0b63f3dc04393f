// Sudokus as arrays of 81 digits, with 0 for an empty cell.
import { lines, shuffled, times } from "./engine.js";

export const cellsOf = (text) => text.match(/[\d.]/g).map((character) => Number(character) || 0);
export const gridText = (cells) => lines(times(9, (row) => cells.slice(9 * row, 9 * row + 9)));
export const listText = (puzzles) => lines(puzzles.map((cells) => cells.join("").replaceAll("0", ".")));

export const FULL = times(81, (cell) => ((cell + Math.floor(cell / 9) * 3 + Math.floor(cell / 27)) % 9) + 1);
export const PUZZLE = FULL.map((digit, cell) => (cell % 4 ? digit : 0));

/** Few givens and no completion: some digits have too few cells between them, far from where a search begins. */
export const CROWDED = [
  ".....5......6.1...............5........1.6............5......61.........4........",
  ".....56.....6.1...............5.39..2..1.6............5......61..................",
  ".....17.6...6...39...........35......7.1..............5......61.....8...3....7...",
].map(cellsOf);

/** No completion either, though no unit is crowded. Plain backtracking needs millions of guesses to see it. */
export const KNOTTED = cellsOf(".4..9.....6........2..51........9.......1.....3...5.....8.............62.......43");

/** Many completions, but the first guesses lead into a long dead end. */
export const MISLEADING = [
  ".....3.....8...9.7.7.....8..........4.............6...5.........87.....5.9.......",
  ".825......57...........................914....7.....5....4..............8..3.....",
].map(cellsOf);

/** The same puzzle with its digits renamed, its rows and columns reordered, and perhaps mirrored. */
export function disguised(int, cells) {
  const order = () => shuffled(int, [0, 3, 6]).flatMap((first) => shuffled(int, [first, first + 1, first + 2]));
  const [rows, columns, mirrored] = [order(), order(), int(0, 1)];
  const names = [0, ...shuffled(int, [1, 2, 3, 4, 5, 6, 7, 8, 9])];
  return rows.flatMap((row) => columns.map((column) => names[cells[mirrored ? 9 * column + row : 9 * row + column]]));
}
