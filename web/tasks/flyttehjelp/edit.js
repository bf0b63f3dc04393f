// Changes to a town. Each leaves it a tree.
import { inputText, isDeleteKey } from "../../draw/view.js";
import { roadsOf, wayBetween } from "./town.js";

/** @import { Action, Context } from "../../draw/view.js" */

/** @param {number[][]} roads */
const townText = (roads) => inputText([roads.length + 1, ...roads]);

/**
 * Its neighbours are joined to the first of them, and the last corner takes over its number.
 * @param {number[][]} roads
 * @param {number} corner
 */
function withoutCorner(roads, corner) {
  const first = roads.find((road) => road.includes(corner));
  if (!first) return null;
  const heir = first[0] + first[1] - corner;
  const renamed = (/** @type {number} */ end) => (end === roads.length ? corner : end);
  return townText(
    roads.filter((road) => road !== first).map((road) => road.map((end) => renamed(end === corner ? heir : end))),
  );
}

/**
 * The corner's road towards the target is moved to end there.
 * @param {Context} context
 * @param {number} corner
 * @param {number} target
 */
function reattached(context, corner, target) {
  const [, next, beyond] = wayBetween(context, corner, target);
  if (!beyond) return null;
  return townText(
    roadsOf(context).map((road) => (road.includes(corner) && road.includes(next.id) ? [corner, target] : road)),
  );
}

/** @param {Action} action @param {Context} context */
export function edit(action, context) {
  const roads = roadsOf(context);
  if (action.type === "drag") return reattached(context, action.from.x, action.spot.x);
  if (action.type === "key") return isDeleteKey(action) ? withoutCorner(roads, action.spot.x) : null;
  if (action.type !== "press" || context.tool === "move") return null;
  return context.tool === "add"
    ? townText([...roads, [action.spot.x, roads.length + 1]])
    : withoutCorner(roads, action.spot.x);
}
