// The trace as trips and runs, and where each goes in the picture.
// x is the station. y runs down from 0 to 1: first a lane for each trip, then the chart of riders.
import { rowsOf, times } from "../../draw/view.js";

/** @import { Context } from "../../draw/view.js" */
/** @typedef {ReturnType<typeof ridesOf>[number]} Ride */

const LANES_END = 0.64;
const FEWEST_LANES = 5;
export const CHART = { top: 0.74, bottom: 1 };

/**
 * The trace that holds what is in sight.
 * @param {Context} context
 */
export const layerOf = ({ trace, detail, camera }) => (camera.zoom > 1 && !trace.facts.whole && detail) || trace;

/** @param {Context} context */
export const ridesOf = (context) =>
  rowsOf(layerOf(context).arrays.bars, 6).map(([friend, from, to, ticket, giver, step], lane) => ({
    friend,
    from,
    to,
    ticket,
    giver,
    step,
    lane,
  }));

/**
 * None, if there are too many in sight to mark.
 * @param {Context} context
 */
export const runsOf = (context) =>
  rowsOf(layerOf(context).arrays.runs, 4).map(([from, to, peak, busiest]) => ({ from, to, peak, busiest }));

/**
 * With one to spare, for a new trip. The chart counts as the lane after the last.
 * @param {Context} context
 */
export function lanesOf(context) {
  const count = Math.max(layerOf(context).arrays.bars.length / 6 + 1, FEWEST_LANES);
  const height = LANES_END / count;
  return { count, height, middle: (/** @type {number} */ lane) => (lane + 0.5) * height };
}

/**
 * The fewest and the most riders, from each `station` up to the next. The two differ only for a large input that is
 * zoomed out, as a small one has a step for everything that happens.
 * @param {Context} context
 */
export function riderCounts(context) {
  const { facts, arrays, steps } = layerOf(context);
  if (!facts.whole)
    return times(arrays.most.length, (column) => ({
      station: facts.first + column * facts.stride,
      fewest: arrays.fewest[column],
      most: arrays.most[column],
    }));
  return steps
    .filter(({ station }, index) => steps[index + 1]?.station !== station)
    .map(({ station, riders }) => ({ station: Number(station), fewest: Number(riders), most: Number(riders) }));
}

/** @param {Context} context @param {number} station */
export function ridersAfter(context, station) {
  const count =
    station < context.trace.facts.stations - 1 &&
    riderCounts(context).findLast((earlier) => earlier.station <= station);
  return count || { fewest: 0, most: 0 };
}

/**
 * How many stations make up about this many pixels.
 * @param {Context} context
 * @param {number} pixels
 */
export const stationsIn = ({ camera }, pixels) => Math.floor(pixels / camera.scale);
