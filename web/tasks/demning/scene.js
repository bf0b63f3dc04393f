import { cellRect, gridAxes, gridLines, gridRaster, labelledCells, layersOf, visibleCells } from "../../draw/grid.js";
import { inkOn, mix, pixel, ramp } from "../../draw/palette.js";
import { between, box, label, path } from "../../draw/shapes.js";
import { times } from "../../draw/view.js";
import { cellAt, damOf } from "./map.js";

/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context, Spot } from "../../draw/view.js" */

/** The room that the volume's gauge takes below the map, in pixels. */
export const GAUGE_PIXELS = 30;

/** Smaller cells get no outlines. */
const LEAST_OUTLINED = 7;

/**
 * Sand below the water level, and green hills that turn to rock above it.
 * @param {Context} context
 * @param {number} height
 */
export function landColor({ palette, trace: { facts } }, height) {
  const color =
    height < facts.level
      ? ramp(["#fbf3da", "#ead9a6"], height / Math.max(1, facts.level - 1))
      : ramp(["#adc58c", "#7f9f68", "#6d6a50"], (height - facts.level) / Math.max(1, 9 - facts.level));
  return palette.dark ? mix(color, palette.paper, height < facts.level ? 0.25 : 0.55) : color;
}

/** @param {Context} context @param {number} depth */
export const waterColor = ({ trace: { facts } }, depth) =>
  ramp(["#7cc6f0", "#2587cc", "#0b4a8f"], (depth - 1) / Math.max(4, facts.level - 1));

/**
 * The newest water is still rising.
 * @param {Context} context
 * @param {number} height
 */
function risingColor(context, height) {
  const water = mix(waterColor(context, context.trace.facts.level - height), "#c9f4ff", 0.55);
  return mix(landColor(context, height), water, context.progress);
}

/** @param {Context} context */
const colorsByHeight = (context) => ({
  land: times(10, (height) => landColor(context, height)),
  water: times(10, (height) => waterColor(context, context.trace.facts.level - height)),
  rising: times(10, (height) => risingColor(context, height)),
});

/** @param {Context} context @returns {Shape[]} */
function ground(context) {
  const { step } = context;
  const [land, water, rising] = Object.values(colorsByHeight(context)).map((colors) => colors.map(pixel));
  return layersOf(context).map((layer) => {
    const { heights, when } = layer.arrays;
    return gridRaster(layer, (index) => {
      const colors = when[index] === 0 || when[index] > step ? land : when[index] === step ? rising : water;
      return colors[heights[index]];
    });
  });
}

/**
 * The lines between the cells in sight that are `inside` and those that are not.
 * @param {Context} context
 * @param {(spot: Spot) => boolean} isInside
 */
function outline(context, isInside) {
  const { x: left, y: top, width, height } = visibleCells(context);
  const inside = times(height, (row) => times(width, (column) => isInside({ x: left + column, y: top + row })));
  const points = [];
  for (let row = 0; row <= height; row++)
    for (let column = 0; column <= width; column++) {
      const [x, y, here] = [left + column, top + row, !inside[row]?.[column]];
      if (here !== !inside[row]?.[column - 1]) points.push(x, y, x, y + 1, NaN, NaN);
      if (here !== !inside[row - 1]?.[column]) points.push(x, y, x + 1, y, NaN, NaN);
    }
  return points;
}

/**
 * The shore, and a heavier line around the newest wave.
 * @param {Context} context
 * @returns {Shape[]}
 */
function shores(context) {
  const { camera, step, palette, current, progress } = context;
  if (camera.scale < LEAST_OUTLINED || !current) return [];
  const shore = outline(context, (spot) => cellAt(context, spot).depth > 0);
  const front = outline(context, (spot) => cellAt(context, spot).when === step);
  return [
    path(shore, { stroke: palette.dark ? "#d6efff" : "#08386e", lineWidth: 1.25 }),
    path(front, { stroke: palette.ink, lineWidth: Math.min(3, camera.scale / 6), alpha: progress }),
  ];
}

/**
 * A dry cell shows its height, and a flooded one what it adds to the volume.
 * @param {Context} context
 * @returns {Shape[]}
 */
function numbers(context) {
  const { land, water, rising } = colorsByHeight(context);
  const [onLand, onWater, onRising] = [land, water, rising].map((colors) => colors.map(inkOn));
  return labelledCells(context).flatMap((spot) => {
    const { height, depth, when, exact } = cellAt(context, spot);
    if (!exact) return [];
    const fill = (depth ? (when === context.step ? onRising : onWater) : onLand)[height];
    const style = { size: 0.48, pixels: 28, fill, bold: depth > 0 };
    return [label(depth ? `+${depth}` : height, spot.x + 0.5, spot.y + 0.5, style)];
  });
}

/**
 * A frame that can be seen however small the cell is.
 * @param {Context} context
 * @returns {Shape[]}
 */
function dam(context) {
  const { camera, palette } = context;
  const { x, y } = damOf(context);
  const side = Math.max(1, 12 / camera.scale);
  const rect = { x: x + (1 - side) / 2, y: y + (1 - side) / 2, width: side, height: side };
  return [
    box(rect, { stroke: palette.paper, lineWidth: 6, corner: 3 }),
    box(rect, { stroke: palette.purple, lineWidth: 3.5, corner: 3 }),
  ];
}

/**
 * The cell that a rejected answer went wrong on.
 * @param {Context} context
 * @returns {Shape[]}
 */
function fault(context) {
  const { verdict, palette } = context;
  const style = { stroke: palette.red, hatch: palette.red, lineWidth: 2.5, inset: 1.5 };
  if (verdict?.code === "diagonal") return [box(cellRect({ x: verdict.params.column, y: verdict.params.row }), style)];
  if (verdict?.code?.startsWith("dam_")) return [box(cellRect(damOf(context)), style)];
  if (verdict?.code !== "unreached" || context.answerHidden) return [];
  const staysDry = (/** @type {Spot} */ spot) => {
    const { height, when } = cellAt(context, spot);
    return when === 0 && height < context.trace.facts.level;
  };
  return labelledCells(context)
    .filter(staysDry)
    .map((spot) => box(cellRect(spot), style));
}

/**
 * The running volume, as a bar that is full when the flood ends.
 * @param {Context} context
 * @returns {Shape[]}
 */
function gauge({ camera, palette, trace, step, current, progress, answerHidden, t }) {
  if (answerHidden) return [];
  const map = camera.screenRect(camera.frame.bounds);
  const width = Math.min(Math.max(map.width, 240), camera.area.width);
  const bar = {
    x: camera.area.x + (camera.area.width - width) / 2,
    y: Math.min(map.y + map.height, camera.area.y + camera.area.height) + 10,
    width,
    height: GAUGE_PIXELS - 8,
  };
  const volume = current?.volume ?? 0;
  const share = between(trace.steps[step - 2]?.volume ?? 0, volume, progress) / (trace.steps.at(-1)?.volume ?? 1);
  const fill = mix(palette.paper, current?.kind === "done" ? palette.orange : palette.blue, 0.45);
  const style = { screen: true, corner: 5 };
  const text = t("view.labels.volume", { volume });
  return [
    box(bar, { ...style, fill: palette.panel }),
    box({ ...bar, width: width * share }, { ...style, fill }),
    box(bar, { ...style, stroke: palette.muted }),
    label(text, bar.x + width / 2, bar.y + bar.height / 2, { screen: true, pixels: 14, bold: true, fill: palette.ink }),
  ];
}

/** @param {Context} context @returns {Shape[]} */
export const scene = (context) => [
  ...ground(context),
  ...gridLines(context, context.palette.paper, 0.3),
  box(context.camera.frame.bounds, { stroke: context.palette.muted }),
  ...shores(context),
  ...fault(context),
  ...dam(context),
  ...numbers(context),
  ...gridAxes(context, 0),
  ...gauge(context),
];
