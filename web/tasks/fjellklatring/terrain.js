// The ground's colours: by height, lit from the north-west, and tinted by region.
import { gridRaster } from "../../draw/grid.js";
import { mix, pixel, ramp } from "../../draw/palette.js";
import { clamp, times } from "../../draw/view.js";
import { MARK, regionKind, tintedStep } from "./map.js";

/** @import { Trace } from "../../engine/types.js" */
/** @import { Palette } from "../../draw/palette.js" */
/** @import { Context } from "../../draw/view.js" */

const SHADES = 64;

/** A map of fewer cells has its heights written out, and no shadows. */
const LEAST_LIT = 900;

/**
 * From the lowest to the highest.
 * @param {Palette} palette
 */
const heightColors = ({ dark }) => (dark ? ["#23302c", "#6b6450", "#d9d2c2"] : ["#fbf8e8", "#cdb98a", "#5e4634"]);

/**
 * By `regionKind`.
 * @param {Palette} palette
 */
const regionColors = ({ paper, purple, green }) => [paper, purple, green];

/** @param {Palette} palette @param {number} shade @param {number} kind */
export const groundColor = (palette, shade, kind) =>
  mix(ramp(heightColors(palette), shade / (SHADES - 1)), regionColors(palette)[kind], [0, 0.45, 0.33][kind]);

/**
 * A region's ground, from the lowest to the highest.
 * @param {Palette} palette
 * @param {number} kind
 */
export const groundColors = (palette, kind) =>
  [0, 0.5, 1].map((share) => groundColor(palette, share * (SHADES - 1), kind));

/** @param {Trace} trace @param {number} height */
export const shadeOf = ({ facts: { lowest, highest } }, height) =>
  Math.round(((SHADES - 1) * (height - lowest)) / Math.max(1, highest - lowest));

/**
 * Makes a thing once for each trace and theme.
 * @template T
 * @param {(trace: Trace, palette: Palette) => T} make
 */
function remembered(make) {
  /** @type {WeakMap<Trace, T>[]} */
  const caches = [new WeakMap(), new WeakMap()];
  return (/** @type {Trace} */ trace, /** @type {Palette} */ palette) => {
    const cache = caches[+palette.dark];
    const made = cache.get(trace) ?? make(trace, palette);
    cache.set(trace, made);
    return made;
  };
}

/**
 * A slope that faces away from the light gets a darker shade.
 * @param {Trace} layer
 * @param {Palette} palette
 */
function litShades(layer, { dark }) {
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

/**
 * Pixels by region and shade: first of bare ground, then under a sight, then under a trail.
 * @param {Palette} palette
 */
function pixelTable(palette) {
  const grounds = times(3 * SHADES, (i) => groundColor(palette, i % SHADES, Math.floor(i / SHADES)));
  const under = (/** @type {string} */ color, /** @type {number} */ share) =>
    grounds.map((ground) => mix(ground, color, share));
  return Uint32Array.from([...grounds, ...under(palette.ink, 0.5), ...under(palette.blue, 0.8)], pixel);
}

const prepared = remembered((layer, palette) => ({ shades: litShades(layer, palette), pixels: pixelTable(palette) }));

/** @param {Context} context @param {Trace} layer @param {number} painted The marks that are too many to draw one by one. */
export function terrain(context, layer, painted) {
  const step = tintedStep(context);
  const { shades, pixels } = prepared(layer, context.palette);
  const { when, marks } = layer.arrays;
  return gridRaster(layer, (index) => {
    const mark = marks[index] & painted;
    const cover = mark & MARK.sight ? 1 : mark ? 2 : 0;
    return pixels[(3 * cover + regionKind(when, index, step)) * SHADES + shades[index]];
  });
}
