import { cellRect } from "../../draw/grid.js";
import { clamp, inputText, times } from "../../draw/view.js";
import { isWide, laddersOf, PLAYERS, playerColor, SIDE, spotOf, squareAt, squaresOf, thrower } from "./board.js";
import { scene } from "./scene.js";
import { LIST_ROOM } from "./throws.js";
import { WORDS } from "./words.js";

/** @import { Action, Context, Control, View } from "../../draw/view.js" */

const FACES = 6;
const MOST_EDITED_THROWS = 20000;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [["throws"], ["throw", "throws"], ["ladder", "throws"], ["won"], ["won"], ["unfinished"]];

/** @param {Context} context */
const opening = (context) =>
  WORDS[context.lang].steps.opening({ ladders: laddersOf(context).length, throws: context.trace.arrays.throws.length });

/** Throws after the win would change nothing. @param {Context} context */
const isOver = ({ trace, practice }) => !practice && trace.steps.at(-1)?.kind === "won";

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
  const erasing =
    (action.type === "press" && context.tool === "erase") ||
    (action.type === "key" && ["Delete", "Backspace"].includes(action.key));
  const kept = erasing ? ladders.filter((ladder) => !ladder.includes(squareAt(action.spot))) : ladders;
  return kept.length < ladders.length ? kept : null;
}

/** @param {Action} action @param {Context} context @returns {number[] | null} */
function editThrows(action, context) {
  const throws = [...context.trace.arrays.throws];
  if (action.type === "key") return /^[1-6]$/.test(action.key) && !isOver(context) ? [...throws, +action.key] : null;
  if (action.type !== "button") return null;
  if (action.id === "newGame") return [];
  if (action.id === "takeBack") return throws.slice(0, -1);
  return [...throws, action.id === "throw" ? 1 + Math.floor(action.random * FACES) : Number(action.id)];
}

/** @type {View} */
export default {
  scene,
  spotRect: cellRect,
  canGrab: () => true,
  pseudocode: (lang) => WORDS[lang].pseudocode.map((text, line) => [text, ...LINE_KINDS[line]]),

  frame(_, canvas) {
    const [beside, below] = isWide(canvas) ? [LIST_ROOM.beside, 0] : [0, LIST_ROOM.below];
    return { bounds: { x: 0, y: 0, width: SIDE + beside, height: SIDE + below }, margin: [8, 8, 8, 8], mostScale: 120 };
  },

  legend: ({ palette, lang }) => [
    { label: PLAYERS[0], color: playerColor(palette, 0), mark: "dot" },
    { label: PLAYERS[1], color: playerColor(palette, 1), mark: "box" },
    { label: WORDS[lang].up, color: palette.green, mark: "line" },
    { label: WORDS[lang].down, color: palette.purple, mark: "line" },
  ],

  caption(context) {
    const { current, trace, lang } = context;
    if (!current) return opening(context);
    const [player, squares] = [thrower(current.played), squaresOf(context)];
    return WORDS[lang].steps[current.kind]({
      ...current,
      name: PLAYERS[player],
      otherName: PLAYERS[1 - player],
      to: squares[player],
      other: squares[1 - player],
      round: Math.ceil(current.played / 2),
      pips: trace.arrays.throws[current.played - 1],
      ignored: trace.arrays.throws.length - current.played,
    });
  },

  describe(context) {
    const { say } = WORDS[context.lang];
    const [martin, lise] = squaresOf(context);
    const ladders = laddersOf(context).map(([from, to]) => `${say.ladder({ from, to })}.`);
    return [opening(context), say.standing({ martin, lise }), ...ladders].join(" ");
  },

  spotAt: ({ x, y }) => (Math.min(x, y) >= 0 && Math.max(x, y) < SIDE ? { x: Math.floor(x), y: Math.floor(y) } : null),

  nextSpot: (spot, move) =>
    spot ? { x: clamp(spot.x + move.x, 0, SIDE - 1), y: clamp(spot.y + move.y, 0, SIDE - 1) } : spotOf(1),

  inspect(spot, context) {
    const { say } = WORDS[context.lang];
    const square = squareAt(spot);
    const ladders = laddersOf(context).filter((ladder) => ladder.includes(square));
    const present = PLAYERS.filter((_, player) => squaresOf(context)[player] === square);
    return [
      say.square({ square }),
      ...ladders.map(([from, to]) => say.ladder({ from, to })),
      ...present.map((name) => say.here({ name })),
    ].join(". ");
  },

  controls(context) {
    const words = WORDS[context.lang];
    const count = context.trace.arrays.throws.length;
    if (count > MOST_EDITED_THROWS) return [];
    const disabled = isOver(context);
    /** @param {number} pips @returns {Control} */
    const choice = (pips) => ({
      type: "button",
      id: `${pips}`,
      text: `${pips}`,
      label: words.say.choose({ pips }),
      disabled,
    });
    return [
      { type: "tool", id: "ladder", gesture: "drag", label: words.ladder, hint: words.ladderHint },
      { type: "tool", id: "erase", gesture: "press", label: words.erase, hint: words.eraseHint },
      { type: "button", id: "takeBack", label: words.takeBack, disabled: count === 0 },
      { type: "button", id: "newGame", label: words.newGame, disabled: count === 0 },
      { type: "button", id: "throw", label: words.throw, disabled },
      ...times(FACES, (i) => choice(i + 1)),
    ];
  },

  edit(action, context) {
    const [newLadders, newThrows] = [editLadders(action, context), editThrows(action, context)];
    if (!newLadders && !newThrows) return null;
    const [ladders, throws] = [newLadders ?? laddersOf(context), newThrows ?? context.trace.arrays.throws];
    return inputText([[ladders.length, throws.length], ...ladders, ...throws]);
  },
};
