import { axis, ticks } from "../../draw/axes.js";
import { inkOn, mix, pixel } from "../../draw/palette.js";
import { between, box, circle, label, path } from "../../draw/shapes.js";
import { clamp, times } from "../../draw/view.js";
import { friendCount, friendsOf, isSmall, layerOf, placeOf, survey } from "./town.js";

/** @import { Step } from "../../engine/types.js" */
/** @import { Palette } from "../../draw/palette.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context, Spot } from "../../draw/view.js" */

const SHADES = 32;
const LEAST_NUMBERED_PIXELS = 7;
const MOST_MARKED_CROSSINGS = 900;

/** @param {Palette} palette @param {number} share From few friends to many. */
export const crowdColor = (palette, share) => mix(palette.paper, palette.green, between(0.22, 1, share));

/** @param {Palette} palette */
export const bandColor = (palette) => mix(palette.paper, palette.blue, 0.3);

/**
 * A friend's radius in pixels.
 * @param {Context} context
 */
export const dotPixels = (context) =>
  clamp(0.4 * context.camera.scale, isSmall(context) ? clamp(100 / friendCount(context), 4, 9) : 2.5, 15);

/** @param {Context} context @returns {Shape[]} */
function streets({ camera: { visible, scale }, palette }) {
  const { x, y, width, height } = visible;
  const gap = scale >= 7 ? 1 : 40 / scale;
  const lines = [
    ...ticks(x, x + width, gap).flatMap((at) => [at, y, at, y + height, NaN, NaN]),
    ...ticks(y, y + height, gap).flatMap((at) => [x, at, x + width, at, NaN, NaN]),
  ];
  return [path(lines, { stroke: palette.line, lineWidth: scale >= 20 ? 2 : 1 })];
}

/** @param {Context} context @returns {Shape[]} */
function crowd(context) {
  const { facts, arrays } = layerOf(context);
  if (!arrays.crowd) return [];
  const { crowdX, crowdY, crowdColumns: columns, crowdRows, stride } = facts;
  const counts = /** @type {Int32Array} */ (arrays.crowd);
  // Shaded against the usual cell, so that one packed crossing does not wash out the rest.
  const occupied = counts.filter((count) => count > 0);
  const usual = occupied.reduce((sum, count) => sum + count, 0) / occupied.length;
  const shades = times(SHADES + 1, (shade) => pixel(crowdColor(context.palette, shade / SHADES)));
  const pixels = new Uint32Array(counts).map(
    (count) => count && shades[Math.round((SHADES * count) / (count + usual))],
  );
  const rect = { x: crowdX - 0.5, y: crowdY - 0.5, width: columns * stride, height: crowdRows * stride };
  return [{ type: "raster", ...rect, columns, pixels }];
}

/**
 * For each axis, the streets between its innermost pair so far.
 * @param {Context} context
 * @returns {Shape[]}
 */
function bands({ trace, step, current, progress, camera, palette }) {
  if (!current || current.kind === "meet") return [];
  const { x, y, width, height } = camera.visible;
  return [0, 1].flatMap((along) => {
    const pairs = trace.steps.slice(0, step).filter((pair) => pair.axis === along);
    if (pairs.length === 0) return [];
    const [now, before = now] = pairs.reverse();
    const [low, high] = ["low", "high"].map((end) => between(before[end], now[end], now === current ? progress : 1));
    const rect = along ? { x, y: low, width, height: high - low } : { x: low, y, width: high - low, height };
    const edges = [low, high].flatMap((at) => [
      ...(along ? [x, at, x + width, at] : [at, y, at, y + height]),
      NaN,
      NaN,
    ]);
    return [box(rect, { fill: palette.blue, alpha: 0.15 }), path(edges, { stroke: palette.blue, lineWidth: 2 })];
  });
}

/**
 * The stretch that the step's pair must cover between them.
 * @param {Context} context
 * @returns {Shape[]}
 */
function pairing(context) {
  const { current, palette } = context;
  if (current?.kind !== "pair") return [];
  const [a, b] = [current.lowFriend, current.highFriend].map((friend) => placeOf(context, friend - 1));
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const span = current.axis ? [middle.x, a.y, middle.x, b.y] : [a.x, middle.y, b.x, middle.y];
  const style = { pixels: 18, bold: true, fill: palette.ink, halo: palette.paper };
  return [
    path(span, { stroke: palette.blue, lineWidth: 5 }),
    path([a.x, a.y, ...span, b.x, b.y], { stroke: palette.blue, lineWidth: 3, dash: [1, 6] }),
    label(current.high - current.low, middle.x, middle.y, {
      ...style,
      ...(current.axis ? { dx: 8, align: "left" } : { dy: -14 }),
    }),
  ];
}

/**
 * Every equally good crossing.
 * @param {Context} context
 * @returns {Shape[]}
 */
function region({ current, palette, camera: { scale } }) {
  if (current?.lastX === undefined) return [];
  const { x, y, lastX, lastY } = current;
  const [columns, rows, pad] = [lastX - x + 1, lastY - y + 1, Math.max(0.42, 9 / scale)];
  const rect = { x: x - pad, y: y - pad, width: lastX - x + 2 * pad, height: lastY - y + 2 * pad };
  const marked = scale >= 10 && columns * rows <= MOST_MARKED_CROSSINGS ? columns * rows : 0;
  return [
    box(rect, { fill: palette.orange, alpha: 0.22, corner: 9 }),
    box(rect, { stroke: palette.orange, lineWidth: 2, corner: 9 }),
    ...times(marked, (i) =>
      circle(x + (i % columns), y + Math.floor(i / columns), { pixels: 3, fill: palette.orange }),
    ),
  ];
}

/**
 * Each friend walks along x and then along y, so routes join but never cross. They are cut where one joins another,
 * and each piece is given once, with how many walk it.
 * @param {number[][]} friends
 * @param {Spot} goal
 */
function routePieces(friends, goal) {
  /** @type {Map<string, number>} */
  const walkers = new Map();
  /** @param {number[][]} stops */
  const walk = (stops) => {
    for (let at = 1; at < stops.length; at++) {
      const piece = `${stops[at - 1]},${stops[at]}`;
      walkers.set(piece, (walkers.get(piece) ?? 0) + 1);
    }
  };
  /** @param {number} from @param {number} to @param {number[]} joins */
  const stopsOnWay = (from, to, joins) =>
    [...new Set([from, to, ...joins.filter((join) => (join - from) * (to - join) > 0)])].sort(
      (a, b) => Math.abs(a - from) - Math.abs(b - from),
    );
  const streets = friends.map(([, y]) => y);
  for (const [x, y] of friends) {
    const neighbours = friends.filter((other) => other[1] === y).map(([otherX]) => otherX);
    walk(stopsOnWay(x, goal.x, neighbours).map((stop) => [stop, y]));
    walk(stopsOnWay(y, goal.y, streets).map((stop) => [goal.x, stop]));
  }
  return [...walkers].map(([piece, count]) => ({ points: piece.split(",").map(Number), count }));
}

/** @param {Context} context @param {Spot} goal @param {string} stroke @returns {Shape[]} */
function routes(context, goal, stroke, alpha = 1) {
  if (!isSmall(context)) return [];
  const [thinnest, friends] = [friendCount(context) > 30 ? 1 : 2.5, friendsOf(context)];
  const growth = Math.min(2.5, 14 / friends.length);
  return routePieces(friends, goal).map(({ points, count }) =>
    path(points, { stroke, alpha, lineWidth: thinnest + growth * (count - 1) }),
  );
}

/** @param {Context} context @returns {Shape[]} */
function walks(context) {
  const { spot, held, answerHidden, verdict, current, palette, progress } = context;
  if (spot && !held && !answerHidden) return routes(context, spot, palette.purple);
  if (verdict?.params.walk !== undefined) return routes(context, /** @type {Spot} */ (verdict.params), palette.red);
  return current?.kind === "meet" ? routes(context, { x: current.x, y: current.y }, palette.blue, progress) : [];
}

/**
 * Whether the step's axis is done with a friend.
 * @param {Step | null} current
 * @param {Spot} place
 */
function isPairedOff(current, place) {
  const at = current?.axis ? place.y : place.x;
  return at < current?.low || at > current?.high;
}

/** @param {Context} context @returns {Shape[]} */
function friends(context) {
  const { current, palette } = context;
  const pixels = dotPixels(context);
  const faded = crowdColor(palette, 0.1);
  /** @type {Map<string, number[]>} */
  const sharing = new Map();
  for (const index of layerOf(context).arrays.listed ?? []) {
    const { x, y } = placeOf(context, index);
    const group = sharing.get(`${x} ${y}`) ?? [];
    group.push(index + 1);
    sharing.set(`${x} ${y}`, group);
  }
  return [...sharing.values()].flatMap((group) => {
    const { x, y } = placeOf(context, group[0] - 1);
    const active = group.includes(current?.lowFriend) || group.includes(current?.highFriend);
    const fill = isPairedOff(current, { x, y }) ? faded : palette.green;
    const dot = circle(x, y, { pixels, fill, stroke: active ? palette.ink : palette.paper, lineWidth: active ? 3 : 1 });
    if (pixels < LEAST_NUMBERED_PIXELS) return [dot];
    const text = group.length > 1 ? `×${group.length}` : `${group[0]}`;
    return [
      dot,
      label(text, x, y, { pixels: (2.3 * pixels) / Math.max(2, text.length), bold: true, fill: inkOn(fill) }),
    ];
  });
}

/**
 * A ring round a crossing, with the total walk to it.
 * @param {Context} context
 * @param {Spot} place
 * @param {string} stroke
 * @returns {Shape[]}
 */
function marker(context, { x, y }, stroke) {
  const { palette, camera } = context;
  const pixels = Math.max(dotPixels(context), 6) + 3;
  const { walk, count } = survey(context, { x, y });
  const leftward = camera.screenX(x) > camera.width * 0.7;
  return [
    circle(x, y, { pixels, stroke: palette.paper, lineWidth: 7 }),
    circle(x, y, { pixels, stroke, lineWidth: 4, fill: count > 0 ? undefined : palette.paper }),
    label(context.t("view.labels.walk", { walk }), x, y, {
      dx: leftward ? -pixels : pixels,
      dy: -pixels - 6,
      align: leftward ? "right" : "left",
      pixels: 16,
      bold: true,
      fill: palette.ink,
      halo: palette.paper,
    }),
  ];
}

/** @param {Context} context @returns {Shape[]} */
function markers(context) {
  const { current, verdict, spot, held, answerHidden, palette } = context;
  return [
    ...(current?.kind === "meet" ? marker(context, { x: current.x, y: current.y }, palette.orange) : []),
    ...(verdict?.params.walk !== undefined ? marker(context, /** @type {Spot} */ (verdict.params), palette.red) : []),
    ...(spot && !held && !answerHidden ? marker(context, spot, palette.purple) : []),
  ];
}

/** @param {Context} context @returns {Shape[]} */
export function scene(context) {
  const { x, y, width, height } = context.camera.frame.bounds;
  return [
    ...[crowd, streets, bands, region, walks, pairing, friends, markers].flatMap((part) => part(context)),
    ...axis(context, "x", { low: Math.ceil(x), high: Math.floor(x + width) }),
    ...axis(context, "y", { low: Math.ceil(y), high: Math.floor(y + height) }),
  ];
}
