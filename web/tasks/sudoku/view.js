import { gridFrame, gridPointing } from "../../draw/grid.js";
import { inputText, rowsOf } from "../../draw/view.js";
import { cellName, unitName } from "./places.js";
import { foundColor, guessColor, scene } from "./scene.js";
import { cellAt, DIGITS, isList, reasonFor, sheetOf } from "./sheet.js";
import { WORDS } from "./words.js";

/** @import { Context, Control, LegendItem, Spot, View } from "../../draw/view.js" */

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [
  ["candidates"],
  [],
  ["no_candidate", "no_place", "back", "skip"],
  ["only_candidate"],
  ["only_place"],
  ["guess"],
  ["unique", "several", "puzzle"],
];

const ERASING_KEYS = ["0", ".", "Backspace", "Delete"];

/** @param {number[]} digits */
const gridText = (digits) => inputText(rowsOf(digits, 9));

/** @param {number[]} digits */
const filledCount = (digits) => digits.filter(Boolean).length;

/** @param {Context} context @param {Spot | null} spot @param {string} key */
function typed(context, spot, key) {
  if (!spot || isList(context) || !(/^[1-9]$/.test(key) || ERASING_KEYS.includes(key))) return null;
  return gridText(sheetOf(context).givens.with(cellAt(spot), Number(key) || 0));
}

/** @param {Context} context @returns {Control[]} */
function listControls({ lang, trace, settings }) {
  const [{ group }, { labels }] = [trace.facts, WORDS[lang]];
  /** @type {Control[]} */
  const controls = [
    { type: "button", id: "open", label: labels.open },
    {
      type: "setting",
      id: "member",
      label: labels.member,
      min: 1,
      max: group,
      value: settings.member ?? 1,
      viewOnly: true,
    },
  ];
  return group > 1 ? controls : controls.slice(0, 1);
}

/** @type {View} */
export default {
  ...gridPointing,
  frame: (trace) => gridFrame(trace),
  scene,

  window: ({ trace, settings: { member } }) =>
    trace.facts.group > 1 && member > 1 ? { x: member - 1, y: 0, width: 1, height: 1 } : null,

  // The same at every step, so that the page does not shift as it plays.
  legend({ palette, lang, practice, verdict, trace: { steps, arrays } }) {
    const { labels } = WORDS[lang];
    const guesses = !practice && steps.some(({ kind }) => kind === "guess");
    const answers = arrays.digits.slice(-arrays.other.length);
    const several = !practice && answers.some((digit, index) => digit !== arrays.other[index]);
    /** @type {[boolean, LegendItem][]} */
    const items = [
      [true, { label: labels.given, color: palette.line }],
      [!practice, { label: labels.found, color: foundColor(palette), mark: "dot" }],
      [guesses, { label: labels.guess, color: guessColor(palette), mark: "ring" }],
      [guesses, { label: labels.unsure, color: guessColor(palette), mark: "line" }],
      [several, { label: labels.other, color: palette.orange, mark: "dot" }],
      [verdict?.params.cell >= 0, { label: labels.fault, color: palette.red, mark: "ring" }],
    ];
    return items.filter(([shown]) => shown).map(([, item]) => item);
  },

  caption(context) {
    const { current, lang, trace } = context;
    const { givens, candidates, other, puzzle } = sheetOf(context);
    const kind = current?.kind ?? (isList(context) ? "list" : "start");
    return WORDS[lang].steps[kind]({
      ...trace.facts,
      ...current,
      puzzle,
      cell: cellName(current?.cell),
      unit: unitName(current?.unit, lang),
      givens: filledCount(givens),
      marks: candidates.flat().length,
      differences: filledCount(other),
    });
  },

  describe(context) {
    const { say, labels } = WORDS[context.lang];
    const rows = rowsOf(sheetOf(context).digits, 9).map((row) => row.map((digit) => digit || labels.empty).join(", "));
    return rows.map((digits, index) => say.row({ row: index + 1, digits })).join(" ");
  },

  pseudocode: (lang) => WORDS[lang].pseudocode.map((text, line) => [text, ...LINE_KINDS[line]]),

  inspect(spot, context) {
    const [{ say, labels, reasons }, sheet, cell] = [WORDS[context.lang], sheetOf(context), cellAt(spot)];
    const [digit, other] = [sheet.digits[cell], sheet.other[cell]];
    const depth = sheet.finished ? 0 : sheet.depths[cell];
    const filled = [
      digit,
      reasons[reasonFor(context, sheet, cell)],
      depth && say.depth({ depth }),
      other && say.other({ other }),
    ];
    const empty = [labels.empty, context.current && say.candidates({ digits: sheet.candidates[cell].join(" ") })];
    return `${cellName(cell)}: ${(digit ? filled : empty).filter(Boolean).join(", ")}`;
  },

  controls(context) {
    if (isList(context)) return listControls(context);
    const [{ labels, say }, disabled] = [WORDS[context.lang], !context.selected];
    /** @param {number} digit @returns {Control} */
    const digitButton = (digit) => ({
      type: "button",
      id: `${digit}`,
      text: `${digit}`,
      label: say.write({ digit }),
      disabled,
    });
    return [
      { type: "tool", id: "type", gesture: "press", label: labels.type, hint: labels.typeHint },
      ...DIGITS.map(digitButton),
      { type: "button", id: "0", label: labels.erase, disabled },
      { type: "button", id: "clear", label: labels.clear },
    ];
  },

  edit(action, context) {
    if (action.type === "key") return typed(context, action.spot, action.key);
    if (action.type !== "button") return null;
    if (action.id === "open") return gridText(sheetOf(context).givens);
    return action.id === "clear" ? gridText(Array(81).fill(0)) : typed(context, context.selected, action.id);
  },
};
