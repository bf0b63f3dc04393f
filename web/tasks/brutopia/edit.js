// Dragging, adding and removing trips.
import { clamp, inputText, isDeleteKey } from "../../draw/view.js";
import { ridesOf } from "./line.js";

/** @import { Action, Context, Spot } from "../../draw/view.js" */

/** @param {Context} context @param {Spot} spot */
export function rideAt(context, { x, y }) {
  const ride = ridesOf(context)[y];
  return ride && ride.from <= x && x <= ride.to ? ride : null;
}

/**
 * The trip that a drag would leave. A trip that is held by an end changes its length, and otherwise slides whole.
 * @param {Context} context
 * @param {Spot} held
 * @param {Spot} spot
 */
export function dragged(context, held, spot) {
  const station = Math.floor(spot.x);
  const span = (/** @type {number} */ lane, /** @type {number} */ fixed) =>
    fixed === station ? null : { lane, from: Math.min(fixed, station), to: Math.max(fixed, station) };
  if (context.tool === "add") return span(context.trace.facts.friends, Math.floor(held.x));
  const ride = rideAt(context, held);
  if (!ride) return null;
  const { lane, from, to } = ride;
  if (held.x === from || held.x === to) return span(lane, held.x === from ? to : from);
  const shift = clamp(Math.trunc(spot.x - held.x), -from, context.trace.facts.stations - 1 - to);
  return { lane, from: from + shift, to: to + shift };
}

/** @param {Action} action @param {Context} context */
export function edit(action, context) {
  const trips = ridesOf(context).map(({ from, to }) => [from, to]);
  const written = (stations = context.trace.facts.stations) => inputText([[stations, trips.length], ...trips]);
  if (action.type === "slider") return written(action.value);
  if (action.type === "drag") {
    const trip = dragged(context, action.from, action.spot);
    if (!trip) return null;
    trips[trip.lane] = [trip.from, trip.to];
    return written();
  }
  const removes = (action.type === "press" && context.tool === "remove") || isDeleteKey(action);
  if (!removes || !("spot" in action) || !rideAt(context, action.spot)) return null;
  trips.splice(action.spot.y, 1);
  return written();
}
