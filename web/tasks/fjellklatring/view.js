import { gridFrame, gridPointing } from "../../draw/grid.js";
import { rowsOf } from "../../draw/view.js";
import { brushOf, edit } from "./edit.js";
import { cellAt, MARK, nameOf, spotOfCell } from "./map.js";
import { scene } from "./scene.js";
import { groundColor, heightColors } from "./terrain.js";
import { WORDS } from "./words.js";

/** @import { Context, LegendItem, View } from "../../draw/view.js" */

const MOST_EDITED_CELLS = 2500;
const MOST_DESCRIBED_CELLS = 200;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [["start"], ["start"], ["rise"], ["rise"], ["decide"], ["trails", "alone"]];

/** @param {Context} context */
function caption(context) {
  const { current, lang, trace } = context;
  const { steps } = WORDS[lang];
  if (!current) return steps.map(trace.facts);
  const [from, to] = [current.a, current.b].map((cell) => nameOf(spotOfCell(context, cell)));
  return steps[current.kind]({ ...current, from, to });
}

/** @type {View} */
export default {
  ...gridPointing,
  frame: (trace) => gridFrame(trace),
  scene,
  caption,
  edit,

  legend({ palette, lang, practice, trace }) {
    const words = WORDS[lang];
    /** @type {LegendItem[]} */
    const items = [
      { label: words.say.heights(trace.facts), color: heightColors(palette) },
      { label: words.sight, color: palette.ink, mark: "dot" },
      { label: words.regions[2], color: groundColor(palette, 20, 2) },
      { label: words.regions[1], color: groundColor(palette, 20, 1) },
      { label: words.border, color: palette.ink, mark: "line" },
      { label: words.deciding, color: palette.orange, mark: "ring" },
    ];
    return practice ? items.slice(0, 2) : items;
  },

  describe(context) {
    const { arrays, facts } = context.trace;
    const { steps, say, sight } = WORDS[context.lang];
    const listed = facts.cells <= MOST_DESCRIBED_CELLS ? [...arrays.heights] : [];
    const rows = rowsOf([...listed.keys()], facts.columns).map((cells, row) => {
      const list = cells.map(
        (cell) => `${listed[cell]}${arrays.marks[cell] & MARK.sight ? ` (${sight.toLowerCase()})` : ""}`,
      );
      return say.row({ row: row + 1, list: list.join(", ") });
    });
    return [steps.map(facts), ...rows, ...(context.current ? [caption(context)] : [])].join(" ");
  },

  pseudocode: (lang) => WORDS[lang].pseudocode.map((text, line) => [text, ...LINE_KINDS[line]]),

  inspect(spot, context) {
    const words = WORDS[context.lang];
    const { height, sight, kind } = cellAt(context, spot);
    const exact = (context.detail ?? context.trace).facts.stride === 1;
    const notes = [words.say.height({ height }), sight && exact && words.sight, words.regions[kind]];
    return `${nameOf(spot)}: ${notes.filter(Boolean).join(", ").toLowerCase()}`;
  },

  controls(context) {
    const words = WORDS[context.lang];
    const { cells, stride } = context.trace.facts;
    if (cells > MOST_EDITED_CELLS || stride > 1) return [];
    return [
      { type: "tool", id: "sights", gesture: "paint", label: words.sights, hint: words.sightsHint },
      { type: "tool", id: "heights", gesture: "paint", label: words.heights, hint: words.heightsHint },
      { type: "setting", id: "brush", label: words.brush, min: 0, ...brushOf(context) },
    ];
  },
};
