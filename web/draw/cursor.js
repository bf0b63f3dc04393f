// The outlines around what is pointed at, and the arrow of a drag.
import { box, path } from "./shapes.js";
import { sameSpot } from "./view.js";

/** @import { Shape } from "./shapes.js" */
/** @import { Context, Spot, View } from "./view.js" */

const LEAST_PIXELS = 10;

/**
 * The keyboard's cursor is the heavier outline, and it shows whenever a key would act on it.
 * @param {View} view
 * @param {Context} context
 * @param {boolean} focused
 * @returns {Shape[]}
 */
export function cursorShapes(view, context, focused) {
  const { spot, selected, held, camera, palette } = context;
  /** @param {Spot} one */
  const rectOf = (one) => {
    const { x, y, width, height } = camera.screenRect(view.spotRect(one, context));
    const [wider, taller] = [Math.max(0, LEAST_PIXELS - width), Math.max(0, LEAST_PIXELS - height)];
    return { x: x - wider / 2, y: y - taller / 2, width: width + wider, height: height + taller };
  };
  /** @param {number} lineWidth */
  const pens = (lineWidth) => [
    { screen: true, stroke: palette.paper, lineWidth: lineWidth + 3 },
    { screen: true, stroke: palette.ink, lineWidth },
  ];
  /** @param {Spot | null} one @param {number} lineWidth */
  const outline = (one, lineWidth) => {
    const rect = one && rectOf(one);
    const inSight = rect && camera.shows(rect.x + rect.width / 2, rect.y + rect.height / 2);
    return inSight ? pens(lineWidth).map((pen) => box(rect, { ...pen, corner: 3 })) : [];
  };
  const ends = held && spot && !sameSpot(held, spot) ? [held, spot].map(rectOf) : [];
  const points = ends.flatMap(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  return [
    ...outline(spot, 1.5),
    ...outline(held ?? (focused ? selected : null), 3),
    ...(ends.length > 0 ? pens(2).map((pen) => path(points, { ...pen, arrow: true })) : []),
  ];
}
