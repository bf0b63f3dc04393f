// Finds a valid input among the smaller ones that a task offers. c/core/shrink.h tells how the changes are numbered.
import { InputError } from "./input-error.js";

/** @import { Source } from "./module.js" */
/** @import { Solution } from "./types.js" */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ input: Bytes, attempt: number, notices: string[] }} Candidate */

/**
 * @typedef {object} Shrinkable
 * @property {(input: Source | Uint8Array) => Solution} solve
 * @property {(input: Source | Uint8Array, attempt: number) => Bytes | null} change Null if there are not that many.
 */

export const LAST_ATTEMPT = 2 ** 31 - 1;

/** Each change costs a pass over the input, so after this many bytes the search goes on in ever longer strides. */
const THOROUGH_BYTES = 2 ** 21;

/** Some notices are there to stay, such as that of too small an input, and then every change leads to a dead end. */
const MOST_DEAD_ENDS = 16;

/** @param {Solution} solution */
const noticeKinds = ({ notices }) => notices.map(({ code, params }) => `${code} ${params.field}`);

/** Null if the input has no answer. @param {Shrinkable} task @param {Bytes} input */
function noticesOf(task, input) {
  try {
    return noticeKinds(task.solve(input));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/**
 * Yields the changed inputs that break no more of the contest's rules than this one does.
 * @param {Shrinkable} task @param {Source | Uint8Array} input @param {string[]} allowed @param {number} from
 * @returns {Generator<Candidate, undefined>}
 */
function* candidates(task, input, allowed, from) {
  const size = "size" in input ? input.size : input.byteLength;
  for (let attempt = from, stride = 1, spent = 0; attempt <= LAST_ATTEMPT; attempt += stride) {
    const changed = task.change(input, attempt);
    if (!changed) return;
    const notices = noticesOf(task, changed);
    if (notices?.every((kind) => allowed.includes(kind))) yield { input: changed, attempt, notices };
    spent += size;
    if (spent > THOROUGH_BYTES) stride *= 2;
  }
}

/**
 * One change is seldom enough to be rid of a notice, so this goes on with the boldest until none is left.
 * @param {Shrinkable} task @param {Candidate | undefined} candidate
 */
function withoutNotices(task, candidate) {
  while (candidate?.notices.length) candidate = candidates(task, candidate.input, candidate.notices, 0).next().value;
  return candidate?.input;
}

/** @param {Shrinkable} task @param {Source | Uint8Array} input @param {number} from */
export function firstSmaller(task, input, from) {
  let deadEnds = 0;
  for (const candidate of candidates(task, input, noticeKinds(task.solve(input)), from)) {
    const valid = withoutNotices(task, candidate);
    if (valid) return { input: valid, attempt: candidate.attempt };
    if (++deadEnds === MOST_DEAD_ENDS) break;
  }
  return null;
}
