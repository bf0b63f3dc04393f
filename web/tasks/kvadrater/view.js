import { gridFrame, gridPointing, sampleAt } from "../../draw/grid.js";
import { inputText, toolControl } from "../../draw/view.js";
import { movesOf, ownerOf, playedMoves, scores, sideAt } from "./board.js";
import { playerColor, scene, sideColor } from "./scene.js";

/** @import { Context, LegendItem, View } from "../../draw/view.js" */

const MOST_DESCRIBED_MOVES = 20;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [["move", "moves"], ["rows"], ["cell", "rows"], ["cell", "rows"], ["best", "full"]];

/** @param {Context} context @param {number[][]} moves */
const gameText = ({ trace: { facts } }, moves) =>
  inputText([[facts.rows, facts.columns, moves.length], ...moves.map(([row, column]) => [row, column])]);

/** @param {Context} context */
const opening = (context) =>
  context.t("view.steps.opening", { ...context.trace.facts, moves: playedMoves(context).length });

/** @type {View} */
export default {
  ...gridPointing,
  frame: (trace) => gridFrame(trace, true),
  scene,

  legend(context) {
    const { palette, t, answerHidden, methodHidden, current } = context;
    /** @type {LegendItem[]} */
    const items = scores(context).map((cells, player) => ({
      label: t("view.legend.player", { player: player + 1, cells }),
      color: playerColor(palette, player),
      mark: player ? "dot" : "box",
    }));
    items.push({ label: t("view.legend.number"), color: palette.ink, mark: "text", text: "#" });
    const absent = !current?.bestSide;
    if (!methodHidden)
      items.push({
        label: t("view.legend.sides"),
        color: [sideColor(palette, 0), sideColor(palette, 0.6)],
        text: "1 2 3",
        absent,
      });
    if (!answerHidden) items.push({ label: t("view.legend.best"), color: palette.orange, mark: "ring", absent });
    return items;
  },

  caption: (context) =>
    context.current ? context.t(`view.steps.${context.current.kind}`, context.current) : opening(context),

  describe(context) {
    const { t, current } = context;
    const moves = playedMoves(context).map(([row, column, side], index) =>
      t("view.about.square", { move: index + 1, row, column, side }),
    );
    const best = current?.kind === "best" ? [t("view.steps.best", current)] : [];
    return [opening(context), ...moves.slice(-MOST_DESCRIBED_MOVES), ...best].join(" ");
  },

  lineKinds: LINE_KINDS,

  inspect(pointed, context) {
    const spot = sampleAt(context, pointed).cell;
    const { t } = context;
    const move = ownerOf(context, spot);
    const side = !context.answerHidden && !context.current?.played && sideAt(context, spot);
    const freeCell = side ? t("view.about.gives", { side }) : t("view.about.free");
    return `(${spot.y + 1}, ${spot.x + 1}): ${move ? t("view.about.taken", { move }) : freeCell}`;
  },

  controls(context) {
    const disabled = movesOf(context).length === 0;
    return [
      toolControl(context, "move", "press"),
      ...(context.answerHidden ? [] : [toolControl(context, "duel", "press")]),
      { type: "button", id: "takeBack", label: context.t("view.controls.takeBack"), disabled },
    ];
  },

  edit(action, context) {
    if (action.type === "press")
      return gameText(context, [...movesOf(context), [action.spot.y + 1, action.spot.x + 1]]);
    if (action.type !== "button") return null;
    // The solver's reply goes with the move that it answered. A move that filled the board got none.
    return gameText(context, movesOf(context).slice(0, context.replied && context.tool === "duel" ? -2 : -1));
  },

  reply(context) {
    const last = context.trace.steps.at(-1);
    if (context.tool !== "duel" || !last?.bestSide) return null;
    return gameText(context, [...movesOf(context), [last.bestRow, last.bestColumn]]);
  },
};
