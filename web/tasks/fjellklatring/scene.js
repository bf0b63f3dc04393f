import { cellRect, gridAxes, gridLines, labelledCells, layersOf } from "../../draw/grid.js";
import { inkOn } from "../../draw/palette.js";
import { box, circle, label, path } from "../../draw/shapes.js";
import { clamp } from "../../draw/view.js";
import { cellAt, JOINED, MARK, regionKind, spotOfCell, visitSamples } from "./map.js";
import { groundColor, shadeOf, terrain } from "./terrain.js";

/** @import { Step, Trace } from "../../engine/types.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context, Spot } from "../../draw/view.js" */

/** With more in sight than this, they are painted into the terrain. */
const MOST_SIGHTS = 1200;
const MOST_TRAIL_LINES = 6000;

/** In pixels per cell. */
const LEAST_WALLED = 9;

/** @param {Context} context */
export const trailColor = ({ palette }) => (palette.dark ? palette.ink : palette.blue);

/** @param {Context} context */
export const hasWalls = ({ camera, detail, trace }) => camera.scale * (detail ?? trace).facts.stride >= LEAST_WALLED;

/**
 * The size of cell that the heights need to be written in.
 * @param {Context} context
 */
const leastLabelled = ({ trace }) => 7 + 5 * Math.max(2, `${trace.facts.highest}`.length);

/**
 * The lines between samples for which `isBorder` holds.
 * @param {Context} context
 * @param {Trace} layer
 * @param {(index: number, next: number, side: number) => boolean} isBorder
 */
function borders(context, layer, isBorder) {
  const { stride, rows, columns, sampleColumns } = layer.facts;
  /** @type {number[]} */
  const points = [];
  if (!hasWalls(context)) return points;
  visitSamples(context, layer, (index, x, y) => {
    const [right, bottom] = [x + stride, y + stride];
    if (right < columns && isBorder(index, index + 1, JOINED.east)) points.push(right, y, right, bottom, NaN, NaN);
    if (bottom < rows && isBorder(index, index + sampleColumns, JOINED.south))
      points.push(x, bottom, right, bottom, NaN, NaN);
  });
  return points;
}

/**
 * Walls stand between regions, and those that this step takes down fade away.
 * @param {Context} context
 * @param {Trace} layer
 * @returns {Shape[]}
 */
function walls(context, layer) {
  const { step, progress, palette, camera } = context;
  if (step === 0 || context.methodHidden) return gridLines(context, palette.ink, 0.15);
  const { when } = layer.arrays;
  const lineWidth = clamp(camera.scale / 20, 1, 2.5);
  const falling = borders(context, layer, (index, _, side) => when[4 * index + side] === step);
  return [
    path(falling, { stroke: palette.blue, lineWidth: lineWidth * (3 - 2 * progress), dash: [1, 3 * lineWidth] }),
    path(
      borders(context, layer, (index, _, side) => when[4 * index + side] > step),
      { stroke: palette.ink, lineWidth },
    ),
  ];
}

/**
 * The sights, and the trails' lines, that are in sight.
 * @param {Context} context
 * @param {Trace} layer
 */
function findMarks(context, layer) {
  const { marks } = layer.arrays;
  const { stride } = layer.facts;
  const wanted = MARK.sight | (context.current?.kind === "trails" ? MARK.east | MARK.south : 0);
  const found = { sights: /** @type {Spot[]} */ ([]), trails: /** @type {number[]} */ ([]), painted: 0 };
  /** Where the last line in each column ends (in the row, under -1), so that a straight stretch is one line. */
  const ends = new Map();
  /** @type {(lane: number, x: number, y: number, right: number, down: number) => void} */
  const addLine = (lane, x, y, right, down) => {
    const { trails } = found;
    if (trails[ends.get(lane)] !== x || trails[ends.get(lane) + 1] !== y)
      ends.set(lane, trails.push(x, y, x, y, NaN, NaN) - 4);
    trails[ends.get(lane)] += right;
    trails[ends.get(lane) + 1] += down;
  };
  visitSamples(context, layer, (index, x, y) => {
    const mark = marks[index] & wanted & ~found.painted;
    if (mark === 0) return;
    if (mark & MARK.sight && found.sights.push({ x, y }) > MOST_SIGHTS) found.painted |= MARK.sight;
    if (mark & MARK.east) addLine(-1, x + 0.5, y + 0.5, stride, 0);
    if (mark & MARK.south) addLine(x, x + 0.5, y + 0.5, 0, stride);
    if (found.trails.length > 6 * MOST_TRAIL_LINES) found.painted |= MARK.trail | MARK.east | MARK.south;
  });
  if (found.painted & MARK.sight) found.sights = [];
  if (found.painted & MARK.trail) found.trails = [];
  return found;
}

/**
 * A disc that holds the cell's height where that fits.
 * @param {Context} context
 * @param {Spot[]} sights
 * @returns {Shape[]}
 */
function sightDiscs(context, sights) {
  const { camera, palette } = context;
  const pixels = clamp(camera.scale * 0.4, sights.length > 100 ? 2.5 : 5, 1.5 * leastLabelled(context));
  return sights.map(({ x, y }) =>
    circle(x + 0.5, y + 0.5, { pixels, fill: palette.ink, stroke: palette.paper, lineWidth: Math.min(pixels / 3, 2) }),
  );
}

/** @param {Context} context @returns {Shape[]} */
function heights(context) {
  const { palette, trace, camera } = context;
  const least = leastLabelled(context);
  if ((context.detail ?? trace).facts.stride > 1) return [];
  const pixels = Math.min((camera.scale * 7.5) / least, 24);
  return labelledCells(context, least).flatMap((spot) => {
    const { height, sight, trail, kind } = cellAt(context, spot);
    const [x, y] = [spot.x + 0.5, spot.y + 0.5];
    const isStop = trail && !sight && context.current?.kind === "trails";
    const ground = sight ? palette.ink : isStop ? palette.paper : groundColor(palette, shadeOf(trace, height), kind);
    const stop = circle(x, y, {
      pixels: (pixels * least) / 21,
      fill: ground,
      stroke: trailColor(context),
      lineWidth: 2,
    });
    return [...(isStop ? [stop] : []), label(height, x, y, { pixels, bold: sight, fill: inkOn(ground) })];
  });
}

/**
 * Rings the two cells of a step, and tells its climb.
 * @param {Context} context
 * @param {Step} step
 * @param {string} stroke
 * @returns {Shape[]}
 */
function markStep(context, step, stroke) {
  const { palette, camera } = context;
  const [a, b] = [spotOfCell(context, step.a), spotOfCell(context, step.b)];
  const grow = Math.max(0, 8 / camera.scale - 0.5);
  const rect = { x: a.x - grow, y: a.y - grow, width: b.x - a.x + 1 + 2 * grow, height: b.y - a.y + 1 + 2 * grow };
  const style = { corner: Math.min(9, camera.scale * (0.3 + grow)), inset: 1 };
  const ring = [
    box(rect, { ...style, stroke: palette.paper, lineWidth: 7 }),
    box(rect, { ...style, stroke, lineWidth: 4 }),
  ];
  if (camera.scale >= leastLabelled(context)) return ring;
  const { x, y, width, height } = camera.screenRect(rect);
  const text = { screen: true, pixels: 14, bold: true, fill: palette.ink, halo: palette.paper };
  return [...ring, label(`H = ${step.climb}`, x + width / 2, y < 60 ? y + height + 13 : y - 13, text)];
}

/** @param {Trace} trace */
const decidingStep = ({ steps }) => steps.find(({ kind }) => kind === "decide");

/** @param {Context} context @returns {Shape[]} */
function work(context) {
  const { current, palette, trace } = context;
  if (current?.kind === "rise") return current.joins === 1 ? markStep(context, current, palette.blue) : [];
  const deciding = current && current.kind !== "start" && decidingStep(trace);
  return deciding ? markStep(context, deciding, palette.orange) : [];
}

/**
 * For too low a climb, the two sights and the border that stops the walker; for too high, the steepest step needed.
 * @param {Context} context
 * @param {Trace} layer
 * @returns {Shape[]}
 */
function fault(context, layer) {
  const { verdict, palette, trace, camera } = context;
  const deciding = !context.answerHidden && decidingStep(trace);
  if (verdict?.code === "too_high" && deciding) return markStep(context, deciding, palette.red);
  if (verdict?.code !== "too_low") return [];
  const { claimed, row, column, fromRow, fromColumn } = verdict.params;
  // Where steps are grouped, the state at just that climb may be missing.
  const step = trace.steps.findIndex(({ kind, climb }) => kind !== "start" && climb > claimed);
  const inside = (/** @type {number} */ index) => regionKind(layer.arrays.when, index, step) === 2;
  const border = trace.steps[step].gentlest > claimed ? borders(context, layer, (a, b) => inside(a) !== inside(b)) : [];
  const ring = { pixels: Math.max(11, camera.scale * 0.46), stroke: palette.red, lineWidth: 3.5 };
  return [
    path(border, { stroke: palette.red, lineWidth: 5 }),
    circle(fromColumn - 0.5, fromRow - 0.5, { ...ring, dash: [3, 6] }),
    box(cellRect({ x: column - 1, y: row - 1 }), { hatch: palette.red }),
    circle(column - 0.5, row - 0.5, ring),
  ];
}

/** @param {Context} context @returns {Shape[]} */
export function scene(context) {
  const { palette, camera } = context;
  const finest = context.detail ?? context.trace;
  const { sights, trails, painted } = findMarks(context, finest);
  return [
    ...layersOf(context).map((layer) => terrain(context, layer, painted)),
    ...walls(context, finest),
    box(camera.frame.bounds, { stroke: palette.muted }),
    path(trails, { stroke: trailColor(context), lineWidth: clamp(camera.scale / 9, 1.5, 5) }),
    ...sightDiscs(context, sights),
    ...fault(context, finest),
    ...heights(context),
    ...work(context),
    ...gridAxes(context, 1),
  ];
}
