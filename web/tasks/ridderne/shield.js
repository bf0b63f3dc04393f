// A kind of armour is always drawn as a shield, so that its number is not taken for a knight's or for a count.
import { inkOn } from "../../draw/palette.js";
import { label, path } from "../../draw/shapes.js";

/** @import { Shape, Style } from "../../draw/shapes.js" */

/** The corners, for a radius of 1. */
const OUTLINE = [
  [-0.88, -0.9],
  [0.88, -0.9],
  [0.88, 0.25],
  [0.58, 0.75],
  [0, 1.12],
  [-0.58, 0.75],
  [-0.88, 0.25],
  [-0.88, -0.9],
];

/** @param {number} x @param {number} y @param {number} radius @param {Style} style */
export const blankShield = (x, y, radius, style) =>
  path(
    OUTLINE.flatMap(([right, down]) => [x + right * radius, y + down * radius]),
    style,
  );

/** @param {number} kind @param {number} x @param {number} y @param {number} radius @param {Style & { fill: string }} style @returns {Shape[]} */
export function shield(kind, x, y, radius, style) {
  const size = radius * Math.min(1.25, 2.5 / `${kind}`.length);
  return [
    blankShield(x, y, radius, style),
    label(kind, x, y, { size, screen: style.screen, bold: true, fill: inkOn(style.fill) }),
  ];
}
