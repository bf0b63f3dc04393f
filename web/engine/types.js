// The shapes of what the engine takes and gives.

/** @typedef {string | Uint8Array | import("./module.js").Source} Input */
/** @typedef {"en" | "nb"} Language */

/**
 * @typedef {object} Limit
 * @property {number} min The contest's range.
 * @property {number} max
 * @property {number} floor The range that is still solved, with a notice.
 * @property {number} cap
 * @property {boolean} minInferred Not read from an official text.
 * @property {boolean} maxInferred
 */

/** @typedef {{ shape: string, size: number, seed: number }} Recipe What `generate` makes an input from. */

/**
 * What the C code says about a task.
 * @typedef {object} Descriptor
 * @property {string} id
 * @property {string} title
 * @property {number | null} seconds The contest's limits, where it gave any.
 * @property {number | null} megabytes
 * @property {Record<string, Limit>} limits
 * @property {{ min: number, usual: number, max: number }} size The range of a generated input's size.
 * @property {string[]} shapes
 * @property {{ points: number, cases: Recipe[] }[]} groups The test set.
 */

/**
 * An error, a notice or a reason to reject an answer, before it is put into words.
 * @typedef {object} Message
 * @property {string} code
 * @property {Record<string, any>} params
 * @property {number} line From 1.
 * @property {number} column From 1, in characters.
 * @property {number} offset From 0, in bytes.
 */

/** @typedef {{ x: number, y: number, width: number, height: number }} Rect */
/** @typedef {{ kind: string, [param: string]: any }} Step */

/**
 * What a picture is drawn from. See c/core/trace.h.
 * @typedef {object} Trace
 * @property {Record<string, number>} facts
 * @property {Record<string, import("./module.js").NumberArray>} arrays
 * @property {Step[]} steps
 */

/** @typedef {{ output: string, notices: Message[] }} Solution */
/** @typedef {Solution & { trace: Trace }} Explanation */

export {};
