import { inputText, rowsOf, sameSpot, toolControl } from "../../draw/view.js";
import { cellAt, damOf } from "./map.js";

/** @import { Context, Spot, View } from "../../draw/view.js" */

const MOST_EDITED_SIDE = 128;
const FIRST_BRUSH = 9;

/** @param {Context} context */
const isEditable = ({ trace: { facts } }) => Math.max(facts.rows, facts.columns) <= MOST_EDITED_SIDE;

/** @param {Context} context */
const brushOf = ({ settings }) => settings.brush ?? FIRST_BRUSH;

/** @type {View["controls"]} */
export function controls(context) {
  if (!isEditable(context)) return [];
  const { t, trace } = context;
  // The water stays above the dam, as moving it must leave the map as it is.
  const min = cellAt(context, damOf(context)).height + 1;
  return [
    toolControl(context, "paint", "paint"),
    toolControl(context, "dam", "press"),
    { type: "setting", id: "brush", label: t("view.controls.brush"), min: 0, max: 9, value: brushOf(context) },
    { type: "slider", id: "level", label: t("view.controls.level"), min, max: 9, value: trace.facts.level },
  ];
}

/**
 * A long stroke passes over the dam if it would close it, so that the rest of it is not refused.
 * @param {Spot[]} spots
 * @param {Context} context
 */
function paintedSpots(spots, context) {
  const closesDam = spots.length > 1 && brushOf(context) >= context.trace.facts.level;
  return closesDam ? spots.filter((spot) => !sameSpot(spot, damOf(context))) : spots;
}

/** @type {View["edit"]} */
export function edit(action, context) {
  const { facts, arrays } = context.trace;
  const heights = rowsOf(arrays.heights, facts.columns);
  let [dam, level] = [damOf(context), facts.level];
  if (action.type === "paint")
    for (const { x, y } of paintedSpots(action.spots, context)) heights[y][x] = brushOf(context);
  else if (action.type === "key" && /^\d$/.test(action.key)) heights[action.spot.y][action.spot.x] = Number(action.key);
  else if (action.type === "slider") level = action.value;
  else if (action.type === "press" && !sameSpot(action.spot, dam)) {
    // The gap in the hills moves with the dam, so moving it back restores the map.
    const { x, y } = action.spot;
    [heights[y][x], heights[dam.y][dam.x]] = [heights[dam.y][dam.x], heights[y][x]];
    dam = action.spot;
  } else return null;
  return inputText([[facts.rows, facts.columns], [dam.y, dam.x], level, ...heights.map((row) => row.join(""))]);
}
