// What a trace says of a cell. See send_samples in explain.c.
import { sampleAt, visibleCells } from "../../draw/grid.js";

/** @import { Trace } from "../../engine/types.js" */
/** @import { Context, Spot } from "../../draw/view.js" */

/** The bits of the array `marks`. */
export const MARK = { trail: 1, east: 2, south: 4, sight: 8 };

/** The array `when` has four steps for each sample: from when it is joined to each of these. */
export const JOINED = { east: 0, south: 1, anySight: 2, firstSight: 3 };

/**
 * 2 in the first sight's region, 1 in that of another sight, and 0 elsewhere.
 * @param {ArrayLike<number>} when
 * @param {number} index
 * @param {number} step
 */
export const regionKind = (when, index, step) =>
  step === 0 ? 0 : +(when[4 * index + JOINED.anySight] <= step) + +(when[4 * index + JOINED.firstSight] <= step);

/**
 * The step whose regions tint the map, or 0 for none. The last step leaves the ground bare, under the trails.
 * @param {Context} context
 */
export const tintedStep = ({ step, trace }) => (step === trace.steps.length ? 0 : step);

/** @param {Context} context @param {Spot} spot */
export function cellAt(context, spot) {
  const { arrays, index } = sampleAt(context, spot);
  const [sight, trail] = [MARK.sight, MARK.trail].map((bit) => (arrays.marks[index] & bit) > 0);
  return { height: arrays.heights[index], sight, trail, kind: regionKind(arrays.when, index, tintedStep(context)) };
}

/**
 * Calls `visit` for each of a layer's samples in sight.
 * @param {Context} context
 * @param {Trace} layer
 * @param {(index: number, x: number, y: number) => void} visit
 */
export function visitSamples(context, { facts }, visit) {
  const { sampleTop, sampleLeft, sampleRows, sampleColumns, stride } = facts;
  const { x, y, width, height } = visibleCells(context);
  const firstColumn = Math.max(0, Math.floor((x - sampleLeft) / stride));
  const pastColumn = Math.min(sampleColumns, (x + width - sampleLeft) / stride);
  const pastRow = Math.min(sampleRows, (y + height - sampleTop) / stride);
  for (let row = Math.max(0, Math.floor((y - sampleTop) / stride)); row < pastRow; row++)
    for (let column = firstColumn; column < pastColumn; column++)
      visit(row * sampleColumns + column, sampleLeft + column * stride, sampleTop + row * stride);
}

/** @param {Context} context @param {number} cell Its number, row by row from 0. @returns {Spot} */
export const spotOfCell = ({ trace: { facts } }, cell) => ({
  x: cell % facts.columns,
  y: Math.floor(cell / facts.columns),
});

/**
 * Rows and columns count from 1.
 * @param {Spot} spot
 */
export const nameOf = ({ x, y }) => `(${y + 1}, ${x + 1})`;
