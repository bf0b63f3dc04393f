// The winding board, and the game as the trace tells it. Square 1 is at the bottom left; y grows downward.
import { rowsOf } from "../../draw/view.js";

/** @import { Palette } from "../../draw/palette.js" */
/** @import { Context, Spot } from "../../draw/view.js" */

/** By the engine's number for each player. */
export const PLAYERS = ["Martin", "Lise"];

export const SIDE = 10;
export const GOAL = SIDE * SIDE;

/**
 * A piece that passes the goal is drawn on it.
 * @param {number} square
 * @returns {Spot}
 */
export function spotOf(square) {
  const passed = Math.max(1, Math.min(square, GOAL)) - 1;
  const [row, along] = [Math.floor(passed / SIDE), passed % SIDE];
  return { x: row % 2 ? SIDE - 1 - along : along, y: SIDE - 1 - row };
}

/** @param {Spot} spot */
export function squareAt({ x, y }) {
  const row = SIDE - 1 - y;
  return row * SIDE + (row % 2 ? SIDE - x : x + 1);
}

/** @param {number} square @returns {[number, number]} */
export function middleOf(square) {
  const { x, y } = spotOf(square);
  return [x + 0.5, y + 0.5];
}

/** The throws are listed beside the board on a wide canvas, and below it on a narrow one. */
export const isWide = (/** @type {{ width: number, height: number }} */ { width, height }) => width > 1.2 * height;

/** @param {Palette} palette @param {number} player */
export const playerColor = (palette, player) => (player ? palette.orange : palette.blue);

/**
 * Each as [from, to].
 * @param {Context} context
 */
export const laddersOf = ({ trace }) => rowsOf(trace.arrays.ladders, 2);

/**
 * By player.
 * @param {Context} context
 */
export const squaresOf = ({ current }) => [current?.martin ?? 1, current?.lise ?? 1];

/**
 * Who made a throw, counted from 1.
 * @param {number} played
 */
export const thrower = (played) => (played + 1) % 2;
