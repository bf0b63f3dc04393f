// The inputs that a program is judged on, in the form that is cheapest to hand to the workers.

/** @import { Task, TestCase } from "../tasks/types.js" */

/**
 * @typedef {Uint8Array | Blob} Input
 * @typedef {{ sample: number } | TestCase} CaseSource
 */

/** Posting more bytes than this would stall the page, while a blob is only a handle. */
const MOST_POSTED_BYTES = 16e6;

/** Small inputs go as bytes, as a WebKit worker cannot read a blob under file://. @param {Blob} blob @returns {Promise<Input>} */
export const inputIn = async (blob) =>
  blob.size > MOST_POSTED_BYTES ? blob : new Uint8Array(await blob.arrayBuffer());

/** @param {Input} input */
export const blobOf = (input) => new Blob([/** @type {BlobPart} */ (input)]);

/** @param {Task} task @param {CaseSource} source @param {AbortSignal} [signal] @returns {Promise<Input>} */
export const inputOf = async (task, source, signal) =>
  "sample" in source
    ? new TextEncoder().encode(task.samples[source.sample].input)
    : inputIn(blobOf(await source.input({ signal })));
