// What a task's view.js gives the page: pure functions from a trace to shapes, words and edited input.
// It never parses input or decides what is legal. An edit returns text, and the C code judges that text.

/** @import { Language, Message, Rect, Step, Trace } from "../engine/types.js" */
/** @import { Camera, Frame } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Shape } from "./shapes.js" */

/** @typedef {{ x: number, y: number }} Point */

/** Something to point at, as two whole numbers of the view's choosing: a cell, a crossing, a trip's end. @typedef {Point} Spot */

/**
 * @typedef {object} Context
 * @property {Trace} trace Of the whole instance.
 * @property {Trace | null} detail Of the last `window` asked for. It may lag behind the camera.
 * @property {number} step 0 is the bare instance, and k the state after `trace.steps[k - 1]`.
 * @property {Step | null} current That step.
 * @property {number} progress From 0 to 1 while the step is animated in, and otherwise 1.
 * @property {boolean} practice The step stays 0, and nothing may give the answer away.
 * @property {Message | null} verdict Why the user's answer is wrong, or their last edit was refused, to be marked.
 * @property {Camera} camera
 * @property {Palette} palette
 * @property {Language} lang
 * @property {Spot | null} spot Under the pointer or the keyboard's cursor. The page outlines it.
 * @property {Spot | null} selected The last spot pressed, for buttons to act on.
 * @property {Spot | null} held Where a drag began. The page draws an arrow from there to `spot`.
 * @property {string | null} tool The chosen tool's id, or null if editing is off.
 * @property {Record<string, number>} settings What the user has chosen in `setting` controls; at first, nothing.
 */

/**
 * A tool is what the pointer, Enter and Space do on the picture. The first is chosen at the start.
 * A slider edits the input as it moves. A setting changes only `context.settings`, such as a brush's height.
 * Controls are hidden where editing is off, except those marked `viewOnly`.
 * @typedef {{ id: string, label: string, viewOnly?: boolean } & (
 *   | { type: "tool", gesture: "press" | "paint" | "drag", hint: string }
 *   | { type: "button", text?: string, disabled?: boolean }
 *   | { type: "slider" | "setting", min: number, max: number, value: number }
 * )} Control
 */

/**
 * With a drag tool, a press that makes no edit picks the spot up, and the next press drops it as a `drag`.
 * A paint stroke is sent again as it grows, always with the context from its start.
 * `random` is from 0 up to 1, so that a view can throw a die and stay pure.
 * @typedef {(
 *   | { type: "press", spot: Spot }
 *   | { type: "drag", from: Spot, spot: Spot }
 *   | { type: "paint", spots: Spot[] }
 *   | { type: "key", key: string, spot: Spot }
 *   | { type: "button", id: string, random: number }
 *   | { type: "slider", id: string, value: number }
 * )} Action
 */

/** @typedef {{ label: string, color: string | string[], mark?: "box" | "ring" | "dot" | "line", text?: string }} LegendItem Several colours make a ramp. */

/**
 * @typedef {object} View
 * @property {(trace: Trace, size: { width: number, height: number }) => Frame} frame
 * @property {(context: Context) => Shape[]} scene Drawn in order. Keep it to a few thousand shapes.
 * @property {(context: Context) => LegendItem[]} legend
 * @property {(context: Context) => string} caption One sentence on the step, also for step 0.
 * @property {(context: Context) => string} describe The picture in words, for those who cannot see it.
 * @property {(lang: Language) => [text: string, ...kinds: string[]][]} pseudocode At most 8 lines of about 36
 *   characters, each with the kinds of step that light it up.
 * @property {(point: Point, context: Context) => Spot | null} spotAt
 * @property {(spot: Spot | null, move: Point, context: Context) => Spot} nextSpot For an arrow key; `move` is one
 *   step along the world's axes. With no spot, it gives the first.
 * @property {(spot: Spot, context: Context) => Rect} spotRect
 * @property {(spot: Spot, context: Context) => string} inspect The spot's values, in a short line.
 * @property {(context: Context) => Rect | null} [window] The detail to ask the C code for, or null if none is needed.
 * @property {(context: Context) => Control[]} controls None, if the input is too large to edit.
 * @property {(spot: Spot, context: Context) => boolean} [canGrab] For drag tools. Elsewhere, dragging pans.
 * @property {(action: Action, context: Context) => string | null} edit The new input, or null for no change.
 * @property {(context: Context) => string | null} [reply] A further edit, made a moment after each of the user's
 *   presses: the solver's move in a game.
 */

/** Input text from its lines, for edits. @param {(string | number | ArrayLike<number>)[]} rows */
export const inputText = (rows) =>
  rows.map((row) => `${typeof row === "object" ? Array.from(row).join(" ") : row}\n`).join("");

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @template T @param {number} length @param {(index: number) => T} make */
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** A flat array of a trace, cut into rows. @param {ArrayLike<number>} numbers @param {number} width */
export const rowsOf = (numbers, width) =>
  times(numbers.length / width, (row) => times(width, (column) => numbers[row * width + column]));

/** @param {Spot | null} a @param {Spot | null} b */
export const sameSpot = (a, b) => a?.x === b?.x && a?.y === b?.y;
