// The grid as it stands at a step, from the arrays of c/tasks/sudoku/explain.c.
import { times } from "../../draw/view.js";

/** @import { Rect } from "../../engine/types.js" */
/** @import { Context, Spot } from "../../draw/view.js" */

export const CELLS = times(81, (cell) => cell);
export const DIGITS = times(9, (index) => index + 1);

/** @param {Spot} spot */
export const cellAt = ({ x, y }) => 9 * y + x;

/** @param {number} cell @returns {Spot} */
export const spotOf = (cell) => ({ x: cell % 9, y: Math.floor(cell / 9) });

/**
 * Row first, from 1.
 * @param {number} cell
 */
export const cellName = (cell) => `(${Math.floor(cell / 9) + 1}, ${(cell % 9) + 1})`;

/**
 * The cell's box, row and column.
 * @param {number} cell
 */
export function unitsOf(cell) {
  const { x, y } = spotOf(cell);
  return [y - (y % 3) + Math.floor(x / 3), 9 + y, 18 + x];
}

/** @param {number} unit @returns {Rect} */
export function unitRect(unit) {
  if (unit < 9) return { x: (unit % 3) * 3, y: unit - (unit % 3), width: 3, height: 3 };
  return unit < 18 ? { x: 0, y: unit - 9, width: 9, height: 1 } : { x: unit - 18, y: 0, width: 1, height: 9 };
}

/** @param {Context} context */
export const isList = ({ trace }) => trace.facts.puzzles > 1;

/**
 * The rejected answer's 81 digits, if the verdict has them.
 * @param {Context} context
 */
export function rejectedDigits({ verdict }) {
  if (verdict?.params.row1 === undefined) return null;
  return DIGITS.flatMap((row) => [...`${verdict.params[`row${row}`]}`.padStart(9, "0")].map(Number));
}

/** @typedef {ReturnType<typeof sheetOf>} Sheet */

/** @param {Context} context */
export function sheetOf(context) {
  const { trace, detail, step, current, settings } = context;
  const { arrays } = settings.member > 1 && detail ? detail : trace;
  const page = isList(context) ? Math.max(step - 1, 0) : 0;
  /** @param {string} name @param {number} index */
  const grid = (name, index) => CELLS.map((cell) => arrays[name]?.[81 * index + cell] ?? 0);
  const givens = grid("givens", page);
  const digits = current ? grid("digits", step - 1) : givens;
  const [marks, other] = [grid("candidates", step - 1), grid("other", page)];
  const finished = step > 0 && (isList(context) || step === trace.steps.length);
  return {
    givens,
    digits,
    finished,
    puzzle: (arrays.shown?.[page] ?? 0) + 1,
    candidates: marks.map((set) => DIGITS.filter((digit) => (set >> (digit - 1)) & 1)),
    /** How many guesses each digit rests on. */
    depths: grid("depths", step - 1),
    /** Where another completion differs, its digit, and elsewhere 0. */
    other: other.map((digit, cell) => (finished && digit !== digits[cell] ? digit : 0)),
  };
}

/**
 * The kind of step that filled the cell, or "given". It is "puzzle" where no reason is told.
 * @param {Context} context
 * @param {Sheet} sheet
 * @param {number} cell
 */
export function reasonFor({ trace, step, methodHidden }, { givens }, cell) {
  if (givens[cell]) return "given";
  if (methodHidden) return "puzzle";
  return trace.steps.findLast((earlier, index) => index < step && earlier.cell === cell)?.kind ?? "puzzle";
}
