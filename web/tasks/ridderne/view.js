import { cellRect, gridPointing, sampleAt } from "../../draw/grid.js";
import { clamp, inputText, times, toolControl } from "../../draw/view.js";
import { countedColor, countTable, hasCutCounts, isCovered, ownedColor } from "./counts.js";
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
  steadied,
  totalAt,
  wardrobeOf,
  waysAt,
  workingOf,
  wornBy,
} from "./sheet.js";

/** @import { Context, LegendItem, Spot, View } from "../../draw/view.js" */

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

/**
 * The knight that the buttons act on.
 * @param {Context} context
 */
const chosenKnight = ({ selected, trace }) => Math.min(selected?.x ?? Infinity, trace.facts.columns - 1);

/** @param {Context} context @param {number} knight */
function describeKnight(context, knight) {
  const { t } = context;
  const [kind, total] = [wornBy(context, knight), totalAt(context, knight)];
  const own = context.trace.facts.stride === 1 ? wardrobeOf(context, knight) : null;
  const listed = own && (own.length > MOST_DESCRIBED ? [...own.slice(0, MOST_DESCRIBED), "…"] : own).join(", ");
  const facts = [
    listed !== null && t(listed ? "view.about.owns" : "view.about.ownsNothing", { listed }),
    kind !== undefined && t("view.about.wears", { kind }),
    total !== null && t("view.about.total", { total }),
  ];
  return [t("view.about.knight", { knight: knight + 1 }), ...facts.filter(Boolean)].join("; ");
}

/**
 * A subtraction that goes below 0 wraps round the modulus.
 * @param {Context} context
 * @param {{ before: number, clashing: number, ways: number }} terms
 */
const subtraction = ({ trace }, { before, clashing, ways }) =>
  `${before} − ${clashing} = ${ways}${before < clashing ? ` (mod ${trace.facts.modulus})` : ""}`;

/** @param {Context} context */
function caption(context) {
  const { current, trace, t } = context;
  const knights = trace.facts.columns;
  if (!current) return t("view.steps.opening", { knights });
  const params = {
    ...current,
    knights,
    knight: current.knight + 1,
    first: trace.arrays.firstKinds[current.first],
    kept: current.kept ?? trace.arrays.kept?.[current.first],
    total: totalAt(context, current.knight) ?? 0,
  };
  const example = exampleCell(context);
  if (example) {
    const terms = workingOf(context, example);
    return t("view.steps.example", { ...params, armour: terms.armour, working: subtraction(context, terms) });
  }
  const kind = current.kind === "repeat" && !shownTable(context) ? "skipped" : current.kind;
  const working = subtraction(context, { before: params.total, clashing: current.clashing, ways: params.kept });
  return t(`view.steps.${kind}`, { ...params, working });
}

/** @param {Spot} spot @param {Context} context */
function inspect(spot, context) {
  if (spot.y === HEADING) return describeKnight(context, spot.x);
  const { t } = context;
  const { rows } = context.trace.facts;
  const cell = spot.y < rows ? sampleAt(context, spot).cell : spot;
  const [knight, kind] = [cell.x + 1, kindAt(context, cell)];
  const named = context.tool || context.trace.arrays.rowKinds.length > 0;
  if (kind < 0)
    return named
      ? t("view.about.lacks", { knight, kind: kindOfRow(context, cell.y) })
      : describeKnight(context, cell.x);
  const ways = waysAt(context, cell);
  if (ways === null) return t("view.about.has", { knight, kind });
  const working = knight > 1 ? subtraction(context, workingOf(context, cell)) : ways;
  return t("view.about.count", { knight, kind, first: shownTable(context)?.kind, working });
}

/** @param {Context} context @returns {LegendItem[]} */
function legend(context) {
  const { palette, t, answerHidden, methodHidden, current, trace } = context;
  const table = shownTable(context);
  /** @type {Record<string, LegendItem[]>} */
  const { ring, method, answer } = {
    ring: [
      {
        label: t("view.legend.knight"),
        color: palette.ink,
        mark: "text",
        text: t("view.labels.knight", { knight: 1 }),
      },
      { label: t("view.legend.armour"), color: palette.blue, mark: "shield", text: "1" },
      { label: t("view.legend.owned"), color: ownedColor(palette), absent: table?.upTo === trace.facts.columns - 1 },
    ],
    method: [
      { label: t("view.legend.counted"), color: countedColor(palette), text: "1", absent: !table },
      { label: t("view.legend.leftOut"), color: palette.red, mark: "line", absent: !table?.closed },
    ],
    answer: [
      { label: t("view.legend.dressing"), color: palette.orange, mark: "ring", absent: current?.kind !== "dressed" },
    ],
  };
  if (hasCutCounts(context)) method.push({ label: t("view.legend.long"), color: countedColor(palette), text: "…" });
  return [...ring, ...(methodHidden ? [] : method), ...(answerHidden ? [] : answer)];
}

/** @type {View} */
export default {
  frame,
  caption,
  inspect,
  legend,
  steadied,
  scene: (context) => [...roundTable(context), ...countTable(context)],
  spotRect: cellRect,
  window: gridPointing.window,
  lineKinds: LINE_KINDS,

  describe(context) {
    const knights = context.trace.facts.columns;
    const each = times(Math.min(knights, MOST_DESCRIBED), (knight) => `${describeKnight(context, knight)}.`);
    return [context.t("view.steps.opening", { knights }), ...each].join(" ");
  },

  spotAt(point, context) {
    if (isCovered(point, context)) return null;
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
    const { t } = context;
    const knight = chosenKnight(context) + 1;
    return [
      toolControl(context, "toggle", "press"),
      { type: "button", id: "add", label: t("view.controls.add") },
      {
        type: "button",
        id: "remove",
        label: t("view.controls.remove", { knight }),
        disabled: context.trace.facts.columns <= 2,
      },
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
