import { seriesColor } from "../../draw/palette.js";
import { clamp, toolControl } from "../../draw/view.js";
import { edit, rideAt } from "./edit.js";
import { CHART, lanesOf, layerOf, ridersAfter, ridesOf, runsOf, stationsIn } from "./line.js";
import { barRect, ridersColor, scene } from "./scene.js";

/** @import { Context, LegendItem, View } from "../../draw/view.js" */
/** @import { Ride } from "./line.js" */

const MOST_DESCRIBED = 20;
const MOST_SUMMED_PEAKS = 10;
const MOST_SLID_STATIONS = 60;
const SNAP_PIXELS = 10;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [["group"], ["leave"], ["take"], ["buy"], ["empty"], ["answer"]];

/** @param {Context} context */
const opening = ({ t, trace }) => t("view.steps.opening", trace.facts);

/** @param {Context} context @param {Ride} ride */
function aboutRide({ t, step }, ride) {
  const trip = t("view.about.trip", ride);
  return ride.step <= step ? `${trip}, ${t("view.about.ticket", ride)}` : trip;
}

/**
 * The station that the pointer means. Near a trip's end it is that end, also where stations are closer than pixels. The
 * rest of a trip is its middle, which lies between two stations if the trip is only one stretch long.
 * @param {Context} context
 * @param {number} x
 * @param {Ride | undefined} ride The trip in the pointer's lane.
 */
function stationAt(context, x, ride) {
  const { held, tool } = context;
  if (held && !Number.isInteger(held.x)) return Math.floor(x) + 0.5;
  if (!ride) return Math.round(x);
  const { from, to } = ride;
  const end = x - from < to - x ? from : to;
  const reach = stationsIn(context, SNAP_PIXELS);
  const choosesPart = !held && tool === "move" && from < x && x < to;
  if (!choosesPart) return Math.abs(end - x) <= reach ? end : Math.round(x);
  if (Math.abs(end - x) <= Math.min(Math.max(0.5, reach), (to - from) / 4)) return end;
  return to - from === 1 ? from + 0.5 : clamp(Math.round(x), from + 1, to - 1);
}

/**
 * Where the arrow keys always stop on a trip.
 * @param {Context} context
 * @param {Ride | undefined} ride
 */
function stopsOf({ held, tool }, ride) {
  if (!ride || (held && !Number.isInteger(held.x))) return [];
  const hasMiddle = !held && tool === "move" && ride.to - ride.from === 1;
  return hasMiddle ? [ride.from, ride.from + 0.5, ride.to] : [ride.from, ride.to];
}

/**
 * A spot is a station and a lane.
 * @type {View}
 */
export default {
  scene,
  edit,

  frame({ facts, arrays }) {
    const pad = Math.max(0.3, facts.stations / 80);
    const digits = `${Math.max(facts.whole ? facts.friends : 0, ...arrays.most)}`.length;
    return {
      bounds: { x: -pad, y: 0, width: facts.stations - 1 + 2 * pad, height: CHART.bottom },
      margin: [10, 4 + 3 * `${facts.stations}`.length, 26, 14 + 7 * digits],
      stretch: true,
      zoomXOnly: true,
    };
  },

  legend(context) {
    const { palette, t, answerHidden, methodHidden } = context;
    const [shown, all] = [ridesOf(context).length, layerOf(context).facts.tripsInView];
    const trips = t(`view.legend.${shown < all ? "sample" : answerHidden ? "trip" : "tickets"}`, { shown, all });
    if (answerHidden) return [{ label: trips, color: palette.muted }];
    const absent = shown > MOST_DESCRIBED;
    /** @type {LegendItem[]} */
    const items = [
      { label: trips, color: seriesColor(palette, 0) },
      { label: t("view.legend.bought"), color: palette.ink, mark: "dot", absent },
      { label: t("view.legend.handed"), color: palette.ink, mark: "line", absent },
      { label: t("view.legend.riders"), color: ridersColor(palette) },
    ];
    return methodHidden ? items : [...items, { label: t("view.legend.peak"), color: palette.orange, mark: "line" }];
  },

  caption(context) {
    const { current, t, trace } = context;
    if (!current) return opening(context);
    const summed = current.kind === "answer" && current.run > 1 && current.run <= MOST_SUMMED_PEAKS;
    const peaks = summed ? runsOf({ ...context, detail: null }).map(({ peak }) => peak.toLocaleString(t.lang)) : [];
    const sum = summed ? `${peaks.join(" + ")} = ` : "";
    return t(`view.steps.${current.kind}`, { ...trace.facts, ...current, sum });
  },

  describe(context) {
    const { t, current, methodHidden } = context;
    const rides = ridesOf(context).slice(0, MOST_DESCRIBED);
    const ended = methodHidden ? [] : runsOf(context).filter(({ to }) => to <= (current?.station ?? 0));
    const runs = ended.slice(0, MOST_DESCRIBED).map((run) => t("view.about.run", run));
    return [opening(context), ...rides.map((ride) => `${aboutRide(context, ride)}.`), ...runs].join(" ");
  },

  lineKinds: LINE_KINDS,

  spotAt({ x, y }, context) {
    if (y < 0 || y > CHART.bottom) return null;
    const lanes = lanesOf(context);
    const lane = Math.min(Math.floor(y / lanes.height), lanes.count);
    const station = stationAt(context, x, ridesOf(context)[lane]);
    return { x: clamp(station, 0, context.trace.facts.stations - 1), y: lane };
  },

  nextSpot(spot, move, context) {
    const rides = ridesOf(context);
    if (!spot) return { x: rides[0]?.from ?? 0, y: 0 };
    const y = clamp(spot.y + move.y, 0, lanesOf(context).count);
    if (move.y) return { x: context.held ? spot.x : (rides[y]?.from ?? Math.floor(spot.x)), y };
    const farthest = spot.x + move.x * (stationsIn(context, SNAP_PIXELS) || 1);
    const x = clamp(farthest, 0, context.trace.facts.stations - 1);
    const passed = stopsOf(context, rides[y]).filter((stop) => (stop - spot.x) * (x - stop) > 0);
    return { x: passed.at(move.x > 0 ? 0 : -1) ?? x, y };
  },

  spotRect({ x, y }, context) {
    const width = 12 / context.camera.scale;
    const inChart = y >= lanesOf(context).count;
    const band = inChart
      ? { y: CHART.top, height: CHART.bottom - CHART.top }
      : barRect(context, { from: x, to: x, lane: y });
    return { ...band, x: x - width / 2, width };
  },

  inspect(spot, context) {
    const { t, answerHidden } = context;
    const ride = rideAt(context, spot);
    if (ride && !Number.isInteger(spot.x)) return aboutRide(context, ride);
    const station = t("view.about.station", { station: Math.floor(spot.x) });
    if (ride) return `${station}. ${aboutRide(context, ride)}`;
    if (answerHidden) return station;
    const riders = ridersAfter(context, spot.x);
    return `${station}: ${t(riders.fewest < riders.most ? "view.about.ridersNear" : "view.about.riders", riders)}`;
  },

  window({ trace, camera: { zoom, visible } }) {
    if (trace.facts.whole || zoom <= 1) return null;
    const x = Math.max(0, Math.floor(visible.x));
    return { x, y: 0, width: Math.max(1, Math.ceil(visible.x + visible.width) - x), height: 1 };
  },

  controls(context) {
    const { whole, stations } = context.trace.facts;
    if (!whole) return [];
    const controls = [
      toolControl(context, "move", "drag"),
      toolControl(context, "add", "draw"),
      toolControl(context, "remove", "press"),
    ];
    const min = Math.max(1, ...ridesOf(context).map(({ to }) => to + 1));
    if (stations <= MOST_SLID_STATIONS)
      controls.push({
        type: "slider",
        id: "stations",
        label: context.t("view.controls.stations"),
        min,
        max: MOST_SLID_STATIONS,
        value: stations,
      });
    return controls;
  },

  canGrab: (spot, context) => context.tool === "move" && rideAt(context, spot) !== null,
};
