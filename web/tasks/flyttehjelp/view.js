import { edit } from "./edit.js";
import { layerColors, radiusOf, scene } from "./scene.js";
import { apart, cheapest, cornersOf, isWhole, roadsOf } from "./town.js";
import { WORDS } from "./words.js";

/** @import { Context, View } from "../../draw/view.js" */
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

/** A spot's x is the corner's number. @param {Corner | null | undefined} corner */
const spotOf = (corner) => (corner ? { x: corner.id, y: 0 } : null);

/** A large town has no layout but the one around its centre, so in practice it shows no numbers. @param {Context} context */
const isNameless = ({ practice, trace }) => practice && !isWhole(trace);

/** @param {Context} context */
function caption({ lang, current, trace }) {
  return WORDS[lang].steps[current?.kind ?? "start"](current ?? trace.facts);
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

  legend({ palette, lang, practice }) {
    const words = WORDS[lang];
    if (practice) return [{ label: words.corner, color: palette.ink, mark: "ring" }];
    return [
      { label: words.leaf, color: palette.blue, mark: "dot" },
      { label: words.peeled, color: layerColors(palette) },
      { label: words.centre, color: palette.orange, mark: "dot" },
      { label: words.longest, color: palette.orange, mark: "line" },
    ];
  },

  describe(context) {
    const { steps, say } = WORDS[context.lang];
    const roads = roadsOf(context).map((road) => road.join("–"));
    const listed =
      roads.length > 0 && roads.length <= MOST_DESCRIBED_ROADS ? say.roads({ list: roads.join(", ") }) : "";
    return [steps.start(context.trace.facts), listed, context.current && caption(context)].filter(Boolean).join(" ");
  },

  pseudocode: (lang) => WORDS[lang].pseudocode.map((text, line) => [text, ...LINE_KINDS[line]]),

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
    const words = WORDS[context.lang];
    const corner = cornersOf(context).get(spot.x);
    if (!corner || isNameless(context)) return words.corner;
    return context.practice ? words.say.corner(corner) : `${words.say.corner(corner)}, ${words.say.reach(corner)}`;
  },

  window(context) {
    const { visible, zoom } = context.camera;
    if (isWhole(context.trace) || context.practice || zoom <= 1) return null;
    const [x, y, width, height] = [visible.x, visible.y, visible.width, visible.height].map(Math.ceil);
    return { x, y, width, height };
  },

  controls({ lang, trace }) {
    const { tools } = WORDS[lang];
    if (trace.facts.count > MOST_EDITED) return [];
    return Object.entries(tools).map(([id, [label, hint]]) => ({
      type: "tool",
      id,
      gesture: id === "move" ? "drag" : "press",
      label,
      hint,
    }));
  },

  canGrab: () => true,
};
