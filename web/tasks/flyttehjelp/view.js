import { toolControl } from "../../draw/view.js";
import { edit } from "./edit.js";
import { layerColors, radiusOf, scene } from "./scene.js";
import { apart, cheapest, cornersOf, isWhole, roadsOf } from "./town.js";

/** @import { Context, LegendItem, View } from "../../draw/view.js" */
/** @import { Corner } from "./town.js" */

const MOST_EDITED = 200;
const MOST_DESCRIBED_ROADS = 60;
const POINTER_REACH = 22;

/** The kinds of step for each line of the pseudocode. */
const LINE_KINDS = [
  ["layer", "layers"],
  ["layer", "layers"],
  ["leaf", "layers"],
  ["leaf", "layers"],
  ["centre", "path"],
];

/**
 * A spot's x is the corner's number.
 * @param {Corner | null | undefined} corner
 */
const spotOf = (corner) => (corner ? { x: corner.id, y: 0 } : null);

/**
 * A large town has no layout but the one around its centre, so it shows no numbers while that is hidden.
 * @param {Context} context
 */
const isNameless = ({ answerHidden, trace }) => answerHidden && !isWhole(trace);

/** @param {Context} context */
const opening = ({ t, trace: { facts } }) => t("view.steps.opening", { count: facts.count, roads: facts.count - 1 });

/** @param {Context} context */
function caption(context) {
  const { t, current } = context;
  return current
    ? t(`view.steps.${current.kind}`, { ...current, single: current.first === current.layer })
    : opening(context);
}

/** @type {View} */
export default {
  frame: ({ facts: { side, count } }) => ({
    bounds: { x: 0, y: 0, width: side, height: side },
    margin: [22, 26, 22, 26],
    stretch: count <= MOST_EDITED,
    mostScale: count <= MOST_EDITED ? 0.01 : 4,
  }),
  scene,
  caption,
  edit,

  legend({ palette, t, answerHidden, methodHidden }) {
    /** @type {Record<string, LegendItem>} */
    const { corner, centre } = {
      corner: { label: t("view.legend.corner"), color: palette.ink, mark: "ring" },
      centre: { label: t("view.legend.centre"), color: palette.orange, mark: "dot" },
    };
    if (answerHidden) return [corner];
    if (methodHidden)
      return [corner, centre, { label: t("view.legend.farthest"), color: palette.orange, mark: "line" }];
    return [
      { label: t("view.legend.leaf"), color: palette.blue, mark: "dot" },
      { label: t("view.legend.peeled"), color: layerColors(palette) },
      centre,
      { label: t("view.legend.longest"), color: palette.orange, mark: "line" },
    ];
  },

  describe(context) {
    const { t, current, methodHidden } = context;
    const roads = roadsOf(context).map((road) => road.join("–"));
    const listed =
      roads.length > 0 && roads.length <= MOST_DESCRIBED_ROADS && t("view.about.roads", { list: roads.join(", ") });
    const state = current && (methodHidden ? t("view.about.centre", current) : caption(context));
    return [opening(context), listed, state].filter(Boolean).join(" ");
  },

  lineKinds: LINE_KINDS,

  spotAt(point, context) {
    const nearest = cheapest(cornersOf(context).values(), (corner) => apart(context, corner, point));
    return nearest && apart(context, nearest, point) <= POINTER_REACH ? spotOf(nearest) : null;
  },

  /** Left and right go through the corners by number, so that each can be reached; up and down go by the picture. */
  nextSpot(spot, move, context) {
    const corners = [...cornersOf(context).values()];
    const index = corners.findIndex(({ id }) => id === spot?.x);
    const from = corners[index];
    if (!from) return spotOf(corners[0]) ?? { x: 0, y: 0 };
    if (move.x !== 0) return { x: corners[(index + move.x + corners.length) % corners.length].id, y: 0 };
    const ahead = cheapest(corners, (to) =>
      (to.y - from.y) * move.y > 1 ? apart(context, from, to) ** 2 / Math.abs(to.y - from.y) : Infinity,
    );
    return { x: (ahead ?? from).id, y: 0 };
  },

  spotRect(spot, context) {
    const corner = cornersOf(context).get(spot.x);
    if (!corner) return context.camera.visible;
    const pixels = radiusOf(context, corner) + 3;
    const [across, down] = [pixels / context.camera.scale, pixels / context.camera.scaleY];
    return { x: corner.x - across, y: corner.y - down, width: 2 * across, height: 2 * down };
  },

  inspect(spot, context) {
    const { t, answerHidden, methodHidden } = context;
    const corner = cornersOf(context).get(spot.x);
    if (!corner || isNameless(context)) return t("view.legend.corner");
    const keys = ["corner", ...(methodHidden ? [] : ["layer"]), ...(answerHidden ? [] : ["reach"])];
    return keys.map((key) => t(`view.about.${key}`, corner)).join(", ");
  },

  window(context) {
    const { visible, zoom } = context.camera;
    if (isWhole(context.trace) || context.answerHidden || zoom <= 1) return null;
    const [x, y, width, height] = [visible.x, visible.y, visible.width, visible.height].map(Math.ceil);
    return { x, y, width, height };
  },

  controls(context) {
    if (context.trace.facts.count > MOST_EDITED) return [];
    return [
      toolControl(context, "add", "press"),
      toolControl(context, "move", "drag"),
      toolControl(context, "remove", "press"),
    ];
  },

  canGrab: () => true,
};
