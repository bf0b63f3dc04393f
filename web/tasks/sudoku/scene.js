import { cellRect, gridAxes, gridLines } from "../../draw/grid.js";
import { mix } from "../../draw/palette.js";
import { between, box, circle, label, path } from "../../draw/shapes.js";
import { times } from "../../draw/view.js";
import { CELLS, DIGITS, isList, reasonFor, rejectedDigits, sheetOf, spotOf, unitRect, unitsOf } from "./sheet.js";

/** @import { Palette } from "../../draw/palette.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context } from "../../draw/view.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {Palette} palette */
export const foundColor = (palette) => (palette.dark ? palette.sky : palette.blue);

/** @param {Palette} palette */
export const guessColor = (palette) => mix(palette.purple, palette.ink, 0.35);

/** @param {number} cell @returns {[number, number]} */
const middle = (cell) => [spotOf(cell).x + 0.5, spotOf(cell).y + 0.5];

/** @param {number} cell @param {number} digit @returns {[number, number]} */
const markPlace = (cell, digit) => [
  spotOf(cell).x + 0.21 + 0.29 * ((digit - 1) % 3),
  spotOf(cell).y + 0.22 + 0.29 * Math.floor((digit - 1) / 3),
];

/** @param {number} cell */
const rectOf = (cell) => cellRect(spotOf(cell));

/** @param {Context} context */
const stepColor = ({ current, palette }) => (/^no_|back|skip/.test(current?.kind ?? "") ? palette.red : palette.blue);

/** @param {Context} context @param {Sheet} sheet @returns {Shape[]} */
function ground(context, { givens, finished }) {
  const { palette, current } = context;
  const units = current?.kind.endsWith("candidate") ? unitsOf(current.cell) : current?.unit >= 0 ? [current?.unit] : [];
  return [
    ...CELLS.filter((cell) => givens[cell]).map((cell) =>
      box(rectOf(cell), { fill: mix(palette.panel, palette.line, 0.35) }),
    ),
    ...units.map((unit) => box(unitRect(unit), { fill: stepColor(context), alpha: 0.13 })),
    ...gridLines(context),
    ...times(9, (unit) => box(unitRect(unit), { stroke: palette.muted, lineWidth: 2 })),
    ...(finished ? [box(context.camera.frame.bounds, { stroke: palette.orange, lineWidth: 4, corner: 2 })] : []),
  ];
}

/**
 * Pairs of a cell and a digit that the step's reason says cannot go there.
 * @param {Context} context
 * @param {Sheet} sheet
 */
function ruledOut({ current }, { digits }) {
  if (current?.kind.endsWith("candidate"))
    return DIGITS.filter((digit) => digit !== current.digit).map((digit) => [current.cell, digit]);
  if (!current?.kind.endsWith("place")) return [];
  const empty = CELLS.filter((cell) => !digits[cell] && unitsOf(cell).includes(current.unit));
  return empty.map((cell) => [cell, current.digit]);
}

/**
 * Rings the digits that the step's reason rests on, with a line to each cell that they shut.
 * @param {Context} context
 * @param {Sheet} sheet
 * @returns {Shape[]}
 */
function blockers(context, sheet) {
  const stroke = stepColor(context);
  return ruledOut(context, sheet).flatMap(([cell, digit]) => {
    const sees = (/** @type {number} */ other) => unitsOf(other).some((unit) => unitsOf(cell).includes(unit));
    const holder = CELLS.find(
      (other) => sheet.digits[other] === digit && other !== context.current?.cell && sees(other),
    );
    if (holder === undefined) return [];
    const ring = box(rectOf(holder), { stroke, lineWidth: 1.5, inset: 4, corner: 6 });
    if (cell === context.current?.cell) return [ring];
    const reach = middle(holder).map((from, along) => between(from, middle(cell)[along], context.progress));
    return [path([...middle(holder), ...reach], { stroke, lineWidth: 5, alpha: 0.22 }), ring];
  });
}

/** @param {Context} context @param {Sheet} sheet @returns {Shape[]} */
function digits(context, sheet) {
  const { palette, current, progress } = context;
  return CELLS.flatMap(
    /** @returns {Shape[]} */ (cell) => {
      const digit = sheet.digits[cell];
      if (!digit)
        return sheet.candidates[cell].map((mark) =>
          label(mark, ...markPlace(cell, mark), { size: 0.28, fill: palette.muted }),
        );
      if (sheet.givens[cell]) return [label(digit, ...middle(cell), { size: 0.62, bold: true, fill: palette.ink })];
      const unsure = sheet.depths[cell] > 0 && !sheet.finished;
      const fill = unsure ? guessColor(palette) : foundColor(palette);
      const { x, y } = spotOf(cell);
      const shapes = [
        label(digit, ...middle(cell), { size: cell === current?.cell ? between(0.3, 0.62, progress) : 0.62, fill }),
      ];
      if (reasonFor(context, sheet, cell) === "guess")
        return [circle(...middle(cell), { radius: 0.39, stroke: guessColor(palette), lineWidth: 2 }), ...shapes];
      return unsure
        ? [path([x + 0.3, y + 0.84, x + 0.7, y + 0.84], { stroke: fill, lineWidth: 2 }), ...shapes]
        : shapes;
    },
  );
}

/** @param {Context} context @returns {Shape[]} */
function work(context) {
  const { current, palette } = context;
  const stroke = stepColor(context);
  if (current?.kind === "no_place") return [box(unitRect(current.unit), { stroke, lineWidth: 4 })];
  if (!current || !(current.cell >= 0)) return [];
  const hatch = current.kind === "no_candidate" ? stroke : undefined;
  const outline = box(rectOf(current.cell), { stroke, lineWidth: 3, hatch, corner: 3 });
  if (current.kind !== "back" && current.kind !== "skip") return [outline];
  const [x, y] = markPlace(current.cell, current.digit);
  return [
    outline,
    label(current.digit, x, y, { size: 0.3, bold: true, fill: palette.red }),
    path([x - 0.13, y + 0.11, x + 0.13, y - 0.11], { stroke, lineWidth: 1.5 }),
  ];
}

/**
 * A second digit for a cell, in its corner.
 * @param {number} cell
 * @param {number} digit
 * @param {string} fill
 * @param {string} ink
 */
function badge(cell, digit, fill, ink) {
  const [x, y] = markPlace(cell, 3);
  return [circle(x, y, { radius: 0.19, fill }), label(digit, x, y, { size: 0.3, bold: true, fill: ink })];
}

/** @param {Context} context @param {Sheet} sheet @returns {Shape[]} */
const alternative = ({ palette }, { other }) =>
  CELLS.flatMap((cell) => (other[cell] ? badge(cell, other[cell], palette.orange, "#000000") : []));

/**
 * Marks a wrong answer's fault, and its digits where the picture has others.
 * @param {Context} context
 * @param {Sheet} sheet
 * @returns {Shape[]}
 */
function fault(context, sheet) {
  const { palette, verdict } = context;
  const { unit, first, cell, digit, puzzle } = verdict?.params ?? {};
  if (!(cell >= 0) || (isList(context) && puzzle !== sheet.puzzle)) return [];
  const theirs = rejectedDigits(context) ?? CELLS.map((each) => (each === cell || each === first ? digit : 0));
  const differing = CELLS.filter((each) => theirs[each] && theirs[each] !== sheet.digits[each]);
  const isBare = (/** @type {number} */ each) => !context.current && !sheet.digits[each];
  const faulty = [first, cell].filter((each) => each >= 0);
  return [
    ...(unit >= 0 ? [box(unitRect(unit), { fill: palette.red, alpha: 0.13 })] : []),
    ...faulty.map((each) => box(rectOf(each), { stroke: palette.red, lineWidth: 4, corner: 3 })),
    ...differing.flatMap((each) => {
      if (!isBare(each)) return badge(each, theirs[each], palette.red, palette.paper);
      const fill = faulty.includes(each) ? palette.red : palette.muted;
      return [label(theirs[each], ...middle(each), { size: 0.62, fill })];
    }),
  ];
}

/**
 * The cell that the digit buttons write in.
 * @param {Context} context
 * @returns {Shape[]}
 */
function selection({ selected, tool, palette }) {
  if (!selected || !tool) return [];
  return [box(cellRect(selected), { stroke: palette.ink, lineWidth: 2, dash: [4, 4], inset: 3 })];
}

/** @param {Context} context @returns {Shape[]} */
export function scene(context) {
  const sheet = sheetOf(context);
  const parts = [ground, blockers, digits, work, alternative, fault, selection];
  return [...parts.flatMap((part) => part(context, sheet)), ...gridAxes(context, 1)];
}
