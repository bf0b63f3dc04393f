// The table of counts, with its headings, its totals and the marks of the step at hand.
import { ticks } from "../../draw/axes.js";
import { cellRect, gridRaster, labelledCells, layersOf, visibleCells } from "../../draw/grid.js";
import { inkOn, mix, pixel } from "../../draw/palette.js";
import { box, circle, label, path } from "../../draw/shapes.js";
import { times } from "../../draw/view.js";
import { exampleCell, kindAt, kindColor, kindOfRow, rowCount, shownTable, totalAt, waysAt } from "./sheet.js";
import { WORDS } from "./words.js";

/** @import { Palette } from "../../draw/palette.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context, Spot } from "../../draw/view.js" */

const LEAST_CELL_PIXELS = 12;
const MOST_TERMS = 6;

/** @param {Context} context */
const tile = ({ camera }) => ({ inset: Math.min(2, camera.scale / 20), corner: Math.min(6, camera.scale / 8) });

/** @param {Palette} palette */
export const ownedColor = (palette) => mix(palette.paper, palette.muted, 0.25);
/** @param {Palette} palette */
export const countedColor = (palette) => mix(palette.paper, palette.blue, 0.38);

/** @param {number | string} number @param {Spot} cell @param {string} fill */
const cellText = (number, { x, y }, fill, bold = false) =>
  label(number, x + 0.5, y + 0.5, { size: Math.min(0.46, 1.3 / `${number}`.length), pixels: 28, fill, bold });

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
  const tiles = labelledCells(context, LEAST_CELL_PIXELS).flatMap((cell) => {
    const kind = kindAt(context, cell);
    if (kind < 0) return [circle(cell.x + 0.5, cell.y + 0.5, { pixels: 1.5, fill: palette.line })];
    const ways = waysAt(context, cell);
    const fill = ways === null ? ownedColor(palette) : countedColor(palette);
    const content =
      ways === null
        ? circle(cell.x + 0.5, cell.y + 0.5, { radius: 0.14, fill: kindColor(context, kind) })
        : cellText(ways, cell, palette.ink);
    return [box(cellRect(cell), { ...tile(context), fill }), content];
  });
  const spare = times(tool ? trace.facts.columns : 0, (x) => ({ x, y: rowCount(context) - 1 }));
  return [...tiles, ...spare.map((cell) => cellText("+", cell, palette.muted))];
}

/** @param {Context} context @returns {Shape[]} */
function totals(context) {
  const { palette, camera, trace } = context;
  const y = rowCount(context);
  const { x, width } = visibleCells(context);
  const sums = times(camera.scale < LEAST_CELL_PIXELS ? 0 : width, (i) =>
    cellText(totalAt(context, x + i) ?? "", { x: x + i, y }, palette.ink, true),
  );
  return [
    path([0, y, trace.facts.columns, y], { stroke: palette.ink, lineWidth: 1.5 }),
    cellText("Σ", { x: -1.1, y }, palette.ink, true),
    ...sums,
  ];
}

/** What the first knight's kinds have added to the answer so far. @param {Context} context @returns {Shape[]} */
function tally(context) {
  const { current, trace, palette, camera } = context;
  const underWay = current?.knight !== undefined && current.kind !== "close";
  const terms = current ? [...trace.arrays.kept.slice(0, current.first + (underWay ? 0 : 1))] : [];
  if (terms.length < 2) return [];
  const shown = terms.length > MOST_TERMS || terms.join("").length > 14 ? ["…", ...terms.slice(-2)] : terms;
  const exact = terms.reduce((sum, term) => sum + term) === current?.sum;
  const text = `${shown.join(" + ")} = ${current?.sum}${exact ? "" : ` (mod ${trace.facts.modulus})`}`;
  const pixels = Math.max(11, Math.min(0.42 * camera.scale, 20));
  const style = { pixels, dy: 4 + pixels / 2, bold: true, fill: palette.ink };
  return [label(text, trace.facts.columns, rowCount(context) + 1, { ...style, align: "right" })];
}

/** Both stay in sight as the picture is panned. @param {Context} context @returns {Shape[]} */
function headings(context) {
  const { camera, palette, trace, lang } = context;
  const { x, y, width, height } = visibleCells(context);
  const pixels = Math.max(11, Math.min(0.34 * camera.scale, 18));
  const style = { screen: true, pixels, fill: palette.muted, halo: palette.paper };
  const top = Math.max(camera.screenY(0) - 0.8 * pixels, pixels);
  const knights = ticks(x + 1, x + width, (7 * `${x + width}`.length + 6) / camera.scale).map((knight) =>
    label(knight, camera.screenX(knight - 0.5), top, style),
  );
  const radius = Math.min(0.36 * camera.scale, 22);
  const leastLeft = 10 + Math.max(2 * radius, 0.6 * pixels * `${trace.arrays.rowKinds.at(-1)}`.length);
  const title = label(WORDS[lang].knight, camera.screenX(0) - 4, top, { ...style, align: "right" });
  const backing = { screen: true, fill: palette.paper };
  const band = y > 0 ? [box({ x: 0, y: 0, width: camera.width, height: 1.7 * pixels }, backing)] : [];
  if (trace.arrays.rowKinds.length === 0 && !context.tool) return [...band, ...knights];
  const edge = x > 0 ? [box({ x: 0, y: 0, width: leastLeft + 4, height: camera.height }, backing)] : [];
  const rows = ticks(y, Math.min(y + height, rowCount(context) - 1), 13 / camera.scale).flatMap((row) => {
    const kind = kindOfRow(context, row);
    const [left, middle] = [Math.max(camera.screenX(0) - 5, x > 0 ? leastLeft : 0), camera.screenY(row + 0.5)];
    if (radius < 8 || kind > 99 || row === trace.arrays.rowKinds.length)
      return [label(kind, kind > 99 || radius < 8 ? left : left - 0.7 * radius, middle, { ...style, align: "right" })];
    const fill = kindColor(context, kind);
    return [
      circle(left - radius, middle, { screen: true, pixels: radius, fill }),
      label(kind, left - radius, middle, { screen: true, pixels: 1.15 * radius, bold: true, fill: inkOn(fill) }),
    ];
  });
  return [...edge, ...rows, ...band, ...knights, ...(camera.scale < 20 ? [] : [title])];
}

/** @param {Context} context @returns {Shape[]} */
function work(context) {
  const { palette, trace, current } = context;
  const table = shownTable(context);
  if (!table) return [];
  const { rowKinds, worn } = trace.arrays;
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
  if (current?.kind === "dressed" && rowKinds.length > 0) {
    const { x, width } = visibleCells(context);
    const style = { ...tile(context), stroke: palette.orange, lineWidth: Math.min(4, 0.5 + context.camera.scale / 10) };
    const chosen = times(width, (i) => ({ x: x + i, y: rowKinds.indexOf(worn[x + i]) }));
    marks.push(...chosen.map((cell) => box(cellRect(cell), style)));
  }
  return marks;
}

/** @param {Context} context */
export const countTable = (context) =>
  [context.camera.scale < LEAST_CELL_PIXELS ? overview : cells, totals, tally, work, headings].flatMap((part) =>
    part(context),
  );
