import { gridFrame, gridPointing } from "../../draw/grid.js";
import { times } from "../../draw/view.js";
import { controls, edit } from "./edit.js";
import { cellAt } from "./map.js";
import { GAUGE_PIXELS, landColor, scene, waterColor } from "./scene.js";
import { WORDS } from "./words.js";

/** @import { Context, View } from "../../draw/view.js" */

const MOST_DESCRIBED_CELLS = 400;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [["dam"], ["wave"], ["wave"], ["wave"], ["dam", "wave"], ["done"]];

/** @param {Context} context */
function caption({ current, trace: { facts }, lang }) {
  const { steps } = WORDS[lang];
  if (!current) return steps.start(facts);
  const byTile = current.kind === "wave" && facts.waveSide > 1;
  return steps[byTile ? "tiles" : current.kind]({ ...facts, ...current });
}

/** @param {Context} context @param {number} y */
function rowInWords(context, y) {
  const cells = times(context.trace.facts.columns, (x) => cellAt(context, { x, y }));
  const flooded = cells.flatMap(({ depth }, x) => (depth ? [x] : []));
  return WORDS[context.lang].say.row({ row: y, heights: cells.map(({ height }) => height), flooded });
}

/** @type {View} */
export default {
  ...gridPointing,
  scene,
  caption,
  controls,
  edit,

  frame(trace) {
    const { bounds, margin: [top, right, bottom, left] = [0, 0, 0, 0] } = gridFrame(trace);
    return { bounds, margin: [top, right, bottom + GAUGE_PIXELS, left] };
  },

  legend(context) {
    const { level } = context.trace.facts;
    const { say, dam } = WORDS[context.lang];
    const land = (/** @type {number[]} */ ...heights) => heights.map((height) => landColor(context, height));
    /** @type {ReturnType<View["legend"]>} */
    const items = [
      { label: dam, color: context.palette.purple, mark: "ring" },
      { label: say.low({ level }), color: land(0, level - 1) },
      { label: say.high({ level }), color: land(level, (level + 9) / 2, 9) },
      { label: say.water({ level }), color: [waterColor(context, 1), waterColor(context, level)] },
    ];
    return context.practice ? items.slice(0, -1) : items;
  },

  describe(context) {
    const { facts } = context.trace;
    const { steps, say } = WORDS[context.lang];
    const listed = facts.stride === 1 && facts.rows * facts.columns <= MOST_DESCRIBED_CELLS ? facts.rows : 0;
    const soFar = context.current ? [say.soFar(context.current)] : [];
    return [steps.start(facts), ...soFar, ...times(listed, (y) => rowInWords(context, y))].join(" ");
  },

  pseudocode: (lang) => WORDS[lang].pseudocode.map((text, line) => [text, ...LINE_KINDS[line]]),

  inspect(spot, context) {
    const { say } = WORDS[context.lang];
    const { level } = context.trace.facts;
    const cell = { ...cellAt(context, spot), level };
    const isCutOff = context.current?.kind === "done" && cell.height < level;
    const state = cell.depth ? say.flooded : isCutOff ? say.cutOff : say.dry;
    return `(${spot.y}, ${spot.x}): ${cell.exact ? state(cell) : say.unknown(cell)}`;
  },
};
