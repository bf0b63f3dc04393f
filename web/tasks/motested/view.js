import { mix } from "../../draw/palette.js";
import { clamp, inputText, isDeleteKey, sameSpot, toolControl } from "../../draw/view.js";
import { bandColor, crowdColor, dotPixels, scene } from "./scene.js";
import { friendCount, friendsOf, isSmall, layerOf, placeOf, survey } from "./town.js";

/** @import { Frame } from "../../draw/camera.js" */
/** @import { Rect, Trace } from "../../engine/types.js" */
/** @import { Context, LegendItem, Point, Spot, View } from "../../draw/view.js" */

const MOST_DESCRIBED = 20;
const SNAP_PIXELS = 10;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [[], ["pair", "pairs"], ["pair", "pairs"], ["middle"], ["region"], ["meet"]];

/** @param {Context} context */
const opening = (context) => context.t("view.steps.opening", { ...context.trace.facts, count: friendCount(context) });

/** @param {number[][]} friends */
const townText = (friends) => inputText([friends.length, ...friends]);

/**
 * Zoomed out, crossings are closer than pixels, so a point goes to a friend who is near.
 * @param {Point} point
 * @param {Context} context
 * @returns {Spot}
 */
function crossingAt(point, context) {
  const { x, y, width, height } = context.camera.frame.bounds;
  const away = (/** @type {number[]} */ [atX, atY]) => Math.hypot(atX - point.x, atY - point.y) * context.camera.scale;
  const [nearest] = isSmall(context) && !context.held ? friendsOf(context).sort((a, b) => away(a) - away(b)) : [];
  if (nearest && context.camera.scale < SNAP_PIXELS && away(nearest) < SNAP_PIXELS / 2 + 2)
    return { x: nearest[0], y: nearest[1] };
  // Adding 0 turns −0 into 0.
  const street = (/** @type {number} */ at, /** @type {number} */ low, /** @type {number} */ length) =>
    clamp(Math.round(at), Math.ceil(low), Math.floor(low + length)) + 0;
  return { x: street(point.x, x, width), y: street(point.y, y, height) };
}

/**
 * The streets fill the canvas, which leaves room to move friends outwards.
 * @param {Record<string, number>} extent
 * @param {{ width: number, height: number }} size
 * @returns {Frame}
 */
function frameAround({ left, right, bottom, top }, size) {
  const pad = Math.max(1.5, 0.04 * Math.max(right - left, top - bottom));
  const labels = 14 + 7 * `-${Math.round(Math.max(-bottom, top, right - left) + pad)}`.length;
  const room = [size.width - labels - 12, size.height - 36].map((pixels) => Math.max(1, pixels));
  const unit = Math.max((right - left + 2 * pad) / room[0], (top - bottom + 2 * pad) / room[1], 1 / 64);
  const [width, height] = room.map((pixels) => pixels * unit);
  return {
    bounds: { x: (left + right - width) / 2, y: (bottom + top - height) / 2, width, height },
    margin: [10, 12, 26, labels],
    flipY: true,
  };
}

/**
 * Whether every friend has some room to the picture's edge.
 * @param {Trace} trace
 * @param {Rect} bounds
 */
function fitsIn({ facts: { left, right, bottom, top } }, { x, y, width, height }) {
  const room = Math.max(1, 0.02 * Math.min(width, height));
  return Math.min(left - x, x + width - right, bottom - y, y + height - top) >= room;
}

/**
 * The extent that `steadied` has kept from before the user's edits, or else the friends' own.
 * @param {Trace} trace
 */
function framedExtent({ facts, arrays }) {
  const [left, right, bottom, top] = arrays.framed ?? [facts.left, facts.right, facts.bottom, facts.top];
  return { left, right, bottom, top };
}

/** @type {View} */
export default {
  scene,
  spotAt: crossingAt,

  frame(trace, size) {
    const kept = frameAround(framedExtent(trace), size);
    return fitsIn(trace, kept.bounds) ? kept : frameAround(trace.facts, size);
  },

  // The streets stay where they are, until a friend is put at the picture's edge.
  steadied(trace, before) {
    if (!fitsIn(trace, before.camera.frame.bounds)) return trace;
    return {
      ...trace,
      arrays: { ...trace.arrays, framed: Int32Array.from(Object.values(framedExtent(before.trace))) },
    };
  },

  legend(context) {
    const { palette, t, answerHidden, current } = context;
    /** @type {LegendItem} */
    const friends = layerOf(context).arrays.crowd
      ? { label: t("view.legend.crowd"), color: [crowdColor(palette, 0), crowdColor(palette, 1)] }
      : { label: t("view.legend.friend"), color: palette.green, mark: "dot" };
    if (answerHidden) return [friends];
    const met = current?.kind === "meet";
    return [
      friends,
      met
        ? { label: t("view.legend.route"), color: palette.blue, mark: "line", absent: !isSmall(context) }
        : { label: t("view.legend.band"), color: bandColor(palette), absent: !current },
      {
        label: t("view.legend.region"),
        color: mix(palette.paper, palette.orange, 0.3),
        absent: current?.lastX === undefined,
      },
      { label: t("view.legend.best"), color: palette.orange, mark: "ring", absent: !met },
    ];
  },

  caption(context) {
    const { current, t } = context;
    if (!current) return opening(context);
    const crossings = (current.lastX - current.x + 1) * (current.lastY - current.y + 1);
    const kind = current.kind === "region" && crossings === 1 ? "only" : current.kind;
    return t(`view.steps.${kind}`, { ...current, along: "xy"[current.axis], apart: current.high - current.low });
  },

  describe(context) {
    const { t, current } = context;
    const friends = Array.from({ length: Math.min(friendCount(context), MOST_DESCRIBED) }, (_, index) =>
      t("view.about.stands", { friend: index + 1, ...placeOf(context, index) }),
    );
    const meeting = current?.kind === "meet" ? [t("view.steps.meet", current)] : [];
    return [opening(context), ...friends, ...meeting].join(" ");
  },

  lineKinds: LINE_KINDS,

  nextSpot(spot, move, context) {
    if (!spot) return placeOf(context, 0);
    if (move.x === 0 && move.y === 0) return spot;
    const stride = Math.ceil(SNAP_PIXELS / context.camera.scale);
    return crossingAt({ x: spot.x + move.x * stride, y: spot.y + move.y * stride }, context);
  },

  spotRect({ x, y }, context) {
    const reach = (dotPixels(context) + 6) / context.camera.scale;
    return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
  },

  inspect(spot, context) {
    const { t } = context;
    const { walk, count, last } = survey(context, spot);
    const facts = [
      count > 0 && t("view.about.here", { count, friend: last + 1 }),
      !context.answerHidden && t("view.about.walk", { walk }),
    ];
    return [`(${spot.x}, ${spot.y})`, ...facts.filter(Boolean)].join(" · ");
  },

  window({ trace: { facts, arrays }, camera: { zoom, visible } }) {
    if (arrays.listed || zoom <= 1) return null;
    const [x, y] = [Math.max(facts.left, Math.floor(visible.x)), Math.max(facts.bottom, Math.floor(visible.y))];
    const width = Math.min(facts.right, Math.ceil(visible.x + visible.width)) - x + 1;
    const height = Math.min(facts.top, Math.ceil(visible.y + visible.height)) - y + 1;
    return width > 0 && height > 0 ? { x, y, width, height } : null;
  },

  controls(context) {
    if (!isSmall(context)) return [];
    return [
      toolControl(context, "move", "drag"),
      toolControl(context, "add", "press"),
      toolControl(context, "remove", "press"),
    ];
  },

  canGrab: (spot, context) => survey(context, spot).count > 0,

  edit(action, context) {
    if (!("spot" in action)) return null;
    const [friends, place] = [friendsOf(context), [action.spot.x, action.spot.y]];
    if (action.type === "press" && context.tool === "add") return townText([...friends, place]);
    const { last } = survey(context, action.type === "drag" ? action.from : action.spot);
    if (last < 0) return null;
    if (action.type === "drag") return sameSpot(action.from, action.spot) ? null : townText(friends.with(last, place));
    const removes = action.type === "key" ? isDeleteKey(action) : context.tool === "remove";
    return removes && friends.length > 1 ? townText(friends.toSpliced(last, 1)) : null;
  },
};
