import { cellRect, gridAxes, gridLines, gridRaster, labelledCells, layersOf } from "../../draw/grid.js";
import { inkOn, mix, pixel } from "../../draw/palette.js";
import { between, box, circle, label, path } from "../../draw/shapes.js";
import { times } from "../../draw/view.js";
import { filledBy, playedMoves, sideAt, squareRect } from "./board.js";

/** @import { Palette } from "../../draw/palette.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context } from "../../draw/view.js" */

const SHADES = 48;
const LEAST_NAME_PIXELS = 12;

/** @param {Palette} palette @param {number} player */
export const playerColor = (palette, player) => (player ? palette.purple : palette.green);

/** @param {Palette} palette @param {number} share Of the largest side. */
export const sideColor = (palette, share) => mix(palette.paper, palette.blue, between(0.08, 0.7, share));

/** @param {Context} context @returns {Shape[]} */
function table(context) {
  const { palette, trace } = context;
  const isFilled = filledBy(context);
  const largest = trace.steps.at(-1)?.bestSide || 1;
  const shades = times(SHADES + 1, (shade) => pixel(sideColor(palette, shade / SHADES)));
  const rasters = layersOf(context).map((layer) => {
    const { sides } = layer.arrays;
    return gridRaster(layer, (index, y, x) =>
      sides[index] && isFilled(y, x) ? shades[Math.round((SHADES * sides[index]) / largest)] : 0,
    );
  });
  const numbers = labelledCells(context, largest > 99 ? 24 : 16).flatMap((cell) => {
    const side = isFilled(cell.y, cell.x) && sideAt(context, cell);
    if (!side) return [];
    const fill = inkOn(sideColor(palette, side / largest));
    return [label(side, cell.x + 0.5, cell.y + 0.5, { size: side > 99 ? 0.36 : 0.46, pixels: 30, fill })];
  });
  return [...rasters, ...gridLines(context), ...numbers];
}

/**
 * A move's name is never a bare number, as those are the table's.
 * @param {Context} context
 * @param {number} move
 * @param {number} side
 */
function moveName({ t, camera }, move, side) {
  const room = 0.85 * side * camera.scale;
  const pixelsFor = (/** @type {string} */ text) => Math.min(room / (0.62 * text.length), 20);
  const inFull = t("view.labels.move", { move });
  const text = pixelsFor(inFull) >= LEAST_NAME_PIXELS ? inFull : `#${move}`;
  return { text, pixels: pixelsFor(text) };
}

/**
 * The first player's squares have square corners and the second's round ones.
 * @param {Context} context
 * @returns {Shape[]}
 */
function squares(context) {
  const { palette, camera, current, progress } = context;
  return playedMoves(context).flatMap(([row, column, fullSide], index, played) => {
    const newest = current?.kind === "move" && index === played.length - 1;
    const side = newest ? between(1, fullSide, progress) : fullSide;
    const fill = playerColor(palette, index % 2);
    const corner = index % 2 ? Math.min(side * camera.scale * 0.3, 22) : 0;
    const { text, pixels } = moveName(context, index + 1, side);
    const middle = { x: column - 1 + side / 2, y: row - 1 + side / 2 };
    return [
      box(squareRect(row, column, side), {
        fill,
        corner,
        inset: 1.5,
        stroke: newest ? palette.ink : undefined,
        lineWidth: 3,
      }),
      ...(fullSide > 1 ? [circle(column - 0.5, row - 0.5, { radius: 0.11, fill: inkOn(fill) })] : []),
      label(text, middle.x, middle.y, { pixels, bold: true, fill: inkOn(fill) }),
    ];
  });
}

/** @param {Context} context @returns {Shape[]} */
function work({ current, palette, trace }) {
  if (current?.kind === "rows")
    return [path([0, current.row - 1, trace.facts.columns, current.row - 1], { stroke: palette.ink, lineWidth: 2 })];
  if (current?.kind !== "cell") return [];
  const cell = { x: current.column - 1, y: current.row - 1 };
  const neighbours = [
    [0, 1],
    [1, 0],
    [1, 1],
  ].map(([right, up]) => ({ x: cell.x + right, y: cell.y + up }));
  return [
    ...neighbours
      .filter(({ x, y }) => x < trace.facts.columns && y < trace.facts.rows)
      .map((neighbour) =>
        box(cellRect(neighbour), { stroke: palette.ink, lineWidth: 1.5, dash: [3, 4], inset: 4, corner: 4 }),
      ),
    box(cellRect(cell), { stroke: palette.ink, lineWidth: 3, inset: 2, corner: 4 }),
  ];
}

/** @param {Context} context @returns {Shape[]} */
function best({ current, palette }) {
  if (!current?.bestSide) return [];
  const rect = squareRect(current.bestRow, current.bestColumn, current.bestSide);
  const lineWidth = current.kind === "best" ? 5 : 3;
  const corner = box(squareRect(current.bestRow, current.bestColumn, 1), {
    stroke: palette.orange,
    lineWidth: 3,
    inset: 5,
    corner: 99,
  });
  return [
    box(rect, { stroke: palette.paper, lineWidth: lineWidth + 3 }),
    box(rect, { stroke: palette.orange, lineWidth }),
    corner,
  ];
}

/**
 * The square that a press would take.
 * @param {Context} context
 * @returns {Shape[]}
 */
function preview(context) {
  const { spot, palette, answerHidden, current } = context;
  const side = spot && !answerHidden && !current?.played && sideAt(context, spot);
  if (!side) return [];
  const rect = squareRect(spot.y + 1, spot.x + 1, side);
  const fill = playerColor(palette, playedMoves(context).length % 2);
  return [box(rect, { fill, alpha: 0.35 }), box(rect, { stroke: palette.ink, lineWidth: 2, dash: [6, 6] })];
}

/** @param {Context} context @returns {Shape[]} */
function fault({ verdict, palette, answerHidden }) {
  const { row, column, side } = verdict?.params ?? {};
  // These two are about the best move's cell and its side.
  if (!row || (answerHidden && /^(not_over|wrong_side)$/.test(verdict?.code ?? ""))) return [];
  return [box(squareRect(row, column, side || 1), { stroke: palette.red, hatch: palette.red, lineWidth: 3, inset: 3 })];
}

/** @param {Context} context @returns {Shape[]} */
export const scene = (context) => [
  ...table(context),
  box(context.camera.frame.bounds, { stroke: context.palette.muted }),
  ...[squares, best, work, fault, preview].flatMap((part) => part(context)),
  ...gridAxes(context, 1),
];
