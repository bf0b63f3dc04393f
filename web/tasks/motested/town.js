// The trace as friends on crossings. A spot is a crossing.
import { rowsOf } from "../../draw/view.js";

/** @import { Context, Spot } from "../../draw/view.js" */

/** With more friends than this, there are no routes and no editing. */
const MOST_FOLLOWED = 200;

/** @param {Context} context */
export const friendCount = ({ trace }) => trace.arrays.friends.length / 2;

/** @param {Context} context */
export const isSmall = (context) => friendCount(context) <= MOST_FOLLOWED;

/** For a small town. @param {Context} context */
export const friendsOf = ({ trace }) => rowsOf(trace.arrays.friends, 2);

/** @param {Context} context @param {number} index @returns {Spot} */
export const placeOf = ({ trace: { arrays } }, index) => ({
  x: arrays.friends[2 * index],
  y: arrays.friends[2 * index + 1],
});

/** The total walk to a crossing, how many friends stand on it, and the index of the last of them. @param {Context} context @param {Spot} spot */
export function survey({ trace }, { x, y }) {
  const { friends } = trace.arrays;
  let [walk, count, last] = [0, 0, -1];
  for (let at = 0; at < friends.length; at += 2) {
    const blocks = Math.abs(friends[at] - x) + Math.abs(friends[at + 1] - y);
    walk += blocks;
    if (blocks === 0) [count, last] = [count + 1, at / 2];
  }
  return { walk, count, last };
}

/** The trace that holds what is in sight. @param {Context} context */
export const layerOf = ({ trace, detail, camera }) => (camera.zoom > 1 && !trace.arrays.listed && detail) || trace;
