// Reads the trace. The table of counts is a grid with a column per knight and a row per kind; where there are too many
// kinds, the rows are places in the sorted wardrobes instead.
import { sampleAt } from "../../draw/grid.js";
import { seriesColor } from "../../draw/palette.js";
import { times } from "../../draw/view.js";

/** @import { Trace } from "../../engine/types.js" */
/** @import { Frame } from "../../draw/camera.js" */
/** @import { Context, Spot } from "../../draw/view.js" */

const MOST_EDITED_KNIGHTS = 100;

/** The row of spots that stand for the knights themselves. */
export const HEADING = -1;

/**
 * The rows that there is room for. One is kept free, so that the table can grow without moving.
 * @param {Trace} trace
 */
const roomOf = ({ facts }) => facts.room ?? facts.rows + 1;

/** Where the round table goes: beside the counts or above them, whichever leaves them larger. */
export function layout(/** @type {Trace} */ trace, /** @type {{ width: number, height: number }} */ canvas) {
  const [{ columns }, rows] = [trace.facts, roomOf(trace)];
  const [gutter, headings] = [1.4 + rows / 12, 1.7 + Math.max(rows, columns) / 16];
  const sheet = { x: -gutter, y: -headings, width: columns + gutter, height: headings + rows + 2.9 };
  const beside = Math.min(sheet.height, 1.15 * sheet.width);
  const above = Math.max(0.4 * sheet.width, Math.min(sheet.width, 0.9 * sheet.height));
  const [middleX, middleY] = [sheet.x + sheet.width / 2, sheet.y + sheet.height / 2];
  const choices = [
    {
      bounds: { ...sheet, x: sheet.x - beside, width: sheet.width + beside },
      ring: { x: sheet.x - beside / 2, y: middleY, radius: beside / 2 },
    },
    {
      bounds: { ...sheet, y: sheet.y - 1.08 * above, height: sheet.height + 1.08 * above },
      ring: { x: middleX, y: sheet.y - 0.58 * above, radius: above / 2 },
    },
  ];
  const [first, second] = choices.map(({ bounds }) =>
    Math.min(canvas.width / bounds.width, canvas.height / bounds.height),
  );
  return choices[first >= second ? 0 : 1];
}

/** @param {Trace} trace @param {{ width: number, height: number }} canvas @returns {Frame} */
export const frame = (trace, canvas) => ({ bounds: layout(trace, canvas).bounds, margin: [8, 16, 12, 10] });

/** @param {Context} context @param {number} kind */
export function kindColor({ palette, trace }, kind) {
  const row = trace.arrays.rowKinds.indexOf(kind);
  return seriesColor(palette, row < 0 ? kind : row);
}

/**
 * The kind in a cell, or -1 if the knight has none there.
 * @param {Context} context
 * @param {Spot} cell
 */
export function kindAt(context, cell) {
  const { arrays, index } = sampleAt(context, cell);
  return cell.y >= 0 && cell.y < context.trace.facts.rows ? arrays.kinds[index] : -1;
}

/**
 * Only for a trace that holds every cell.
 * @param {Context} context
 * @param {number} knight
 */
export const wardrobeOf = (context, knight) =>
  times(context.trace.facts.rows, (y) => kindAt(context, { x: knight, y }))
    .filter((kind) => kind >= 0)
    .sort((a, b) => a - b);

/** @param {Context} context */
export const isEditable = ({ trace: { facts, arrays } }) =>
  facts.columns <= MOST_EDITED_KNIGHTS && (arrays.rowKinds.length > 0 || arrays.kinds.every((kind) => kind < 0));

/**
 * Keeps the rows that were there before an edit, also one that nobody owns any longer, and puts a new kind last.
 * @param {Trace} trace
 * @param {Context} before
 * @returns {Trace}
 */
export function steadied(trace, before) {
  const { facts, arrays } = trace;
  const rowKinds = Int32Array.from(new Set([...before.trace.arrays.rowKinds, ...arrays.rowKinds]));
  if (rowKinds.length === 0 || !isEditable({ ...before, trace })) return trace;
  const inNewRows = (/** @type {ArrayLike<number>} */ cells, /** @type {number} */ tables) =>
    Int32Array.from(
      times(tables, (table) =>
        [...rowKinds].flatMap((kind) => {
          const row = arrays.rowKinds.indexOf(kind);
          return times(facts.columns, (x) => (row < 0 ? -1 : cells[(table * facts.rows + row) * facts.columns + x]));
        }),
      ).flat(),
    );
  const rows = rowKinds.length;
  const room = rows <= roomOf(before.trace) ? roomOf(before.trace) : rows + 1;
  return {
    steps: trace.steps,
    facts: { ...facts, rows, sampleRows: rows, room },
    arrays: { ...arrays, rowKinds, kinds: inNewRows(arrays.kinds, 1), ways: inNewRows(arrays.ways, facts.tables) },
  };
}

/**
 * The number of rows, with the spare one that is there for adding a kind.
 * @param {Context} context
 */
export const rowCount = ({ trace, tool }) => (tool ? trace.arrays.rowKinds.length + 1 : trace.facts.rows);

/**
 * The spare row has the lowest number that is not in use, from 1 up.
 * @param {Context} context
 * @param {number} row
 */
export function kindOfRow({ trace }, row) {
  const { rowKinds } = trace.arrays;
  let unused = 1;
  while (row >= rowKinds.length && rowKinds.includes(unused)) unused++;
  return rowKinds[row] ?? unused;
}

/**
 * The table on show: which of the first knight's kinds it is for, and the last knight filled in. The last step shows
 * the table that the dressing belongs to. Of a large input, the trace holds only the first tables.
 * @param {Context} context
 */
export function shownTable({ current, methodHidden, trace: { facts, arrays } }) {
  if (!current || methodHidden) return null;
  const first = current.kind === "dressed" ? arrays.firstKinds.indexOf(arrays.worn[0]) : current.first;
  if (first < 0 || first >= facts.tables) return null;
  const closed = current.kind === "close" || current.knight === undefined;
  return { index: first, kind: arrays.firstKinds[first], upTo: current.knight ?? facts.columns - 1, closed };
}

/** @param {Context} context @param {Spot} cell @returns {number | null} Null until it is filled in. */
export function waysAt(context, cell) {
  const table = shownTable(context);
  if (!table || cell.x > table.upTo) return null;
  const { arrays, index } = sampleAt(context, cell);
  return Math.max(0, arrays.ways[table.index * arrays.kinds.length + index]);
}

/** @param {Context} context @param {number} knight @returns {number | null} */
export function totalAt(context, knight) {
  const table = shownTable(context);
  const { facts, arrays } = context.trace;
  return table && knight <= table.upTo ? arrays.totals[table.index * facts.columns + knight] : null;
}

/**
 * How a cell's count follows from the column before.
 * @param {Context} context
 * @param {Spot} cell
 */
export function workingOf(context, cell) {
  const [ways, before] = [waysAt(context, cell) ?? 0, totalAt(context, cell.x - 1) ?? 0];
  const { modulus } = context.trace.facts;
  return { armour: kindAt(context, cell), ways, before, clashing: (before - ways + modulus) % modulus };
}

/** The cell that a knight's step works out as an example: one with something to subtract, if there is any. */
export function exampleCell(/** @type {Context} */ context) {
  const { current, trace } = context;
  if (current?.kind !== "knight" || trace.facts.stride > 1) return null;
  const owned = times(trace.facts.rows, (y) => ({ x: current.knight, y })).filter((cell) => kindAt(context, cell) >= 0);
  return owned.find((cell) => workingOf(context, cell).clashing > 0) ?? owned.at(0) ?? null;
}

/**
 * What a knight wears at this step, if that is decided.
 * @param {Context} context
 * @param {number} knight
 */
export function wornBy({ current, trace: { arrays } }, knight) {
  if (current?.kind === "dressed") return arrays.worn[knight];
  return current && current.kind !== "impossible" && knight === 0 ? arrays.firstKinds[current.first] : undefined;
}
