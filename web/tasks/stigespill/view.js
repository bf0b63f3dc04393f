import { cellRect } from "../../draw/grid.js";
import { clamp, inputText, isDeleteKey, times, toolControl } from "../../draw/view.js";
import { isWide, laddersOf, PLAYERS, playerColor, SIDE, spotOf, squareAt, squaresOf, thrower } from "./board.js";
import { scene } from "./scene.js";
import { LIST_ROOM, ROUNDS_SHOWN, shownRounds } from "./throws.js";

/** @import { Action, Context, Control, View } from "../../draw/view.js" */

const FACES = 6;
const MOST_EDITED_THROWS = 20000;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [["throws"], ["throw", "throws"], ["ladder", "throws"], ["won"], ["won"], ["unfinished"]];

/** @param {Context} context */
const opening = (context) =>
  context.t("view.steps.opening", { ladders: laddersOf(context).length, throws: context.trace.arrays.throws.length });

/** @param {Context} context @param {number[]} ladder */
const describeLadder = ({ t }, [from, to]) => t("view.about.ladder", { from, to, up: to > from });

/**
 * Throws after the win would change nothing.
 * @param {Context} context
 */
const isOver = ({ trace, answerHidden }) => !answerHidden && trace.steps.at(-1)?.kind === "won";

/** @param {Action} action @param {Context} context @returns {number[][] | null} */
function editLadders(action, context) {
  const ladders = laddersOf(context);
  if (action.type === "drag") {
    const [held, dropped] = [squareAt(action.from), squareAt(action.spot)];
    if (held === dropped) return null;
    const moved = ladders.findLastIndex((ladder) => ladder.includes(held));
    if (moved < 0) return [...ladders, [held, dropped]];
    return ladders.with(moved, ladders[moved].with(ladders[moved].indexOf(held), dropped));
  }
  const erasing = "spot" in action && (isDeleteKey(action) || (action.type === "press" && context.tool === "erase"));
  const kept = erasing ? ladders.filter((ladder) => !ladder.includes(squareAt(action.spot))) : ladders;
  return kept.length < ladders.length ? kept : null;
}

/** @param {Action} action @param {Context} context @returns {number[] | null} */
function editThrows(action, context) {
  const throws = [...context.trace.arrays.throws];
  if (action.type === "key") return /^[1-6]$/.test(action.key) && !isOver(context) ? [...throws, +action.key] : null;
  if (action.type !== "button") return null;
  if (action.id === "newGame") return [];
  // After a win it is the winning throw that goes, and with it those that were ignored.
  if (action.id === "takeBack") return throws.slice(0, isOver(context) ? context.trace.steps.at(-1)?.played - 1 : -1);
  return [...throws, action.id === "throw" ? 1 + Math.floor(action.random * FACES) : Number(action.id)];
}

/** @param {Context} context @returns {Control[]} */
function editControls(context) {
  const { t, trace } = context;
  const count = trace.arrays.throws.length;
  if (count > MOST_EDITED_THROWS) return [];
  const disabled = isOver(context);
  /** @param {number} pips @returns {Control} */
  const choice = (pips) => ({
    type: "button",
    id: `${pips}`,
    text: `${pips}`,
    label: t("view.controls.choose", { pips }),
    disabled,
  });
  return [
    { ...toolControl(context, "ladder", "draw"), text: t("view.controls.ladderShort") },
    { ...toolControl(context, "erase", "press"), text: t("view.controls.eraseShort") },
    { type: "button", id: "takeBack", label: t("view.controls.takeBack"), disabled: count === 0 },
    { type: "button", id: "newGame", label: t("view.controls.newGame"), disabled: count === 0 },
    { type: "button", id: "throw", label: t("view.controls.throw"), text: t("view.controls.throwShort"), disabled },
    ...times(FACES, (i) => choice(i + 1)),
  ];
}

/** @param {Context} context @returns {Control[]} */
function roundPager(context) {
  const shown = shownRounds(context);
  if (shown.all <= ROUNDS_SHOWN) return [];
  const [label, text] = [context.t("view.controls.rounds"), context.t("view.controls.roundsShown", shown)];
  const range = { min: 1, max: shown.all - ROUNDS_SHOWN + 1, value: shown.first, pageLength: ROUNDS_SHOWN };
  return [{ type: "pager", id: "rounds", label, text, viewOnly: true, ...range }];
}

/** @type {View} */
export default {
  scene,
  spotRect: cellRect,
  canGrab: (spot, context) => laddersOf(context).flat().includes(squareAt(spot)),
  lineKinds: LINE_KINDS,

  frame(_, canvas) {
    const [beside, below] = isWide(canvas) ? [LIST_ROOM.beside, 0] : [0, LIST_ROOM.below];
    return { bounds: { x: 0, y: 0, width: SIDE + beside, height: SIDE + below }, margin: [8, 8, 8, 8], mostScale: 120 };
  },

  legend: ({ palette, t }) => [
    { label: PLAYERS[0], color: playerColor(palette, 0), mark: "dot" },
    { label: PLAYERS[1], color: playerColor(palette, 1), mark: "box" },
    { label: t("view.legend.up"), color: palette.green, mark: "line" },
    { label: t("view.legend.down"), color: palette.purple, mark: "line" },
  ],

  caption(context) {
    const { current, trace, t } = context;
    if (!current) return opening(context);
    const [player, squares] = [thrower(current.played), squaresOf(context)];
    return t(`view.steps.${current.kind}`, {
      ...current,
      name: PLAYERS[player],
      otherName: PLAYERS[1 - player],
      to: squares[player],
      up: squares[player] > current.from,
      other: squares[1 - player],
      round: Math.ceil(current.played / 2),
      pips: trace.arrays.throws[current.played - 1],
      ignored: trace.arrays.throws.length - current.played,
    });
  },

  describe(context) {
    const { t, trace } = context;
    const [martin, lise] = squaresOf(context);
    const { first, last } = shownRounds(context);
    const list = trace.arrays.throws.slice(2 * first - 2, 2 * last).join(", ");
    return [
      opening(context),
      t("view.about.standing", { martin, lise }),
      ...laddersOf(context).map((ladder) => `${describeLadder(context, ladder)}.`),
      ...(list ? [t("view.about.throws", { first, list })] : []),
    ].join(" ");
  },

  spotAt: ({ x, y }) => (Math.min(x, y) >= 0 && Math.max(x, y) < SIDE ? { x: Math.floor(x), y: Math.floor(y) } : null),

  nextSpot: (spot, move) =>
    spot ? { x: clamp(spot.x + move.x, 0, SIDE - 1), y: clamp(spot.y + move.y, 0, SIDE - 1) } : spotOf(1),

  inspect(spot, context) {
    const { t } = context;
    const square = squareAt(spot);
    const ladders = laddersOf(context).filter((ladder) => ladder.includes(square));
    const present = PLAYERS.filter((_, player) => squaresOf(context)[player] === square);
    return [
      t("view.about.square", { square }),
      ...ladders.map((ladder) => describeLadder(context, ladder)),
      ...present.map((name) => t("view.about.here", { name })),
    ].join(". ");
  },

  controls: (context) => [...editControls(context), ...roundPager(context)],

  edit(action, context) {
    const [newLadders, newThrows] = [editLadders(action, context), editThrows(action, context)];
    if (!newLadders && !newThrows) return null;
    const [ladders, throws] = [newLadders ?? laddersOf(context), newThrows ?? context.trace.arrays.throws];
    return inputText([[ladders.length, throws.length], ...ladders, ...throws]);
  },
};
