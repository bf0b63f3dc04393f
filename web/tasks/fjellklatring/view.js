import { gridFrame, gridPointing } from "../../draw/grid.js";
import { rowsOf, toolControl } from "../../draw/view.js";
import { brushOf, edit } from "./edit.js";
import { cellAt, MARK, nameOf, spotOfCell } from "./map.js";
import { hasWalls, scene, trailColor } from "./scene.js";
import { groundColors } from "./terrain.js";

/** @import { Context, LegendItem, View } from "../../draw/view.js" */

const MOST_EDITED_CELLS = 2500;
const MOST_DESCRIBED_CELLS = 200;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [["start"], ["start"], ["rise"], ["rise"], ["decide"], ["trails", "alone"]];

/** @param {Context} context */
function caption(context) {
  const { current, t, trace } = context;
  if (!current) return t("view.steps.opening", trace.facts);
  const [from, to] = [current.a, current.b].map((cell) => nameOf(spotOfCell(context, cell)));
  return t(`view.steps.${current.kind}`, { ...current, from, to });
}

/** @param {Context} context @returns {LegendItem[]} */
function legend(context) {
  const { palette, t, answerHidden, methodHidden, trace, current } = context;
  const isAt = (/** @type {string[]} */ ...kinds) => kinds.includes(current?.kind ?? "");
  const regions = trace.steps.slice(0, context.step).findLast((step) => step.regions)?.regions ?? trace.facts.cells;
  const hasBorders = Boolean(current) && regions > 1 && hasWalls(context);
  /** @type {Record<string, LegendItem[]>} */
  const { map, method, answer } = {
    map: [
      { label: t("view.legend.heights", trace.facts), color: groundColors(palette, 0) },
      { label: t("view.legend.sight"), color: palette.ink, mark: "dot" },
    ],
    method: [
      {
        label: t("view.legend.firstRegion"),
        color: groundColors(palette, 2),
        absent: !isAt("start", "rise", "decide"),
      },
      { label: t("view.legend.otherRegion"), color: groundColors(palette, 1), absent: !isAt("start", "rise") },
      { label: t("view.legend.border"), color: palette.ink, mark: "line", absent: !hasBorders },
      { label: t("view.legend.newest"), color: palette.blue, mark: "line", absent: !isAt("rise") },
    ],
    answer: [
      { label: t("view.legend.trail"), color: trailColor(context), mark: "line", absent: !isAt("trails") },
      { label: t("view.legend.deciding"), color: palette.orange, mark: "ring", absent: !isAt("decide", "trails") },
    ],
  };
  return [...map, ...(methodHidden ? [] : method), ...(answerHidden ? [] : answer)];
}

/** @type {View} */
export default {
  ...gridPointing,
  frame: (trace) => gridFrame(trace),
  scene,
  caption,
  legend,
  edit,
  takesNumbers: true,
  lineKinds: LINE_KINDS,

  describe(context) {
    const { t, trace, current } = context;
    const { arrays, facts } = trace;
    const listed = facts.cells <= MOST_DESCRIBED_CELLS ? [...arrays.heights] : [];
    const cells = listed.map((height, cell) =>
      arrays.marks[cell] & MARK.sight ? `${height} (${t("view.about.sight")})` : height,
    );
    const rows = rowsOf([...cells.keys()], facts.columns).map((own, row) =>
      t("view.about.row", { row: row + 1, list: own.map((cell) => cells[cell]).join(", ") }),
    );
    return [t("view.steps.opening", facts), ...rows, ...(current ? [caption(context)] : [])].join(" ");
  },

  inspect(spot, context) {
    const { t } = context;
    const { height, sight, kind } = cellAt(context, spot);
    const exact = (context.detail ?? context.trace).facts.stride === 1;
    const region = kind > 0 && t(kind === 2 ? "view.legend.firstRegion" : "view.legend.otherRegion").toLowerCase();
    const notes = [t("view.about.height", { height }), sight && exact && t("view.about.sight"), region];
    return `${nameOf(spot)}: ${notes.filter(Boolean).join(", ")}`;
  },

  controls(context) {
    const { cells, stride } = context.trace.facts;
    if (cells > MOST_EDITED_CELLS || stride > 1) return [];
    return [
      toolControl(context, "sights", "paint"),
      toolControl(context, "heights", "paint"),
      { type: "setting", id: "brush", label: context.t("view.controls.brush"), min: 0, ...brushOf(context) },
    ];
  },
};
