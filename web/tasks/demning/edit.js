import { inputText, rowsOf, sameSpot } from "../../draw/view.js";
import { damOf } from "./map.js";
import { WORDS } from "./words.js";

/** @import { Context, View } from "../../draw/view.js" */

const MOST_EDITED_SIDE = 128;
const FIRST_BRUSH = 9;

/** @param {Context} context */
const isEditable = ({ trace: { facts } }) => Math.max(facts.rows, facts.columns) <= MOST_EDITED_SIDE;

/** @param {Context} context */
const brushOf = ({ settings }) => settings.brush ?? FIRST_BRUSH;

/** @type {View["controls"]} */
export function controls(context) {
  if (!isEditable(context)) return [];
  const words = WORDS[context.lang];
  return [
    { type: "tool", id: "paint", gesture: "paint", label: words.paint, hint: words.paintHint },
    { type: "tool", id: "dam", gesture: "press", label: words.moveDam, hint: words.moveDamHint },
    { type: "setting", id: "brush", label: words.brush, min: 0, max: 9, value: brushOf(context) },
    { type: "slider", id: "level", label: words.level, min: 1, max: 9, value: context.trace.facts.level },
  ];
}

/** The dam's cell is always dug down below the water, and the gap that it leaves is filled in. @type {View["edit"]} */
export function edit(action, context) {
  if (!isEditable(context)) return null;
  const { facts, arrays } = context.trace;
  const heights = rowsOf(arrays.heights, facts.columns);
  let [dam, level] = [damOf(context), facts.level];
  if (action.type === "paint") for (const { x, y } of action.spots) heights[y][x] = brushOf(context);
  else if (action.type === "key" && /^\d$/.test(action.key)) heights[action.spot.y][action.spot.x] = Number(action.key);
  else if (action.type === "slider") level = action.value;
  else if (action.type === "press" && !sameSpot(action.spot, dam)) {
    heights[dam.y][dam.x] = level;
    dam = action.spot;
  } else return null;
  heights[dam.y][dam.x] = Math.min(heights[dam.y][dam.x], level - 1);
  return inputText([[facts.rows, facts.columns], [dam.y, dam.x], level, ...heights.map((row) => row.join(""))]);
}
