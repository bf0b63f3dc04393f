// The table of counts, with its headings, its totals and the marks of the step at hand.
import { ticks } from "../../draw/axes.js";
import { cellRect, gridRaster, labelledCells, layersOf, visibleCells } from "../../draw/grid.js";
import { mix, pixel } from "../../draw/palette.js";
import { box, circle, label, path } from "../../draw/shapes.js";
import { clamp, times } from "../../draw/view.js";
import { exampleCell, kindAt, kindColor, kindOfRow, rowCount, shownTable, totalAt, waysAt } from "./sheet.js";
import { blankShield, shield } from "./shield.js";

/** @import { Palette } from "../../draw/palette.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context, Point, Spot } from "../../draw/view.js" */

const LEAST_CELL_PIXELS = 12;
const LEAST_DIGIT_PIXELS = 7;
const LEAST_SHIELD_PIXELS = 6;
const MOST_TERMS = 6;

/** @param {Context} context */
const tile = ({ camera }) => ({ inset: Math.min(2, camera.scale / 20), corner: Math.min(6, camera.scale / 8) });

/** @param {Palette} palette */
export const ownedColor = (palette) => mix(palette.paper, palette.muted, 0.25);
/** @param {Palette} palette */
export const countedColor = (palette) => mix(palette.paper, palette.blue, 0.38);

/**
 * A long count goes on two lines, and one that is still too long is shown as "…".
 * @param {Context} context
 * @param {number | string} count
 */
function fitted({ camera: { scale } }, count) {
  const text = `${count}`;
  const usual = clamp(0.46 * scale, LEAST_DIGIT_PIXELS, 28);
  const inOneLine = Math.min(usual, (1.4 * scale) / text.length);
  if (inOneLine >= LEAST_DIGIT_PIXELS) return { lines: [text], pixels: inOneLine };
  const inTwoLines = Math.min(0.4 * scale, (1.4 * scale) / Math.max(3, text.length - 3));
  if (inTwoLines >= LEAST_DIGIT_PIXELS) return { lines: [text.slice(0, -3), text.slice(-3)], pixels: inTwoLines };
  return { lines: ["…"], pixels: usual };
}

/** @param {Context} context @param {number | string} count @param {Spot} cell @param {string} fill */
function cellText(context, count, { x, y }, fill, bold = false) {
  const { lines, pixels } = fitted(context, count);
  return lines.map((line, index) =>
    label(line, x + 0.5, y + 0.5, { pixels, fill, bold, dy: pixels * (index - (lines.length - 1) / 2) }),
  );
}

/**
 * Whether some count is shown as "…" at any step.
 * @param {Context} context
 */
export function hasCutCounts(context) {
  const { camera, trace } = context;
  const largest = Int32Array.from(trace.arrays.totals ?? []).reduce((most, total) => Math.max(most, total), 0);
  return camera.scale >= LEAST_CELL_PIXELS && fitted(context, largest).lines[0] === "…";
}

/** @param {Context} context @returns {Shape[]} */
function overview(context) {
  const upTo = shownTable(context)?.upTo ?? -1;
  const [owned, counted] = [ownedColor, countedColor].map((color) => pixel(color(context.palette)));
  const paper = pixel(context.palette.paper);
  return layersOf(context).map((layer) => {
    const { kinds } = layer.arrays;
    return gridRaster(layer, (index, _, knight) => {
      if (kinds[index] < 0) return paper;
      return knight <= upTo ? counted : owned;
    });
  });
}

/** @param {Context} context @returns {Shape[]} */
function cells(context) {
  const { palette, trace, tool } = context;
  const tiles = labelledCells(context, LEAST_CELL_PIXELS).flatMap(
    /** @returns {Shape[]} */ (cell) => {
      const kind = kindAt(context, cell);
      if (kind < 0) return [circle(cell.x + 0.5, cell.y + 0.5, { pixels: 1.5, fill: palette.line })];
      const ways = waysAt(context, cell);
      const fill = ways === null ? ownedColor(palette) : countedColor(palette);
      const content =
        ways === null
          ? [blankShield(cell.x + 0.5, cell.y + 0.48, 0.2, { fill: kindColor(context, kind) })]
          : cellText(context, ways, cell, palette.ink);
      return [box(cellRect(cell), { ...tile(context), fill }), ...content];
    },
  );
  const spare = times(tool ? trace.facts.columns : 0, (x) => ({ x, y: rowCount(context) - 1 }));
  return [...tiles, ...spare.flatMap((cell) => cellText(context, "+", cell, palette.muted))];
}

/** @param {Context} context @returns {Shape[]} */
function totals(context) {
  if (!shownTable(context)) return [];
  const { palette, camera, trace } = context;
  const y = rowCount(context);
  const { x, width } = visibleCells(context);
  const sums = times(camera.scale < LEAST_CELL_PIXELS ? 0 : width, (i) =>
    cellText(context, totalAt(context, x + i) ?? "", { x: x + i, y }, palette.ink, true),
  );
  return [
    path([0, y, trace.facts.columns, y], { stroke: palette.ink, lineWidth: 1.5 }),
    ...cellText(context, "Σ", { x: -1.1, y }, palette.ink, true),
    ...sums.flat(),
  ];
}

/**
 * What the first knight's kinds have added to the answer so far.
 * @param {Context} context
 * @returns {Shape[]}
 */
function tally(context) {
  const { current, trace, palette, camera } = context;
  const underWay = current?.knight !== undefined && current.kind !== "close";
  const terms =
    current && !context.methodHidden ? [...trace.arrays.kept.slice(0, current.first + (underWay ? 0 : 1))] : [];
  if (terms.length < 2) return [];
  const shown = terms.length > MOST_TERMS || terms.join("").length > 14 ? ["…", ...terms.slice(-2)] : terms;
  const exact = terms.reduce((sum, term) => sum + term) === current?.sum;
  const text = `${shown.join(" + ")} = ${current?.sum}${exact ? "" : ` (mod ${trace.facts.modulus})`}`;
  const pixels = Math.max(11, Math.min(0.42 * camera.scale, 20));
  const style = { pixels, dy: 4 + pixels / 2, bold: true, fill: palette.ink };
  return [label(text, trace.facts.columns, rowCount(context) + 1, { ...style, align: "right" })];
}

/**
 * Which of the first knight's kinds the counts are for.
 * @param {Context} context
 * @returns {Shape[]}
 */
function tableTitle(context) {
  const { camera, palette, t, trace } = context;
  const table = shownTable(context);
  const text = table ? t("view.labels.table", { first: table.kind }) : t("view.labels.wardrobes");
  const pixels = clamp(0.38 * camera.scale, 11, 18);
  const style = { pixels, dy: -2.3 * pixels, bold: true, fill: palette.ink };
  return [label(text, trace.facts.columns, 0, { ...style, align: "right" })];
}

/**
 * Whether a point of a panned table is under the headings.
 * @param {Point} point
 * @param {Context} context
 */
export function isCovered({ x, y }, context) {
  const { camera } = context;
  const [first, { bandHeight, edgeWidth }] = [visibleCells(context), headingSizes(context)];
  return (first.y > 0 && camera.screenY(y) < bandHeight) || (first.x > 0 && camera.screenX(x) < edgeWidth);
}

/**
 * In pixels.
 * @param {Context} context
 */
function headingSizes({ camera, trace }) {
  const [pixels, radius] = [clamp(0.34 * camera.scale, 11, 18), Math.min(0.36 * camera.scale, 22)];
  const edgeWidth = 14 + Math.max(2 * radius, 0.6 * pixels * `${Math.max(0, ...trace.arrays.rowKinds)}`.length);
  return { pixels, radius, edgeWidth, bandHeight: 1.7 * pixels };
}

/**
 * Both stay in sight as the picture is panned.
 * @param {Context} context
 * @returns {Shape[]}
 */
function headings(context) {
  const { camera, palette, trace, t } = context;
  const { x, y, width, height } = visibleCells(context);
  const { pixels, radius, edgeWidth, bandHeight } = headingSizes(context);
  const style = { screen: true, pixels, fill: palette.muted, halo: palette.paper };
  const top = Math.max(camera.screenY(0) - 0.8 * pixels, pixels);
  const knights = ticks(x + 1, x + width, (0.6 * pixels * `${x + width}`.length + pixels) / camera.scale).map(
    (knight) => label(t("view.labels.knight", { knight }), camera.screenX(knight - 0.5), top, style),
  );
  const title = label(t("view.legend.armour"), camera.screenX(0) - 4, top, { ...style, align: "right" });
  const backing = { screen: true, fill: palette.paper };
  const band = y > 0 ? [box({ x: 0, y: 0, width: camera.width, height: bandHeight }, backing)] : [];
  if (trace.arrays.rowKinds.length === 0 && !context.tool) return [...band, ...knights];
  const edge = x > 0 ? [box({ x: 0, y: 0, width: edgeWidth, height: camera.height }, backing)] : [];
  const rows = ticks(y, Math.min(y + height, rowCount(context) - 1), 13 / camera.scale).flatMap((row) => {
    const kind = kindOfRow(context, row);
    const [left, middle] = [Math.max(camera.screenX(0) - 5, x > 0 ? edgeWidth - 4 : 0), camera.screenY(row + 0.5)];
    if (radius < LEAST_SHIELD_PIXELS || kind > 999) return [label(kind, left, middle, { ...style, align: "right" })];
    const isSpare = row === trace.arrays.rowKinds.length;
    const paint = isSpare
      ? { fill: palette.paper, stroke: palette.muted, dash: [2, 3] }
      : { fill: kindColor(context, kind) };
    return shield(kind, left - radius, middle, radius, { screen: true, ...paint });
  });
  return [...edge, ...rows, ...band, ...knights, ...(radius < LEAST_SHIELD_PIXELS && x === 0 ? [title] : [])];
}

/** @param {Context} context @returns {Shape[]} */
function work(context) {
  const { palette, trace, current } = context;
  const table = shownTable(context);
  if (!table) return [];
  const { rowKinds } = trace.arrays;
  const [row, last] = [rowKinds.indexOf(table.kind), trace.facts.columns - 1];
  const strong = { ...tile(context), stroke: palette.ink, lineWidth: 3 };
  const dashed = { ...tile(context), stroke: palette.ink, lineWidth: 1.5, dash: [4, 4] };
  const example = exampleCell(context);
  /** @type {Shape[]} */
  const marks = [];
  if (current?.kind === "start" && row >= 0) marks.push(box(cellRect({ x: 0, y: row }), strong));
  if (current?.kind === "knights")
    marks.push(path([table.upTo + 1, 0, table.upTo + 1, trace.facts.rows], { stroke: palette.ink, lineWidth: 2 }));
  if (example) {
    const sources = [rowCount(context), ...(rowKinds.length > 0 ? [example.y] : [])];
    marks.push(...sources.map((y) => box(cellRect({ x: example.x - 1, y }), dashed)), box(cellRect(example), strong));
  }
  if (table.closed && last > 0 && row >= 0 && kindAt(context, { x: last, y: row }) >= 0)
    marks.push(
      box(cellRect({ x: last, y: row }), { ...tile(context), stroke: palette.red, lineWidth: 2 }),
      path([last + 0.14, row + 0.86, last + 0.86, row + 0.14], { stroke: palette.red, lineWidth: 2 }),
    );
  return marks;
}

/** @param {Context} context @returns {Shape[]} */
function dressing(context) {
  const { palette, camera, current, trace } = context;
  const { rowKinds, worn } = trace.arrays;
  if (current?.kind !== "dressed" || rowKinds.length === 0) return [];
  const { x, width } = visibleCells(context);
  const style = { ...tile(context), stroke: palette.orange, lineWidth: Math.min(4, 0.5 + camera.scale / 10) };
  return times(width, (i) => box(cellRect({ x: x + i, y: rowKinds.indexOf(worn[x + i]) }), style));
}

/** @param {Context} context */
export function countTable(context) {
  const counts = context.camera.scale < LEAST_CELL_PIXELS ? overview : cells;
  return [counts, totals, tally, work, dressing, tableTitle, headings].flatMap((part) => part(context));
}
