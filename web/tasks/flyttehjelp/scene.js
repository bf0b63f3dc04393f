import { inkOn, mix, ramp } from "../../draw/palette.js";
import { between, circle, label, path } from "../../draw/shapes.js";
import { clamp, times } from "../../draw/view.js";
import { apart, cornersOf, isWhole, wayBetween } from "./town.js";

/** @import { Palette } from "../../draw/palette.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context } from "../../draw/view.js" */
/** @import { Corner } from "./town.js" */

const MOST_DISCS = 300;
const SMALL_TOWN = 60;
const LARGEST_RADIUS = 17;
const SHADES = 8;

/**
 * From the first layer to the last.
 * @param {Palette} palette
 */
export const layerColors = ({ paper, green }) => [mix(paper, green, 0.4), green];

/**
 * Gives each corner's colour at this step, or null while it stands untouched.
 * @param {Context} context
 */
function colorsAt({ palette, current, step, trace, methodHidden }) {
  const { centre, rival, radius } = trace.facts;
  const shades = times(SHADES + 1, (shade) => ramp(layerColors(palette), shade / SHADES));
  const solved = current?.centre !== undefined;
  return (/** @type {Corner} */ { id, gone, layer }) => {
    if (solved && (id === centre || id === rival)) return palette.orange;
    if (gone === 0 || methodHidden) return null;
    if (gone < step) return shades[Math.round((SHADES * (layer - 1)) / Math.max(1, radius - 1))];
    return gone === step || (layer === current?.layer && current.kind !== "layers") ? palette.blue : null;
  };
}

/** @param {Context} context */
function visibleCorners(context) {
  const { width, height, screenX, screenY } = context.camera;
  return [...cornersOf(context).values()].filter(
    ({ x, y }) => Math.abs(screenX(x) - width / 2) < width / 2 && Math.abs(screenY(y) - height / 2) < height / 2,
  );
}

/**
 * In pixels: as large as its nearest neighbour allows.
 * @param {Context} context
 * @param {Corner} corner
 */
export function radiusOf(context, corner, visible = visibleCorners(context)) {
  if (visible.length > MOST_DISCS) return 3;
  let gap = Infinity;
  for (const other of visible) if (other !== corner) gap = Math.min(gap, apart(context, corner, other));
  return clamp(0.45 * gap, 1.5, visible.length > SMALL_TOWN ? 11 : LARGEST_RADIUS);
}

/**
 * One for each distance from the centre.
 * @param {Context} context
 * @returns {Shape[]}
 */
function rings({ trace: { arrays, facts }, methodHidden, palette }) {
  if (methodHidden || !arrays.rings) return [];
  const around = (/** @type {number} */ radius) =>
    times(121, (i) => [Math.cos, Math.sin].map((part) => facts.side / 2 + radius * part((i * Math.PI) / 60))).flat();
  return [
    path(
      [...arrays.rings].flatMap((radius) => [...around(radius), NaN, NaN]),
      { stroke: palette.line, alpha: 0.55 },
    ),
  ];
}

/** @param {Corner[]} corners */
function roadLines(corners) {
  const points = new Float64Array(6 * corners.length).fill(NaN);
  for (const [index, { x, y, toX, toY }] of corners.entries()) points.set([x, y, toX, toY], 6 * index);
  return points;
}

/**
 * A road has the colour of its outer corner.
 * @param {Context} context
 * @returns {Shape[]}
 */
function roads(context) {
  const { palette, current, step } = context;
  const colorOf = colorsAt(context);
  const corners = [...cornersOf(context).values()];
  /** @type {Map<string, Corner[]>} */
  const byColor = new Map();
  for (const corner of corners) {
    const color = (corner.gone > 0 && corner.gone <= step && colorOf(corner)) || palette.muted;
    if (!byColor.get(color)?.push(corner)) byColor.set(color, [corner]);
  }
  const few = corners.length <= SMALL_TOWN;
  const lineWidth = few ? 2.5 : corners.length > 1500 ? 1 : 1.5;
  const longest = current?.kind === "path" ? corners.filter(({ onPath }) => onPath) : [];
  return [
    ...[...byColor].map(([stroke, own]) =>
      path(roadLines(own), { stroke, lineWidth, dash: few && stroke !== palette.muted ? [2, 5] : [] }),
    ),
    path(roadLines(longest), { stroke: palette.orange, lineWidth: few ? 6 : 3 }),
  ];
}

/** @param {Context} context @param {Corner[]} visible @returns {Shape[]} */
function discs(context, visible) {
  const { palette, step, progress, current } = context;
  const colorOf = colorsAt(context);
  return visible.flatMap((corner) => {
    const { x, y, id, gone } = corner;
    const fill = colorOf(corner) ?? palette.paper;
    const peeled = !context.methodHidden && gone > 0 && gone <= step;
    const pixels = radiusOf(context, corner, visible) * (peeled ? between(1, 0.85, gone === step ? progress : 1) : 1);
    const stroke = peeled ? undefined : palette.ink;
    const lineWidth = Math.min(pixels / 3, id === current?.neighbour || fill === palette.blue ? 3 : 1.5);
    const size = pixels * Math.min(1.15, 2.7 / `${id}`.length);
    return [
      circle(x, y, { pixels, fill, stroke, lineWidth }),
      label(id, x, y, { pixels: size, bold: !peeled, fill: inkOn(fill) }),
    ];
  });
}

/**
 * A corner that must be found however crowded the picture is.
 * @param {Context} context
 * @param {number[]} corner
 * @param {string} fill
 * @returns {Shape[]}
 */
const pin = ({ palette }, [id, x, y], fill) => [
  circle(x, y, { pixels: 6, fill, stroke: palette.ink, lineWidth: 2 }),
  label(id, x, y, { dy: y < 9e4 ? 17 : -17, pixels: 14, bold: true, fill: palette.ink, halo: palette.paper }),
];

/** @param {Context} context @returns {Shape[]} */
function pins(context) {
  const { centre, side, kind, from, fromX, fromY, to, toX, toY } = context.current ?? { kind: "" };
  if (centre === undefined) return [];
  const ends =
    kind === "path"
      ? [
          [from, fromX, fromY],
          [to, toX, toY],
        ]
      : [];
  return [
    ...ends.flatMap((end) => pin(context, end, context.palette.paper)),
    ...pin(context, [centre, side / 2, side / 2], context.palette.orange),
  ];
}

/**
 * The too long walk from a wrong corner, in a part below the corners and a part above.
 * @param {Context} context
 * @returns {Shape[][]}
 */
function fault(context) {
  const { corner, farthest, x, y, farthestX, farthestY } = context.verdict?.params ?? {};
  const { red } = context.palette;
  if (farthest === undefined) return [[], []];
  if (!isWhole(context.trace))
    return [[], [...pin(context, [corner, x, y], red), ...pin(context, [farthest, farthestX, farthestY], red)]];
  const way = wayBetween(context, corner, farthest);
  const ring = (/** @type {Corner} */ end, /** @type {number[]} */ dash) =>
    circle(end.x, end.y, { pixels: radiusOf(context, end) + 4, stroke: red, lineWidth: 3, dash });
  const line = path(
    way.flatMap((stop) => [stop.x, stop.y]),
    { stroke: red, lineWidth: 13, alpha: 0.45 },
  );
  return [[line], [ring(way[0], []), ring(way[way.length - 1], [3, 6])]];
}

/** @param {Context} context @returns {Shape[]} */
export function scene(context) {
  const visible = visibleCorners(context);
  const thinned = (context.detail ?? context.trace).facts.thinned > 0;
  const crowded = thinned || visible.length > MOST_DISCS;
  const [faultBelow, faultAbove] = fault(context);
  return [
    ...rings(context),
    ...faultBelow,
    ...roads(context),
    ...(crowded ? [] : discs(context, visible)),
    ...(crowded || visible.length > 80 ? pins(context) : []),
    ...faultAbove,
  ];
}
