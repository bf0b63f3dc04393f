import { gridFrame, gridPointing, sampleAt } from "../../draw/grid.js";
import { inputText } from "../../draw/view.js";
import { movesOf, ownerOf, playedMoves, scores, sideAt } from "./board.js";
import { playerColor, scene, sideColor } from "./scene.js";
import { WORDS } from "./words.js";

/** @import { Context, View } from "../../draw/view.js" */

const MOST_DESCRIBED_MOVES = 20;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [["move", "moves"], ["rows"], ["cell", "rows"], ["cell", "rows"], ["best", "full"]];

/** @param {Context} context @param {number[][]} moves */
const gameText = ({ trace: { facts } }, moves) =>
  inputText([[facts.rows, facts.columns, moves.length], ...moves.map(([row, column]) => [row, column])]);

/** @param {Context} context */
const opening = (context) =>
  WORDS[context.lang].steps.start({ ...context.trace.facts, moves: playedMoves(context).length });

/** @type {View} */
export default {
  ...gridPointing,
  frame: (trace) => gridFrame(trace, true),
  scene,

  legend(context) {
    const { palette, lang, practice } = context;
    const words = WORDS[lang];
    /** @type {ReturnType<View["legend"]>} */
    const players = scores(context).map((cells, player) => ({
      label: words.say.player({ player: player + 1, cells }),
      color: playerColor(palette, player),
      mark: player ? "dot" : "box",
    }));
    if (practice) return players;
    const sides = { label: words.sides, color: [sideColor(palette, 0), sideColor(palette, 1)] };
    return [...players, sides, { label: words.best, color: palette.orange, mark: "ring" }];
  },

  caption: (context) =>
    context.current ? WORDS[context.lang].steps[context.current.kind](context.current) : opening(context),

  describe(context) {
    const { square } = WORDS[context.lang].say;
    const moves = playedMoves(context).map(([row, column, side], index) =>
      square({ move: index + 1, row, column, side }),
    );
    return [opening(context), ...moves.slice(-MOST_DESCRIBED_MOVES)].join(" ");
  },

  pseudocode: (lang) => WORDS[lang].pseudocode.map((text, line) => [text, ...LINE_KINDS[line]]),

  inspect(pointed, context) {
    const spot = sampleAt(context, pointed).cell;
    const { say, free } = WORDS[context.lang];
    const move = ownerOf(context, spot);
    const side = !context.practice && !context.current?.played && sideAt(context, spot);
    const freeCell = side ? say.gives({ side }) : free;
    return `(${spot.y + 1}, ${spot.x + 1}): ${move ? say.taken({ move }) : freeCell}`;
  },

  controls(context) {
    const words = WORDS[context.lang];
    /** @type {ReturnType<View["controls"]>} */
    const controls = [
      { type: "tool", id: "move", gesture: "press", label: words.move, hint: words.moveHint },
      { type: "tool", id: "duel", gesture: "press", label: words.duel, hint: words.duelHint },
      { type: "button", id: "takeBack", label: words.takeBack, disabled: movesOf(context).length === 0 },
    ];
    return controls.filter(({ id }) => id !== "duel" || !context.practice);
  },

  edit(action, context) {
    if (action.type === "press")
      return gameText(context, [...movesOf(context), [action.spot.y + 1, action.spot.x + 1]]);
    return action.type === "button"
      ? gameText(context, movesOf(context).slice(0, context.tool === "duel" ? -2 : -1))
      : null;
  },

  reply(context) {
    const last = context.trace.steps.at(-1);
    if (context.tool !== "duel" || !last?.bestSide) return null;
    return gameText(context, [...movesOf(context), [last.bestRow, last.bestColumn]]);
  },
};
