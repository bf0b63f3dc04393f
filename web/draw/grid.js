// For views of a grid, where cell (row, column) covers x from column to column + 1 and y from row to row + 1.
// The trace's facts are those of c/lib/sampling.h, and its arrays hold one item per sample.
import { axis } from "./axes.js";
import { path } from "./shapes.js";
import { clamp, times } from "./view.js";

/** @import { Rect, Trace } from "../engine/types.js" */
/** @import { Frame } from "./camera.js" */
/** @import { Raster } from "./shapes.js" */
/** @import { Context, Spot, View } from "./view.js" */

/** Cells smaller than this many pixels get no lines, and no text. */
const LEAST_LINED = 7;
const LEAST_LABELLED = 15;

/** @param {Spot} spot @returns {Rect} */
export const cellRect = ({ x, y }) => ({ x, y, width: 1, height: 1 });

/**
 * With room for `gridAxes`.
 * @param {Trace} trace
 * @returns {Frame}
 */
export function gridFrame({ facts: { rows, columns } }, flipY = false) {
  const left = 16 + 7 * `${rows}`.length;
  return {
    bounds: { x: 0, y: 0, width: columns, height: rows },
    margin: flipY ? [10, 16, 26, left] : [26, 16, 10, left],
    flipY,
  };
}

/**
 * The cells in sight.
 * @param {Context} context
 * @returns {Rect}
 */
export function visibleCells({ camera: { visible }, trace: { facts } }) {
  const [x, y] = [clamp(Math.floor(visible.x), 0, facts.columns - 1), clamp(Math.floor(visible.y), 0, facts.rows - 1)];
  const right = clamp(Math.ceil(visible.x + visible.width), x + 1, facts.columns);
  const bottom = clamp(Math.ceil(visible.y + visible.height), y + 1, facts.rows);
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * The cells in sight, if they are large enough to write in.
 * @param {Context} context
 * @returns {Spot[]}
 */
export function labelledCells(context, leastPixels = LEAST_LABELLED) {
  if (context.camera.scale < leastPixels) return [];
  const { x, y, width, height } = visibleCells(context);
  return times(width * height, (index) => ({ x: x + (index % width), y: y + Math.floor(index / width) }));
}

/**
 * The overview, and over it the detail if there is any.
 * @param {Context} context
 */
export const layersOf = ({ trace, detail }) => (detail ? [trace, detail] : [trace]);

/**
 * The finest sample that stands for a cell. It is `exact` if it was taken from that very cell.
 * @param {Context} context
 * @param {Spot} spot
 */
export function sampleAt(context, { x, y }) {
  const samples = layersOf(context).map(({ facts, arrays }) => {
    const [row, column] = [(y - facts.sampleTop) / facts.stride, (x - facts.sampleLeft) / facts.stride];
    const inside = row >= 0 && row < facts.sampleRows && column >= 0 && column < facts.sampleColumns;
    const index = Math.floor(row) * facts.sampleColumns + Math.floor(column);
    const cell = { x: x - ((x - facts.sampleLeft) % facts.stride), y: y - ((y - facts.sampleTop) % facts.stride) };
    return { inside, arrays, index, cell, exact: cell.x === x && cell.y === y };
  });
  return samples.findLast(({ inside }) => inside) ?? samples[0];
}

/**
 * One layer's samples as an image.
 * @param {Trace} layer
 * @param {(index: number, row: number, column: number) => number} pixelAt See `pixel` in palette.js; 0 is clear.
 * @returns {Raster}
 */
export function gridRaster({ facts }, pixelAt) {
  const { sampleTop: y, sampleLeft: x, sampleRows, sampleColumns: columns, stride } = facts;
  const pixels = new Uint32Array(sampleRows * columns);
  for (let row = 0, index = 0; row < sampleRows; row++)
    for (let column = 0; column < columns; column++, index++)
      pixels[index] = pixelAt(index, y + row * stride, x + column * stride);
  const [width, height] = [
    Math.min(columns * stride, facts.columns - x),
    Math.min(sampleRows * stride, facts.rows - y),
  ];
  return { type: "raster", x, y, width, height, columns, pixels };
}

/** @param {Context} context */
export function gridLines(context, stroke = context.palette.line, alpha = 1) {
  if (context.camera.scale < LEAST_LINED) return [];
  const { x, y, width, height } = visibleCells(context);
  const upright = times(width + 1, (index) => [x + index, y, x + index, y + height, NaN, NaN]);
  const level = times(height + 1, (index) => [x, y + index, x + width, y + index, NaN, NaN]);
  return [path([...upright, ...level].flat(), { stroke, alpha })];
}

/** @param {Context} context @param {number} first What the first row and column are called. */
export function gridAxes(context, first) {
  const { rows, columns } = context.trace.facts;
  const range = { low: first, shift: 0.5 - first, above: !context.camera.frame.flipY };
  return [
    ...axis(context, "x", { ...range, high: columns - 1 + first }),
    ...axis(context, "y", { ...range, high: rows - 1 + first }),
  ];
}

/**
 * The part of a view that all grids share.
 * @satisfies {Partial<View>}
 */
export const gridPointing = {
  spotAt(point, context) {
    const { rows, columns } = context.trace.facts;
    if (point.x < 0 || point.x >= columns || point.y < 0 || point.y >= rows) return null;
    const spot = { x: Math.floor(point.x), y: Math.floor(point.y) };
    // Zoomed out, the pointer goes to a cell whose values are known.
    return context.trace.facts.stride > 1 ? sampleAt(context, spot).cell : spot;
  },

  nextSpot(spot, move, context) {
    const { rows, columns } = context.trace.facts;
    const { x, y } = visibleCells(context);
    const stride = Math.max(1, Math.round(4 / context.camera.scale));
    const next = spot ? { x: spot.x + move.x * stride, y: spot.y + move.y * stride } : { x, y };
    return { x: clamp(next.x, 0, columns - 1), y: clamp(next.y, 0, rows - 1) };
  },

  spotRect: cellRect,

  window: (context) => (context.trace.facts.stride > 1 && context.camera.zoom > 1 ? visibleCells(context) : null),
};
