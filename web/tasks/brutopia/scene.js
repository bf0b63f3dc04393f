import { axis, ticks } from "../../draw/axes.js";
import { inkOn, mix, seriesColor } from "../../draw/palette.js";
import { between, box, circle, label, path } from "../../draw/shapes.js";
import { dragged } from "./edit.js";
import { CHART, lanesOf, layerOf, riderCounts, ridesOf, runsOf } from "./line.js";

/** @import { Palette } from "../../draw/palette.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context } from "../../draw/view.js" */

/** In pixels. Thinner lanes get no text and no arrows. */
const LEAST_LABELLED = 10;
const THICKEST_BAR = 30;

/** @param {Palette} palette */
export const ridersColor = (palette, share = 0.5) => mix(palette.paper, palette.blue, share);

/**
 * Where the train is, also on its way to the step's station.
 * @param {Context} context
 */
const trainAt = ({ trace, step, current, progress }) =>
  between(trace.steps[step - 2]?.station ?? 0, current?.station ?? 0, progress);

/** @param {number} from @param {number} to */
const stretchRect = (from, to) => ({ x: from, y: 0, width: to - from, height: CHART.bottom });

/** @param {Context} context @returns {Shape[]} */
function stations({ camera: { visible, scale }, trace, palette }) {
  const last = trace.facts.stations - 1;
  const shown = ticks(Math.max(0, visible.x), Math.min(last, visible.x + visible.width), scale < 8 ? 40 / scale : 1);
  const lines = shown.flatMap((x) => [x, 0, x, CHART.bottom, NaN, NaN]);
  return [
    path(lines, { stroke: palette.line, alpha: 0.7 }),
    path([0, CHART.bottom, last, CHART.bottom], { stroke: palette.muted, lineWidth: 2 }),
  ];
}

/**
 * The empty stretches that the train has come to.
 * @param {Context} context
 * @returns {Shape[]}
 */
function gaps(context) {
  const { current, palette } = context;
  if (!current) return [];
  const style = { fill: palette.panel, hatch: palette.line };
  return runsOf(context).flatMap((run, index, runs) => {
    const reached = run.from < current.runFrom || (run.from === current.runFrom && current.kind === "empty");
    return reached && runs[index + 1] ? [box(stretchRect(run.to, runs[index + 1].from), style)] : [];
  });
}

/** @param {Context} context @param {{ from: number, to: number, lane: number }} trip */
export function barRect(context, { from, to, lane }) {
  const { scale, scaleY } = context.camera;
  const lanes = lanesOf(context);
  const height = Math.max(Math.min(0.72 * lanes.height, THICKEST_BAR / scaleY), 1.5 / scaleY);
  return { x: from, y: lanes.middle(lane) - height / 2, width: Math.max(to - from, 2 / scale), height };
}

/** @param {Context} context @returns {Shape[]} */
function bars(context) {
  const { palette, camera, current, step, t } = context;
  const lanes = lanesOf(context);
  const lanePixels = lanes.height * camera.scaleY;
  const roomy = lanePixels >= LEAST_LABELLED;
  return ridesOf(context).flatMap((ride) => {
    const [rect, y, boarded] = [barRect(context, ride), lanes.middle(ride.lane), ride.step <= step];
    const fill = boarded ? seriesColor(palette, ride.ticket - 1) : mix(palette.paper, palette.muted, roomy ? 0.3 : 0.7);
    const active = current?.friend === ride.friend;
    const stroke = active ? palette.ink : roomy ? palette.muted : undefined;
    /** @type {Shape[]} */
    const shapes = [box(rect, { fill, stroke, lineWidth: active ? 3 : 1, corner: roomy ? 5 : 0 })];
    if (!roomy || !boarded) return shapes;
    const text = t("view.labels.ticket", ride);
    const pixels = Math.min(0.62 * lanePixels, 15);
    if (rect.width * camera.scale > 0.7 * pixels * text.length + 6)
      shapes.push(label(text, (ride.from + ride.to) / 2, y, { pixels, bold: true, fill: inkOn(fill), halo: fill }));
    if (!ride.giver)
      shapes.push(circle(ride.from, y, { pixels: 0.35 * pixels, fill: palette.ink, stroke: palette.paper }));
    return shapes;
  });
}

/** @param {Context} context @returns {Shape[]} */
function handovers(context) {
  const { palette, camera, step } = context;
  const [rides, lanes] = [ridesOf(context), lanesOf(context)];
  if (lanes.height * camera.scaleY < LEAST_LABELLED) return [];
  return rides.flatMap((ride) => {
    const giver = ride.step <= step && rides.find(({ friend }) => friend === ride.giver);
    if (!giver) return [];
    const [fromY, toY] = [giver, ride].map(({ lane }) => lanes.middle(lane));
    const swing = 16 / camera.scale;
    const points = [giver.to, fromY, giver.to + swing, fromY, ride.from - swing, toY, ride.from, toY];
    return [path(points, { smooth: true, arrow: true, stroke: palette.ink, lineWidth: ride.step === step ? 3 : 1.5 })];
  });
}

/**
 * The arrows run over the bars, but under their text.
 * @param {Context} context
 */
const trips = (context) =>
  [...bars(context), ...handovers(context)].sort((a, b) => Number(a.type === "text") - Number(b.type === "text"));

/** @param {Context} context @returns {Shape[]} */
function friendNumbers(context) {
  const { camera, palette, trace } = context;
  const lanes = lanesOf(context);
  if (!trace.facts.whole) return [];
  const style = { screen: true, pixels: 12, fill: palette.muted };
  return ticks(1, trace.facts.friends, 13 / (lanes.height * camera.scaleY)).map((friend) =>
    label(friend, camera.area.x - 8, camera.screenY(lanes.middle(friend - 1)), { ...style, align: "right" }),
  );
}

/**
 * The riders up to where the train is, and each run's peak so far.
 * @param {Context} context
 * @returns {Shape[]}
 */
function chart(context) {
  const { palette, current, camera } = context;
  if (!current) return [];
  const [{ facts }, counts] = [layerOf(context), riderCounts(context)];
  const highest = Math.max(1, ...counts.map(({ most }) => most), ...runsOf(context).map(({ peak }) => peak));
  const heightOf = (/** @type {number} */ riders) => between(CHART.bottom, CHART.top, Math.min(riders / highest, 1));
  const reached = Math.max(facts.first, Math.min(trainAt(context), facts.last));
  const stairs = (/** @type {"fewest" | "most"} */ bound, /** @type {string} */ fill) => {
    const passed = counts.filter(({ station }) => station < reached);
    const treads = passed.flatMap((count, index) => {
      const y = heightOf(count[bound]);
      return [count.station, y, passed[index + 1]?.station ?? reached, y];
    });
    return path([passed[0]?.station ?? reached, CHART.bottom, ...treads, reached, CHART.bottom], { fill });
  };
  const peaks = runsOf(context).flatMap((run) => {
    if (context.methodHidden || run.from > current.runFrom) return [];
    const peak = run.from === current.runFrom ? current.peak : run.peak;
    const [from, to] = [Math.max(run.from, facts.first), Math.min(run.to, reached)];
    const line = path([from, heightOf(peak), to, heightOf(peak)], { stroke: palette.orange, lineWidth: 4 });
    if ((run.to - run.from) * camera.scale < 7 * `${peak}`.length) return [line];
    const style = { dy: -12, pixels: 15, bold: true, fill: palette.ink, halo: palette.paper };
    return [line, label(peak, (from + to) / 2, heightOf(peak), style)];
  });
  const scale = [0, highest].map((riders) =>
    label(riders, camera.area.x - 8, camera.screenY(heightOf(riders)), {
      screen: true,
      pixels: 12,
      fill: palette.muted,
      align: "right",
    }),
  );
  const now = circle(reached, heightOf(current.riders), { pixels: 5, fill: palette.blue, stroke: palette.paper });
  return [
    stairs("most", ridersColor(palette, 0.3)),
    stairs("fewest", ridersColor(palette)),
    ...peaks,
    ...(current.kind !== "answer" && reached === trainAt(context) ? [now] : []),
    ...scale,
  ];
}

/** @param {Context} context @returns {Shape[]} */
function train(context) {
  if (!context.current || context.current.kind === "answer") return [];
  const x = trainAt(context);
  return [path([x, 0, x, CHART.bottom], { stroke: context.palette.blue, lineWidth: 2.5 })];
}

/** @param {Context} context @returns {Shape[]} */
function fault({ verdict, palette, camera }) {
  const { station, from = station, to = station } = verdict?.params ?? {};
  if (from === undefined || from > to) return [];
  const spread = Math.max(0, 12 / camera.scale - (to - from)) / 2;
  return [box(stretchRect(from - spread, to + spread), { stroke: palette.red, hatch: palette.red, lineWidth: 2 })];
}

/** @param {Context} context @returns {Shape[]} */
function ghost(context) {
  const trip = context.held && context.spot && dragged(context, context.held, context.spot);
  if (!trip) return [];
  return [box(barRect(context, trip), { stroke: context.palette.ink, lineWidth: 2, dash: [5, 5], corner: 5 })];
}

/** @param {Context} context @returns {Shape[]} */
export const scene = (context) => [
  ...[gaps, stations, fault, train, chart, trips, ghost, friendNumbers].flatMap((part) => part(context)),
  ...axis(context, "x", { low: 0, high: context.trace.facts.stations - 1 }),
];
