// The corners of a trace as objects, and the ways between them.
import { rowsOf } from "../../draw/view.js";

/** @import { Trace } from "../../engine/types.js" */
/** @import { Context } from "../../draw/view.js" */

/** @typedef {ReturnType<typeof cornerFrom>} Corner */

/**
 * In the order of Drawn in explain.c.
 * @param {number[]} numbers
 */
function cornerFrom([id, parent, x, y, toX, toY, layer, gone, depth, reach, roads, onPath]) {
  return { id, parent, x, y, toX, toY, layer, gone, depth, reach, roads, onPath };
}

/**
 * Whether the trace holds every corner and road.
 * @param {Trace} trace
 */
export const isWhole = ({ arrays }) => "barePlaces" in arrays;

/**
 * Moves the corners to the layout that does not show the centre, spread over the picture.
 * @param {Corner[]} corners
 * @param {Trace} trace
 */
function disguise(corners, { arrays, facts }) {
  const places = rowsOf(arrays.barePlaces, 2);
  const [xs, ys] = [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const scale = facts.side / Math.max(high - low, facts.side / 4);
    return values.map((value) => facts.side / 2 + (value - (low + high) / 2) * scale);
  });
  return corners.map((own) => ({ ...own, x: xs[own.id], y: ys[own.id], toX: xs[own.parent], toY: ys[own.parent] }));
}

/** @type {WeakMap<Trace, Map<number, Corner>>[]} */
const [shown, disguised] = [new WeakMap(), new WeakMap()];

/**
 * The corners to draw, by rising number.
 * @param {Context} context
 */
export function cornersOf(context) {
  const trace = context.detail ?? context.trace;
  const cache = context.answerHidden && isWhole(trace) ? disguised : shown;
  let found = cache.get(trace);
  if (!found) {
    const corners = rowsOf(trace.arrays.corners, 12)
      .map(cornerFrom)
      .sort((a, b) => a.id - b.id);
    found = new Map((cache === disguised ? disguise(corners, trace) : corners).map((corner) => [corner.id, corner]));
    cache.set(trace, found);
  }
  return found;
}

/** @param {Context} context @returns {number[][]} */
export const roadsOf = ({ trace }) => rowsOf(trace.arrays.roads ?? [], 2);

/**
 * The corners on the way from one to another, in a whole town.
 * @param {Context} context
 * @param {number} from
 * @param {number} to
 */
export function wayBetween(context, from, to) {
  const corners = cornersOf(context);
  const at = (/** @type {number} */ id) => /** @type {Corner} */ (corners.get(id));
  const [up, down] = [[at(from)], [at(to)]];
  while (up[0] !== down[0]) {
    const deeper = up[0].depth > down[0].depth ? up : down;
    deeper.unshift(at(deeper[0].parent));
  }
  return [...up.reverse(), ...down.slice(1)];
}

/**
 * The corner with the least cost, unless all are infinite.
 * @param {Iterable<Corner>} corners
 * @param {(corner: Corner) => number} costOf
 */
export function cheapest(corners, costOf) {
  let [best, least] = [/** @type {Corner | null} */ (null), Infinity];
  for (const corner of corners) {
    const cost = costOf(corner);
    if (cost < least) [best, least] = [corner, cost];
  }
  return best;
}

/**
 * In pixels.
 * @param {Context} context
 * @param {import("../../draw/view.js").Point} a
 * @param {import("../../draw/view.js").Point} b
 */
export const apart = ({ camera }, a, b) =>
  Math.sqrt(((a.x - b.x) * camera.scale) ** 2 + ((a.y - b.y) * camera.scaleY) ** 2);
