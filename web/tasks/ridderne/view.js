import { cellRect, gridPointing, sampleAt } from "../../draw/grid.js";
import { clamp, inputText, times } from "../../draw/view.js";
import { countedColor, countTable, ownedColor } from "./counts.js";
import { roundTable, seatAt } from "./ring.js";
import {
  exampleCell,
  frame,
  HEADING,
  isEditable,
  kindAt,
  kindOfRow,
  rowCount,
  shownTable,
  totalAt,
  wardrobeOf,
  waysAt,
  workingOf,
  wornBy,
} from "./sheet.js";
import { WORDS } from "./words.js";

/** @import { Context, Spot, View } from "../../draw/view.js" */

const MOST_DESCRIBED = 20;

/** The kinds of step for each line of the pseudocode. */
const FILLING = ["knight", "knights"];
const LINE_KINDS = [
  ["start", "repeat"],
  ["start"],
  FILLING,
  FILLING,
  FILLING,
  ["close", "repeat"],
  ["dressed", "impossible"],
];

/** The knight that the buttons act on. @param {Context} context */
const chosenKnight = ({ selected, trace }) => Math.min(selected?.x ?? Infinity, trace.facts.columns - 1);

/** @param {Context} context @param {number} knight */
function describeKnight(context, knight) {
  const { say } = WORDS[context.lang];
  const [kind, total] = [wornBy(context, knight), totalAt(context, knight)];
  const own = context.trace.facts.stride === 1 ? wardrobeOf(context, knight) : null;
  const listed = own && (own.length > MOST_DESCRIBED ? [...own.slice(0, MOST_DESCRIBED), "…"] : own).join(", ");
  const facts = [
    listed === null ? "" : say.owns({ listed }),
    kind === undefined ? "" : say.wears({ kind }),
    total === null ? "" : say.total({ total }),
  ];
  return [say.knight({ knight: knight + 1 }), ...facts.filter(Boolean)].join("; ");
}

/** @param {Context} context */
function caption(context) {
  const { current, trace, lang } = context;
  const { steps } = WORDS[lang];
  const knights = trace.facts.columns;
  if (!current) return steps.opening({ knights });
  const example = exampleCell(context);
  return steps[current.kind]({
    ...current,
    knights,
    knight: current.knight + 1,
    first: trace.arrays.firstKinds[current.first],
    kept: current.kept ?? trace.arrays.kept[current.first],
    total: totalAt(context, current.knight),
    example: example && workingOf(context, example),
  });
}

/** @param {Spot} spot @param {Context} context */
function inspect(spot, context) {
  if (spot.y === HEADING) return describeKnight(context, spot.x);
  const { say } = WORDS[context.lang];
  const { rows } = context.trace.facts;
  const cell = spot.y < rows ? sampleAt(context, spot).cell : spot;
  const [knight, kind] = [cell.x + 1, kindAt(context, cell)];
  const named = context.tool || context.trace.arrays.rowKinds.length > 0;
  if (kind < 0)
    return named ? say.lacks({ knight, kind: kindOfRow(context, cell.y) }) : describeKnight(context, cell.x);
  const ways = waysAt(context, cell);
  if (ways === null) return say.has({ knight, kind });
  const first = shownTable(context)?.kind;
  return say.count({ knight, kind, first, ways, working: knight > 1 && workingOf(context, cell) });
}

/** @type {View} */
export default {
  frame,
  caption,
  inspect,
  scene: (context) => [...roundTable(context), ...countTable(context)],
  spotRect: cellRect,
  window: gridPointing.window,
  pseudocode: (lang) => WORDS[lang].pseudocode.map((text, line) => [text, ...LINE_KINDS[line]]),

  legend({ palette, lang, practice }) {
    const words = WORDS[lang];
    const owned = { label: words.owned, color: ownedColor(palette) };
    if (practice) return [owned];
    return [
      owned,
      { label: words.counted, color: countedColor(palette) },
      { label: words.leftOut, color: palette.red, mark: "line" },
      { label: words.dressing, color: palette.orange, mark: "ring" },
    ];
  },

  describe(context) {
    const knights = context.trace.facts.columns;
    const each = times(Math.min(knights, MOST_DESCRIBED), (knight) => `${describeKnight(context, knight)}.`);
    return [WORDS[context.lang].steps.opening({ knights }), ...each].join(" ");
  },

  spotAt(point, context) {
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    const inMargin = y === HEADING || (y >= context.trace.facts.rows && y < rowCount(context));
    if (inMargin && x >= 0 && x < context.trace.facts.columns) return { x, y };
    const knight = seatAt(point, context);
    return knight === null ? gridPointing.spotAt(point, context) : { x: knight, y: HEADING };
  },

  nextSpot(spot, move, context) {
    const next = gridPointing.nextSpot(spot, move, context);
    const atEdge =
      spot && (next.y === 0 || next.y === context.trace.facts.rows - 1) && context.trace.facts.stride === 1;
    return atEdge ? { x: next.x, y: clamp(spot.y + move.y, HEADING, rowCount(context) - 1) } : next;
  },

  controls(context) {
    if (!isEditable(context)) return [];
    const words = WORDS[context.lang];
    const knight = chosenKnight(context) + 1;
    return [
      { type: "tool", id: "toggle", gesture: "press", label: words.toggle, hint: words.toggleHint },
      { type: "button", id: "add", label: words.add },
      { type: "button", id: "remove", label: words.say.remove({ knight }), disabled: context.trace.facts.columns <= 2 },
    ];
  },

  edit(action, context) {
    const wardrobes = times(context.trace.facts.columns, (knight) => wardrobeOf(context, knight));
    if (action.type === "press" && action.spot.y !== HEADING) {
      const [own, kind] = [wardrobes[action.spot.x], kindOfRow(context, action.spot.y)];
      const toggled = own.includes(kind) ? own.filter((other) => other !== kind) : [...own, kind];
      wardrobes[action.spot.x] = toggled.sort((a, b) => a - b);
    } else if (action.type === "button") {
      const knight = chosenKnight(context);
      if (action.id === "add") wardrobes.splice(knight, 0, wardrobes[knight]);
      else wardrobes.splice(knight, 1);
    } else return null;
    return inputText([wardrobes.length, ...wardrobes.map((own) => [own.length, ...own])]);
  },
};
