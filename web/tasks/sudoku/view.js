import { gridFrame, gridPointing } from "../../draw/grid.js";
import { inputText, rowsOf, toolControl } from "../../draw/view.js";
import { foundColor, guessColor, scene } from "./scene.js";
import { cellAt, cellName, DIGITS, isList, reasonFor, sheetOf } from "./sheet.js";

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
function listControls({ t, trace, settings }) {
  const { group } = trace.facts;
  /** @type {Control[]} */
  const controls = [
    { type: "button", id: "open", label: t("view.controls.open") },
    {
      type: "setting",
      id: "member",
      label: t("view.controls.member"),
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
  legend({ palette, t, answerHidden, methodHidden, verdict, trace: { steps, arrays } }) {
    const guesses = !methodHidden && steps.some(({ kind }) => kind === "guess");
    const answers = arrays.digits.slice(-arrays.other.length);
    const several = !answerHidden && answers.some((digit, index) => digit !== arrays.other[index]);
    /** @type {[boolean, LegendItem][]} */
    const items = [
      [true, { label: t("view.legend.given"), color: palette.line }],
      [!answerHidden, { label: t("view.legend.found"), color: foundColor(palette), mark: "dot" }],
      [guesses, { label: t("view.legend.guess"), color: guessColor(palette), mark: "ring" }],
      [guesses, { label: t("view.legend.unsure"), color: guessColor(palette), mark: "line" }],
      [several, { label: t("view.legend.other"), color: palette.orange, mark: "dot" }],
      [verdict?.params.cell >= 0, { label: t("view.legend.fault"), color: palette.red, mark: "ring" }],
    ];
    return items.filter(([shown]) => shown).map(([, item]) => item);
  },

  caption(context) {
    const { current, t, trace } = context;
    const { givens, candidates, other, puzzle } = sheetOf(context);
    const kind = current?.kind ?? (isList(context) ? "list" : "opening");
    return t(`view.steps.${kind}`, {
      ...trace.facts,
      ...current,
      puzzle,
      cell: cellName(current?.cell),
      unitKind: Math.floor(current?.unit / 9),
      unitNumber: (current?.unit % 9) + 1,
      empty: givens.length - filledCount(givens),
      givens: filledCount(givens),
      marks: candidates.flat().length,
      differences: filledCount(other),
    });
  },

  describe(context) {
    const { t } = context;
    const rows = rowsOf(sheetOf(context).digits, 9).map((row) =>
      row.map((digit) => digit || t("view.about.empty")).join(", "),
    );
    return rows.map((digits, index) => t("view.about.row", { row: index + 1, digits })).join(" ");
  },

  lineKinds: LINE_KINDS,

  inspect(spot, context) {
    const [{ t }, sheet, cell] = [context, sheetOf(context), cellAt(spot)];
    const [digit, other] = [sheet.digits[cell], sheet.other[cell]];
    const depth = sheet.finished ? 0 : sheet.depths[cell];
    const reason = `view.reasons.${reasonFor(context, sheet, cell)}`;
    const filled = [
      digit,
      t.has(reason) && t(reason),
      depth && t("view.about.depth", { depth }),
      other && t("view.about.other", { other }),
    ];
    const digits = sheet.candidates[cell].join(" ");
    const empty = [
      t("view.about.empty"),
      context.current && t(digits ? "view.about.candidates" : "view.about.noCandidate", { digits }),
    ];
    return `${cellName(cell)}: ${(digit ? filled : empty).filter(Boolean).join(", ")}`;
  },

  controls(context) {
    if (isList(context)) return listControls(context);
    const [{ t }, disabled] = [context, !context.selected];
    /** @param {number} digit @returns {Control} */
    const digitButton = (digit) => ({
      type: "button",
      id: `${digit}`,
      text: `${digit}`,
      label: t("view.controls.write", { digit }),
      disabled,
    });
    return [
      toolControl(context, "type", "press"),
      ...DIGITS.map(digitButton),
      { type: "button", id: "0", label: t("view.controls.erase"), disabled },
      { type: "button", id: "clear", label: t("view.controls.clear") },
    ];
  },

  edit(action, context) {
    if (action.type === "key") return typed(context, action.spot, action.key);
    if (action.type !== "button") return null;
    if (action.id === "open") return gridText(sheetOf(context).givens);
    return action.id === "clear" ? gridText(Array(81).fill(0)) : typed(context, context.selected, action.id);
  },
};
