import { clamp, inputText, sameSpot } from "../../draw/view.js";
import { bandColor, crowdColor, dotPixels, scene } from "./scene.js";
import { friendCount, friendsOf, isSmall, layerOf, placeOf, survey } from "./town.js";
import { WORDS } from "./words.js";

/** @import { Context, LegendItem, Point, Spot, View } from "../../draw/view.js" */

const MOST_DESCRIBED = 20;
const SNAP_PIXELS = 10;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [[], ["pair", "pairs"], ["pair", "pairs"], ["middle"], ["region"], ["meet"]];

/** @param {Context} context */
const opening = (context) => WORDS[context.lang].say.start({ ...context.trace.facts, count: friendCount(context) });

/** @param {number[][]} friends */
const townText = (friends) => inputText([friends.length, ...friends]);

/** Zoomed out, crossings are closer than pixels, so a point goes to a friend who is near. @param {Point} point @param {Context} context @returns {Spot} */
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

/** @type {View} */
export default {
  scene,
  spotAt: crossingAt,

  // The streets fill the canvas, which leaves room to move friends outwards.
  frame({ facts: { left, right, bottom, top } }, size) {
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
  },

  legend(context) {
    const { palette, lang, practice, current } = context;
    const { legend } = WORDS[lang];
    /** @type {LegendItem} */
    const friends = layerOf(context).arrays.crowd
      ? { label: legend.crowd, color: [crowdColor(palette, 0), crowdColor(palette, 1)] }
      : { label: legend.friend, color: palette.green, mark: "dot" };
    if (practice) return [friends];
    const walking = current?.kind === "meet" && isSmall(context);
    return [
      friends,
      walking
        ? { label: legend.route, color: palette.blue, mark: "line" }
        : { label: legend.band, color: bandColor(palette) },
      { label: legend.region, color: palette.orange },
      { label: legend.best, color: palette.orange, mark: "ring" },
    ];
  },

  caption(context) {
    const { current, lang } = context;
    if (!current) return opening(context);
    const crossings = (current.lastX - current.x + 1) * (current.lastY - current.y + 1);
    const kind = current.kind === "region" && crossings === 1 ? "only" : current.kind;
    return WORDS[lang].steps[kind]({ ...current, along: "xy"[current.axis] });
  },

  describe(context) {
    const { say, steps } = WORDS[context.lang];
    const friends = Array.from({ length: Math.min(friendCount(context), MOST_DESCRIBED) }, (_, index) =>
      say.stands({ friend: index + 1, ...placeOf(context, index) }),
    );
    const meeting = context.current?.kind === "meet" ? [steps.meet(context.current)] : [];
    return [opening(context), ...friends, ...meeting].join(" ");
  },

  pseudocode: (lang) => WORDS[lang].pseudocode.map((text, line) => [text, ...LINE_KINDS[line]]),

  nextSpot(spot, move, context) {
    if (!spot) return placeOf(context, 0);
    const stride = Math.ceil(SNAP_PIXELS / context.camera.scale);
    return crossingAt({ x: spot.x + move.x * stride, y: spot.y + move.y * stride }, context);
  },

  spotRect({ x, y }, context) {
    const reach = (dotPixels(context) + 6) / context.camera.scale;
    return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
  },

  inspect(spot, context) {
    const { say } = WORDS[context.lang];
    const { walk, count, last } = survey(context, spot);
    const facts = [count > 0 && say.here({ count, friend: last + 1 }), !context.practice && say.walk({ walk })];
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
    const { tools } = WORDS[context.lang];
    if (!isSmall(context)) return [];
    return [
      { type: "tool", id: "move", gesture: "drag", ...tools.move },
      { type: "tool", id: "add", gesture: "press", ...tools.add },
      { type: "tool", id: "remove", gesture: "press", ...tools.remove },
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
    const removes = action.type === "key" ? ["Delete", "Backspace"].includes(action.key) : context.tool === "remove";
    return removes && friends.length > 1 ? townText(friends.toSpliced(last, 1)) : null;
  },
};
