// The ground's colours: by height, lit from the north-west, and tinted by region.
import { gridRaster } from "../../draw/grid.js";
import { mix, pixel, ramp } from "../../draw/palette.js";
import { clamp, times } from "../../draw/view.js";
import { MARK, regionKind } from "./map.js";

/** @import { Trace } from "../../engine/types.js" */
/** @import { Palette } from "../../draw/palette.js" */
/** @import { Context } from "../../draw/view.js" */

const SHADES = 64;

/** A map of fewer cells has its heights written out, and no shadows. */
const LEAST_LIT = 900;

/** From the lowest to the highest. @param {Palette} palette */
export const heightColors = ({ dark }) =>
  dark ? ["#23302c", "#6b6450", "#d9d2c2"] : ["#fbf8e8", "#cdb98a", "#5e4634"];

/** By `regionKind`. @param {Palette} palette */
export const regionColors = ({ paper, purple, green }) => [paper, purple, green];

/** @param {Palette} palette @param {number} shade @param {number} kind */
export const groundColor = (palette, shade, kind) =>
  mix(ramp(heightColors(palette), shade / (SHADES - 1)), regionColors(palette)[kind], [0, 0.45, 0.33][kind]);

/** @param {Trace} trace @param {number} height */
export const shadeOf = ({ facts: { lowest, highest } }, height) =>
  Math.round(((SHADES - 1) * (height - lowest)) / Math.max(1, highest - lowest));

/** For the light theme and the dark. @type {WeakMap<Trace, Uint8Array>[]} */
const litShades = [new WeakMap(), new WeakMap()];

/** A slope that faces away from the light gets a darker shade. @param {Trace} layer @param {boolean} dark */
function shadesOf(layer, dark) {
  const { heights } = layer.arrays;
  const { sampleColumns: columns, cells } = layer.facts;
  const slopeAt = (/** @type {number} */ i) => (i > columns && i % columns ? heights[i] - heights[i - columns - 1] : 0);
  let meanSlope = 1e-9;
  for (let i = 0; i < heights.length; i++) meanSlope += Math.abs(slopeAt(i)) / heights.length;
  const light = cells < LEAST_LIT ? 0 : (dark ? 4 : -4) / meanSlope;
  const shades = new Uint8Array(heights.length);
  for (let i = 0; i < heights.length; i++)
    shades[i] = clamp(shadeOf(layer, heights[i]) + clamp(light * slopeAt(i), -12, 12), 0, SHADES - 1);
  return shades;
}

/** @param {Context} context @param {Trace} layer @param {number} painted The marks that are too many to draw one by one. */
export function terrain({ palette, step }, layer, painted) {
  const cache = litShades[+palette.dark];
  const shades = cache.get(layer) ?? shadesOf(layer, palette.dark);
  cache.set(layer, shades);
  const { when, marks } = layer.arrays;
  const colors = Uint32Array.from(
    times(3 * SHADES, (i) => pixel(groundColor(palette, i % SHADES, Math.floor(i / SHADES)))),
  );
  const marked = Uint32Array.from(times(3, (kind) => pixel(mix(palette.ink, regionColors(palette)[kind], 0.4))));
  const trail = pixel(palette.blue);
  return gridRaster(layer, (index) => {
    const mark = marks[index] & painted;
    const kind = regionKind(when, index, step);
    if (mark === 0) return colors[kind * SHADES + shades[index]];
    return mark & MARK.sight ? marked[kind] : trail;
  });
}
