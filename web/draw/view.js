// What a task's view.js gives the page: pure functions from a trace to shapes, sentences and edited input.
// It never parses input or decides what is legal. An edit returns text, and the C code judges that text.

/** @import { Translate } from "../catalogue/translate.js" */
/** @import { Message, Rect, Step, Trace } from "../engine/types.js" */
/** @import { Camera, Frame } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Shape } from "./shapes.js" */

/** @typedef {{ x: number, y: number }} Point */

/**
 * Something to point at, as two numbers of the view's choosing: a cell, a crossing, a trip's end.
 * @typedef {Point} Spot
 */

/**
 * @typedef {object} Context
 * @property {Trace} trace Of the whole instance.
 * @property {Trace | null} detail Of the last `window` asked for. It may lag behind the camera.
 * @property {number} step 0 is the bare instance, and k the state after `trace.steps[k - 1]`.
 * @property {Step | null} current That step.
 * @property {number} progress From 0 to 1 while the step is animated in, and otherwise 1.
 * @property {boolean} answerHidden The step stays 0, and nothing may give the answer away.
 * @property {boolean} methodHidden Nothing may show how the answer is found. Unless that is hidden too, the step is the last.
 * @property {Message | null} verdict Why the user's answer is wrong, or their last edit was refused, to be marked.
 * @property {Camera} camera
 * @property {Palette} palette
 * @property {Translate} t For the task's catalogue, where the view's sentences are under "view".
 * @property {Spot | null} spot Under the pointer or the keyboard's cursor. The page outlines it.
 * @property {Spot | null} selected The keyboard's cursor, which a press moves too. Keys and buttons act on it.
 * @property {Spot | null} held Where a drag began. The page draws an arrow from there to `spot`.
 * @property {string | null} tool The chosen tool's id, or null if editing is off.
 * @property {Record<string, number>} settings What the user has chosen in `setting` and `pager` controls; at first, nothing.
 * @property {boolean} replied The input is one that `reply` made.
 */

/**
 * A tool is what the pointer, Enter and Space do on the picture. The first is chosen at the start.
 * A `drag` starts on something that `canGrab` allows, and a `draw` starts anywhere.
 * A slider edits the input as it moves. A setting changes only `context.settings`, such as a brush's height.
 * A pager is a setting that lasts until the step or the input changes. `text` is shown in place of a long label.
 * Controls are hidden where editing is off, except those marked `viewOnly`.
 * @typedef {{ id: string, label: string, text?: string, viewOnly?: boolean } & (
 *   | { type: "tool", gesture: "press" | "paint" | "drag" | "draw", hint: string }
 *   | { type: "button", disabled?: boolean }
 *   | { type: "slider" | "setting", min: number, max: number, value: number }
 *   | { type: "pager", min: number, max: number, value: number, pageLength: number }
 * )} Control
 */

/**
 * With a drag or draw tool, a press picks the spot up, and the next press drops it as a `drag`.
 * A paint stroke is sent again as it grows, always with the context from its start.
 * A key `continues` where the view `takesNumbers` and the key before it was typed on the same spot.
 * `random` is from 0 up to 1, so that a view can throw a die and stay pure.
 * @typedef {(
 *   | { type: "press", spot: Spot }
 *   | { type: "drag", from: Spot, spot: Spot }
 *   | { type: "paint", spots: Spot[] }
 *   | { type: "key", key: string, spot: Spot, continues?: boolean }
 *   | { type: "button", id: string, random: number }
 *   | { type: "slider", id: string, value: number }
 * )} Action
 */

/**
 * Several colours make a ramp. An item that is `absent` from the picture at this step is left out, but room is kept for it.
 * @typedef {object} LegendItem
 * @property {string} label
 * @property {string | string[]} color
 * @property {"box" | "ring" | "dot" | "line" | "shield" | "text"} [mark]
 * @property {string} [text]
 * @property {boolean} [absent]
 */

/**
 * @typedef {object} View
 * @property {(trace: Trace, size: { width: number, height: number }) => Frame} frame
 * @property {(context: Context) => Shape[]} scene Drawn in order. Keep it to a few thousand shapes.
 * @property {(context: Context) => LegendItem[]} legend
 * @property {(context: Context) => string} caption One sentence on the step, also for step 0.
 * @property {(context: Context) => string} describe The picture in words, for those who cannot see it.
 * @property {string[][]} lineKinds For each line of "view.pseudocode", the kinds of step that light it up. There are at
 *   most 8 lines of about 36 characters.
 * @property {(point: Point, context: Context) => Spot | null} spotAt
 * @property {(spot: Spot | null, move: Point, context: Context) => Spot} nextSpot For an arrow key; `move` is one
 *   step along the world's axes. With no spot, it gives the first. With no move, it gives the same spot if that exists.
 * @property {(spot: Spot, context: Context) => Rect} spotRect
 * @property {(spot: Spot, context: Context) => string} inspect The spot's values, in a short line.
 * @property {(context: Context) => Rect | null} [window] The detail to ask the C code for, or null if none is needed.
 * @property {(context: Context) => Control[]} controls None, if the input is too large to edit.
 * @property {(spot: Spot, context: Context) => boolean} [canGrab] Whether the tool has something to move there.
 * @property {(action: Action, context: Context) => string | null} edit The new input, or null for no change.
 * @property {boolean} [takesNumbers] Keys that are typed in a row make one number, and are undone together.
 * @property {(trace: Trace, before: Context) => Trace} [steadied] The trace after an edit on the picture, laid out so
 *   that things stay where they were under the pointer.
 * @property {(context: Context) => string | null} [reply] A further edit, made a moment after each of the user's
 *   presses: the solver's move in a game.
 */

/**
 * Input text from its lines, for edits.
 * @param {(string | number | ArrayLike<number>)[]} rows
 */
export const inputText = (rows) =>
  rows.map((row) => `${typeof row === "object" ? Array.from(row).join(" ") : row}\n`).join("");

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @template T @param {number} length @param {(index: number) => T} make */
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/**
 * A flat array of a trace, cut into rows.
 * @param {ArrayLike<number>} numbers
 * @param {number} width
 */
export const rowsOf = (numbers, width) =>
  times(numbers.length / width, (row) => times(width, (column) => numbers[row * width + column]));

/** @param {Spot | null} a @param {Spot | null} b */
export const sameSpot = (a, b) => a?.x === b?.x && a?.y === b?.y;

/** @param {Action} action */
export const isDeleteKey = (action) => action.type === "key" && ["Delete", "Backspace"].includes(action.key);

/**
 * A tool with its label and hint from the catalogue.
 * @param {Context} context
 * @param {string} id
 * @param {(Control & { type: "tool" })["gesture"]} gesture
 * @returns {Control}
 */
export const toolControl = ({ t }, id, gesture) => ({
  type: "tool",
  id,
  gesture,
  label: t(`view.controls.${id}`),
  hint: t(`view.hints.${id}`),
});
