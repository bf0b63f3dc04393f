// Painting heights and sights.
import { clamp, inputText, rowsOf } from "../../draw/view.js";
import { MARK } from "./map.js";

/** @import { Action, Context } from "../../draw/view.js" */

/**
 * The brush reaches the next power of ten, and starts halfway up the map.
 * @param {Context} context
 */
export function brushOf({ trace: { facts }, settings }) {
  const max = Math.max(100, 10 ** Math.ceil(Math.log10(facts.highest)));
  return { max, value: clamp(settings.brush ?? Math.round((facts.lowest + facts.highest) / 2), 0, max) };
}

/**
 * The first digit replaces a height, and those that follow are added to its end.
 * @param {number} height
 * @param {Action & { type: "key" }} action
 */
function typed(height, { key, continues }) {
  if (/^\d$/.test(key)) return (continues ? height * 10 : 0) + Number(key);
  return { Backspace: Math.floor(height / 10), Delete: 0 }[key] ?? height;
}

/** @param {Action} action @param {Context} context */
export function edit(action, context) {
  const { arrays, facts } = context.trace;
  const heights = rowsOf(arrays.heights, facts.columns);
  const flags = rowsOf(arrays.marks, facts.columns).map((row) => row.map((mark) => (mark & MARK.sight ? 1 : 0)));
  const mapText = () => inputText([[facts.rows, facts.columns], ...heights, ...flags]);
  const before = mapText();
  if (action.type === "key") {
    const { x, y } = action.spot;
    heights[y][x] = typed(heights[y][x], action);
  } else if (action.type === "paint") {
    // A stroke adds sights or removes them, as its first cell calls for.
    const [first] = action.spots;
    const [grid, value] =
      context.tool === "sights" ? [flags, 1 - flags[first.y][first.x]] : [heights, brushOf(context).value];
    for (const { x, y } of action.spots) grid[y][x] = value;
  }
  const after = mapText();
  return after === before ? null : after;
}
