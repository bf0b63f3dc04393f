import { gridFrame, gridPointing } from "../../draw/grid.js";
import { times } from "../../draw/view.js";
import { controls, edit } from "./edit.js";
import { cellAt } from "./map.js";
import { GAUGE_PIXELS, landColor, scene, waterColor } from "./scene.js";

/** @import { Context, View } from "../../draw/view.js" */

const MOST_DESCRIBED_CELLS = 400;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [["dam"], ["wave"], ["wave"], ["wave"], ["dam", "wave"], ["done"]];

/** @param {Context} context */
function caption({ current, trace: { facts }, t }) {
  if (!current) return t("view.steps.opening", facts);
  const { kind, first, last, volume, added } = current;
  return t(`view.steps.${kind === "wave" && facts.waveSide > 1 ? "tiles" : kind}`, {
    ...facts,
    ...current,
    single: first === last,
    before: volume - added,
    damHeight: facts.level - volume,
  });
}

/** @param {Context} context @param {number} row */
function describeRow(context, row) {
  const cells = times(context.trace.facts.columns, (x) => cellAt(context, { x, y: row }));
  const heights = cells.map(({ height }) => height).join(" ");
  const flooded = cells.flatMap(({ depth }, x) => (depth ? [x] : [])).join(", ");
  return context.t(flooded ? "view.about.wetRow" : "view.about.dryRow", { row, heights, flooded });
}

/**
 * The key for what can be said of a cell.
 * @param {Context} context
 * @param {ReturnType<typeof cellAt>} cell
 */
function stateOf({ answerHidden, current, trace }, { exact, depth, height }) {
  if (!exact) return "unknown";
  if (answerHidden) return "height";
  if (depth) return "flooded";
  return current?.kind === "done" && height < trace.facts.level ? "cutOff" : "dry";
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
    const { t } = context;
    const land = (/** @type {number[]} */ ...heights) => heights.map((height) => landColor(context, height));
    /** @type {ReturnType<View["legend"]>} */
    const items = [
      { label: t("view.legend.dam"), color: context.palette.purple, mark: "ring" },
      { label: t("view.legend.low", { level }), color: land(0, level - 1) },
      { label: t("view.legend.high", { level }), color: land(level, (level + 9) / 2, 9) },
      { label: t("view.legend.water", { level }), color: [waterColor(context, 1), waterColor(context, level)] },
    ];
    return context.answerHidden ? items.slice(0, -1) : items;
  },

  describe(context) {
    const { facts } = context.trace;
    const { t } = context;
    const listed = facts.stride === 1 && facts.rows * facts.columns <= MOST_DESCRIBED_CELLS ? facts.rows : 0;
    const soFar = context.current ? [t("view.about.soFar", context.current)] : [];
    return [t("view.steps.opening", facts), ...soFar, ...times(listed, (y) => describeRow(context, y))].join(" ");
  },

  lineKinds: LINE_KINDS,

  inspect(spot, context) {
    const { level } = context.trace.facts;
    const cell = { ...cellAt(context, spot), level };
    return `(${spot.y}, ${spot.x}): ${context.t(`view.about.${stateOf(context, cell)}`, cell)}`;
  },
};
