// The trace as friends on crossings. A spot is a crossing.
import { rowsOf } from "../../draw/view.js";

/** @import { Context, Spot } from "../../draw/view.js" */

/** With more friends than this, there are no routes and no editing. */
const MOST_FOLLOWED = 200;

/** @param {Context} context */
export const friendCount = ({ trace }) => trace.arrays.friends.length / 2;

/** @param {Context} context */
export const isSmall = (context) => friendCount(context) <= MOST_FOLLOWED;

/**
 * For a small town.
 * @param {Context} context
 */
export const friendsOf = ({ trace }) => rowsOf(trace.arrays.friends, 2);

/** @param {Context} context @param {number} index @returns {Spot} */
export const placeOf = ({ trace: { arrays } }, index) => ({
  x: arrays.friends[2 * index],
  y: arrays.friends[2 * index + 1],
});

/**
 * Reads between the rows of a table of streets and walks.
 * @param {ArrayLike<number>} table
 * @param {number} street
 */
function walkTo(table, street) {
  let at = 0;
  while (table[at + 2] < street) at += 2;
  return table[at + 1] + ((table[at + 3] - table[at + 1]) / (table[at + 2] - table[at])) * (street - table[at]);
}

/**
 * The total walk to a crossing, how many friends stand on it, and the index of the last of them.
 * @param {Context} context
 * @param {Spot} spot
 */
export function survey({ trace }, { x, y }) {
  const { friends, walksX, walksY } = trace.arrays;
  let [count, last] = [0, -1];
  for (let at = 0; at < friends.length; at += 2)
    if (friends[at] === x && friends[at + 1] === y) [count, last] = [count + 1, at / 2];
  return { walk: walkTo(walksX, x) + walkTo(walksY, y), count, last };
}

/**
 * The trace that holds what is in sight.
 * @param {Context} context
 */
export const layerOf = ({ trace, detail, camera }) => (camera.zoom > 1 && !trace.arrays.listed && detail) || trace;
