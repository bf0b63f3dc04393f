// Small helpers for inputs, which are bytes, or blobs where they are large.

/** @import { Task } from "../../tasks/types.js" */
/** @import { Input } from "./types.js" */

/** Up to this size, running an input once more costs next to nothing. */
export const SMALL_BYTES = 100_000;
/** Posting more bytes than this would stall the page, while a blob is only a handle. */
const MOST_POSTED_BYTES = 16e6;

/** @param {Input} input */
export const sizeOf = (input) => (input instanceof Blob ? input.size : input.length);

/**
 * All but the largest inputs go as bytes, as a WebKit worker cannot read a blob under file://.
 *
 * @param {Input | string} input
 * @returns {Promise<Input>}
 */
export async function toInput(input) {
  if (typeof input === "string") return new TextEncoder().encode(input);
  return input instanceof Blob && input.size <= MOST_POSTED_BYTES ? new Uint8Array(await input.arrayBuffer()) : input;
}

/** @param {Input} input */
export const blobOf = (input) => new Blob([/** @type {BlobPart} */ (input)]);

/** @param {Uint8Array} input */
export const countLines = (input) => input.reduce((lines, byte) => lines + Number(byte === 10), 0);

/** @param {unknown} error */
export const isInputError = (error) => error instanceof Error && error.name === "InputError";

/** @param {unknown} error @returns {undefined} */
export function unlessInputError(error) {
  if (!isInputError(error)) throw error;
}

/**
 * The right answer, where the task can tell it.
 *
 * @param {Task} task
 * @param {Input} input
 * @param {AbortSignal} [signal]
 */
export async function rightAnswer(task, input, signal) {
  if (task.solve) return (await task.solve(input, { signal }).catch(unlessInputError))?.output;
  const text = sizeOf(input) <= SMALL_BYTES && (await blobOf(input).text());
  return task.samples.find((sample) => sample.input === text)?.output;
}
