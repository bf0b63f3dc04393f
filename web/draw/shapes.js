// What a scene is made of. Places and sizes are in the view's world, or in CSS pixels where `screen` is set.
// Line widths, corner radii and offsets are always in pixels. World shapes are cut off at the frame's margins.

/** @import { Rect } from "../engine/types.js" */

/**
 * @typedef {object} Style
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [lineWidth] 1 by default.
 * @property {number[]} [dash]
 * @property {number} [alpha]
 * @property {boolean} [screen]
 */

/**
 * `inset` shrinks it by pixels on each side.
 * @typedef {Style & Rect & { type: "rect", corner?: number, inset?: number, hatch?: string }} Box
 */

/**
 * The radius is `radius` in the world plus `pixels`.
 * @typedef {Style & { type: "circle", x: number, y: number, radius?: number, pixels?: number }} Circle
 */

/**
 * Through x, y, x, y, …; a NaN pair lifts the pen, so one path can hold many lines. With `fill` it is a polygon.
 * @typedef {Style & { type: "path", points: ArrayLike<number>, smooth?: boolean, arrow?: boolean }} Path
 */

/**
 * Centred on x, y unless aligned otherwise. Its height is `size` in the world but at most `pixels`, and it is left out
 * where that is too small to read. `halo` outlines it, to lift it off a busy background.
 * @typedef {Style & { type: "text", text: string | number, x: number, y: number, size?: number, pixels?: number,
 *   align?: "left" | "center" | "right", bold?: boolean, halo?: string, dx?: number, dy?: number }} Label
 */

/**
 * Colours from `pixel` in palette.js, row by row from the least y.
 * @typedef {Style & Rect & { type: "raster", columns: number, pixels: Uint32Array<ArrayBuffer> }} Raster
 */

/** @typedef {Box | Circle | Path | Label | Raster} Shape */

/** @param {Rect} rect @param {Omit<Box, "type" | keyof Rect>} style @returns {Box} */
export const box = (rect, style) => ({ type: "rect", ...rect, ...style });

/** @param {number} x @param {number} y @param {Omit<Circle, "type" | "x" | "y">} style @returns {Circle} */
export const circle = (x, y, style) => ({ type: "circle", x, y, ...style });

/** @param {ArrayLike<number>} points @param {Omit<Path, "type" | "points">} style @returns {Path} */
export const path = (points, style) => ({ type: "path", points, ...style });

/** @param {string | number} text @param {number} x @param {number} y @param {Omit<Label, "type" | "text" | "x" | "y">} style @returns {Label} */
export const label = (text, x, y, style) => ({ type: "text", text, x, y, ...style });

/** @param {number} from @param {number} to @param {number} share */
export const between = (from, to, share) => from + (to - from) * share;
