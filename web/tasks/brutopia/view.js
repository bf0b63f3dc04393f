import { seriesColor } from "../../draw/palette.js";
import { clamp } from "../../draw/view.js";
import { figure } from "../../engine/wording.js";
import { edit, rideAt } from "./edit.js";
import { CHART, lanesOf, layerOf, ridersAfter, ridesOf, runsOf, stationsIn } from "./line.js";
import { barRect, ridersColor, scene } from "./scene.js";
import { WORDS } from "./words.js";

/** @import { Context, Control, LegendItem, View } from "../../draw/view.js" */
/** @import { Ride } from "./line.js" */

const MOST_DESCRIBED = 20;
const MOST_SUMMED_PEAKS = 10;
const MOST_SLID_STATIONS = 60;
const SNAP_PIXELS = 10;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [["group"], ["leave"], ["take"], ["buy"], ["empty"], ["answer"]];

/** @param {Context} context */
function opening(context) {
  const { say } = WORDS[context.lang];
  return say.start(context.trace.facts);
}

/** @param {Context} context @param {Ride} ride */
function aboutRide({ lang, step }, ride) {
  const { say } = WORDS[lang];
  return ride.step <= step ? `${say.trip(ride)}, ${say.ticket(ride)}` : say.trip(ride);
}

/** A spot is a station and a lane. @type {View} */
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
    const { palette, lang, practice } = context;
    const { legend, say } = WORDS[lang];
    const [shown, all] = [ridesOf(context).length, layerOf(context).facts.tripsInView];
    const trips = shown < all ? say.sample({ shown, all }) : practice ? legend.trip : legend.tickets;
    if (practice) return [{ label: trips, color: palette.muted }];
    /** @type {LegendItem[]} */
    const handing = [
      { label: legend.bought, color: palette.ink, mark: "dot" },
      { label: legend.handed, color: palette.ink, mark: "line" },
    ];
    return [
      { label: trips, color: seriesColor(palette, 0) },
      ...(shown <= MOST_DESCRIBED ? handing : []),
      { label: legend.riders, color: ridersColor(palette) },
      { label: legend.peak, color: palette.orange, mark: "line" },
    ];
  },

  caption(context) {
    const { current, lang, trace } = context;
    if (!current) return opening(context);
    const summed = current.kind === "answer" && current.run > 1 && current.run <= MOST_SUMMED_PEAKS;
    const peaks = summed ? runsOf({ ...context, detail: null }).map(({ peak }) => figure(peak, lang)) : [];
    const sum = summed ? `${peaks.join(" + ")} = ` : "";
    return WORDS[lang].steps[current.kind]({ ...trace.facts, ...current, sum });
  },

  describe(context) {
    const rides = ridesOf(context).slice(0, MOST_DESCRIBED);
    const ended = runsOf(context).filter(({ to }) => to <= (context.current?.station ?? 0));
    const runs = ended.slice(0, MOST_DESCRIBED).map(WORDS[context.lang].say.run);
    return [opening(context), ...rides.map((ride) => `${aboutRide(context, ride)}.`), ...runs].join(" ");
  },

  pseudocode: (lang) => WORDS[lang].pseudocode.map((text, line) => [text, ...LINE_KINDS[line]]),

  spotAt({ x, y }, context) {
    if (y < 0 || y > CHART.bottom) return null;
    const lanes = lanesOf(context);
    const lane = Math.min(Math.floor(y / lanes.height), lanes.count);
    // On a long line, stations are closer than pixels, so the pointer goes to a trip's end that is near.
    const ride = ridesOf(context)[lane];
    const end = ride && (x - ride.from < ride.to - x ? ride.from : ride.to);
    const station = ride && Math.abs(end - x) <= stationsIn(context, SNAP_PIXELS) ? end : Math.round(x);
    return { x: clamp(station, 0, context.trace.facts.stations - 1), y: lane };
  },

  nextSpot(spot, move, context) {
    const rides = ridesOf(context);
    if (!spot) return { x: rides[0]?.from ?? 0, y: 0 };
    const y = clamp(spot.y + move.y, 0, lanesOf(context).count);
    if (move.y) return { x: context.held ? spot.x : (rides[y]?.from ?? spot.x), y };
    const x = clamp(spot.x + move.x * (stationsIn(context, SNAP_PIXELS) || 1), 0, context.trace.facts.stations - 1);
    const ends = rides[y] ? [rides[y].from, rides[y].to] : [];
    const passed = ends.filter((end) => (end - spot.x) * (x - end) > 0);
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
    const { say } = WORDS[context.lang];
    const ride = rideAt(context, spot);
    const station = say.station({ station: spot.x });
    if (ride) return `${station}. ${aboutRide(context, ride)}`;
    return context.practice ? station : `${station}: ${say.riders(ridersAfter(context, spot.x))}`;
  },

  window({ trace, camera: { zoom, visible } }) {
    if (trace.facts.whole || zoom <= 1) return null;
    const x = Math.max(0, Math.floor(visible.x));
    return { x, y: 0, width: Math.max(1, Math.ceil(visible.x + visible.width) - x), height: 1 };
  },

  controls(context) {
    const { whole, stations } = context.trace.facts;
    if (!whole) return [];
    const { tools, stationsLabel } = WORDS[context.lang];
    /** @type {Control[]} */
    const controls = [
      { type: "tool", id: "move", gesture: "drag", ...tools.move },
      { type: "tool", id: "add", gesture: "drag", ...tools.add },
      { type: "tool", id: "remove", gesture: "press", ...tools.remove },
    ];
    const min = Math.max(1, ...ridesOf(context).map(({ to }) => to + 1));
    if (stations <= MOST_SLID_STATIONS)
      controls.push({
        type: "slider",
        id: "stations",
        label: stationsLabel,
        min,
        max: MOST_SLID_STATIONS,
        value: stations,
      });
    return controls;
  },

  canGrab: (spot, context) => context.tool === "add" || rideAt(context, spot) !== null,
};
