// The state of the board at a step, read from the trace.
import { sampleAt } from "../../draw/grid.js";
import { rowsOf } from "../../draw/view.js";

/** @import { Context, Spot } from "../../draw/view.js" */

/** @param {number} row @param {number} column @param {number} side */
export const squareRect = (row, column, side) => ({ x: column - 1, y: row - 1, width: side, height: side });

/**
 * Every move, as [row, column, side].
 * @param {Context} context
 */
export const movesOf = ({ trace }) => rowsOf(trace.arrays.moves, 3);

/**
 * The moves on the board. The bare instance shows them all, as the position is what the task asks about.
 * @param {Context} context
 */
export const playedMoves = (context) => movesOf(context).slice(0, context.current?.played);

/**
 * The number, from 1, of the move that has taken a cell by this step, or 0.
 * @param {Context} context
 * @param {Spot} spot
 */
export function ownerOf(context, spot) {
  const { arrays, index } = sampleAt(context, spot);
  return arrays.owners[index] <= (context.current?.played ?? Infinity) ? arrays.owners[index] : 0;
}

/**
 * Whether the table has reached a cell. It fills from the top right corner.
 * @param {Context} context
 * @returns {(y: number, x: number) => boolean}
 */
export function filledBy({ current, methodHidden }) {
  if (methodHidden || current?.bestSide === undefined) return () => false;
  const { row = 1, column = 1 } = current;
  return (y, x) => y + 1 > row || (y + 1 === row && x + 1 >= column);
}

/**
 * The side that a cell gives after the last move, if the trace holds that cell.
 * @param {Context} context
 * @param {Spot} spot
 */
export function sideAt(context, spot) {
  const { arrays, index, exact } = sampleAt(context, spot);
  return exact ? arrays.sides[index] : undefined;
}

/**
 * The cells that each player has taken.
 * @param {Context} context
 */
export const scores = (context) =>
  [0, 1].map((player) =>
    playedMoves(context).reduce((sum, [, , side], index) => sum + (index % 2 === player ? side * side : 0), 0),
  );
