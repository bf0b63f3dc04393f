// The round table: the knights in their seats, with their wardrobes behind them and the count so far in the middle.
import { inkOn, mix } from "../../draw/palette.js";
import { between, circle, label, path } from "../../draw/shapes.js";
import { times } from "../../draw/view.js";
import { kindColor, layout, shownTable, wardrobeOf, wornBy } from "./sheet.js";
import { shield } from "./shield.js";

/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context, Point } from "../../draw/view.js" */

/** Distances from the middle, as shares of the whole radius. */
const [NAMES, TABLE_EDGE, SEATS, WARDROBES] = [0.42, 0.53, 0.67, 0.91];
const MOST_SEATS = 1000;
const MOST_ROUND_SEATS = 100;
const MOST_NAMED = 16;
const MOST_HANGERS = 120;

/** @param {Context} context */
function geometry({ trace, camera }) {
  const { ring } = layout(trace, camera);
  const knights = trace.facts.columns;
  /**
   * A knight's place may be a fraction.
   * @param {number} knight
   * @param {number} share
   * @returns {[number, number]}
   */
  const at = (knight, share) => {
    const angle = (2 * Math.PI * knight) / knights;
    return [ring.x + ring.radius * share * Math.sin(angle), ring.y - ring.radius * share * Math.cos(angle)];
  };
  return { ...ring, knights, at, seatRadius: ring.radius * Math.min(0.125, (2.6 * SEATS) / knights) };
}

/**
 * The knight whose seat is at a point.
 * @param {Point} point
 * @param {Context} context
 */
export function seatAt(point, context) {
  const { x, y, radius, knights } = geometry(context);
  const share = Math.hypot(point.x - x, point.y - y) / radius;
  const turns = Math.atan2(point.x - x, y - point.y) / (2 * Math.PI) + 1;
  return share >= TABLE_EDGE && share <= 1 ? Math.round(turns * knights) % knights : null;
}

/**
 * The line between neighbours, as far as it has been counted.
 * @param {Context} context
 * @returns {Shape[]}
 */
function links(context) {
  const { palette, current, progress, verdict } = context;
  const { at, knights } = geometry(context);
  /** @param {number} from @param {number} to */
  const arc = (from, to) => times(65, (i) => at(between(from, to, i / 64), SEATS)).flat();
  const table = shownTable(context);
  const counted = (table?.upTo ?? 0) - (current?.kind === "knight" ? 1 - progress : 0);
  const closed = knights - (current?.kind === "close" ? 1 - progress : 0);
  return [
    path(arc(0, knights), { stroke: palette.muted, dash: [2, 6], lineWidth: 1.5 }),
    ...(table ? [path(arc(0, counted), { stroke: palette.blue, lineWidth: 4 })] : []),
    ...(table?.closed ? [path(arc(knights - 1, closed), { stroke: palette.orange, lineWidth: 7 })] : []),
    ...(verdict?.code === "open_ring"
      ? [
          path(arc(knights - 1, knights), { stroke: palette.red, lineWidth: 8 }),
          circle(...at(knights - 0.5, SEATS), { pixels: 12, fill: palette.red }),
          label("!", ...at(knights - 0.5, SEATS), { pixels: 18, bold: true, fill: inkOn(palette.red) }),
        ]
      : []),
  ];
}

/** @param {Context} context @returns {Shape[]} */
function seats(context) {
  const { palette, current, spot, t } = context;
  const { at, knights, radius, seatRadius } = geometry(context);
  const every = Math.ceil(knights / MOST_SEATS);
  /** @param {number} knight @returns {Shape[]} */
  const seat = (knight) => {
    const kind = wornBy(context, knight);
    const fill = kind === undefined ? palette.panel : kindColor(context, kind);
    const active = knight === current?.knight || knight === spot?.x;
    if (knights > MOST_ROUND_SEATS) {
      if (kind === undefined && !active) return [];
      return [path([...at(knight, 0.72), ...at(knight, 0.88)], { stroke: active ? palette.ink : fill, lineWidth: 2 })];
    }
    const place = at(knight, SEATS);
    const style = { fill, stroke: palette.ink, lineWidth: active ? 3.5 : 1 };
    const name = t("view.labels.knight", { knight: knight + 1 });
    return [
      ...(kind === undefined
        ? [
            circle(...place, { ...style, radius: seatRadius }),
            label("?", ...place, { size: seatRadius, fill: palette.muted }),
          ]
        : shield(kind, ...place, seatRadius, style)),
      ...(knights <= MOST_NAMED || (knight % 10 === 0 && knight < 0.93 * knights)
        ? [
            label(name, ...at(knight, NAMES), {
              size: radius * Math.min(0.1, 1.2 / Math.min(knights, MOST_NAMED)),
              fill: palette.ink,
            }),
          ]
        : []),
    ];
  };
  return times(Math.ceil(knights / every), (i) => seat(i * every)).flat();
}

/** @param {Context} context @returns {Shape[]} */
function wardrobes(context) {
  const { at, knights, radius } = geometry(context);
  if (knights > MOST_NAMED || context.trace.facts.stride > 1) return [];
  const all = times(knights, (knight) => wardrobeOf(context, knight));
  const places = knights * (Math.max(...all.map((own) => own.length)) + 0.7);
  if (places > MOST_HANGERS) return [];
  const size = radius * Math.min(0.075, (Math.PI * WARDROBES) / places);
  const gap = (knights * size) / (Math.PI * WARDROBES * radius);
  return all.flatMap((own, knight) =>
    own.flatMap((kind, i) => {
      const place = at(knight + gap * (i - (own.length - 1) / 2), WARDROBES);
      return shield(kind, ...place, 0.94 * size, { fill: kindColor(context, kind) });
    }),
  );
}

/** @param {Context} context @returns {Shape[]} */
function tabletop(context) {
  const { palette, current, verdict, t } = context;
  const { x, y, radius } = geometry(context);
  const wood = mix(palette.paper, palette.orange, 0.16);
  const edge = { radius: TABLE_EDGE * radius, fill: wood, stroke: mix(wood, palette.orange, 0.5), lineWidth: 2 };
  const done = current?.kind === "dressed" || current?.kind === "impossible";
  const sum = `${current?.sum ?? "?"}`;
  const size = radius * Math.min(0.3, 0.9 / sum.length);
  const wrong = verdict?.params.modulus ? t("view.labels.not", verdict.params).slice(0, 14) : "";
  return [
    circle(x, y, edge),
    label(sum, x, y - 0.04 * radius, { size, bold: true, fill: palette.ink }),
    label(wrong || t(current && !done ? "view.labels.soFar" : "view.labels.ways"), x, y + 0.18 * radius, {
      size: 0.1 * radius,
      bold: wrong !== "",
      fill: wrong ? palette.red : palette.muted,
    }),
  ];
}

/** @param {Context} context */
export const roundTable = (context) => [tabletop, links, seats, wardrobes].flatMap((part) => part(context));
