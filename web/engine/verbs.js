// The engine's verbs, with messages as codes. The public API and the worker both build on this.
import { InputError } from "./input-error.js";
import { Module } from "./module.js";
import { messagesIn, taskIn, traceIn } from "./reports.js";

/** @import { Source } from "./module.js" */
/** @import { Explanation, Input, Message, Recipe, Rect, Solution, Descriptor } from "./types.js" */

/** Room for the largest map that we solve, and for twice the contest's with a space after each digit. */
export const MOST_INPUT_BYTES = 500e6;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {Input} input @returns {Source} */
export function toSource(input) {
  if (typeof input === "string") return toSource(encoder.encode(input));
  if (ArrayBuffer.isView(input)) {
    const { buffer, byteOffset, byteLength } = input;
    return { size: byteLength, readInto: (at, to) => to.set(new Uint8Array(buffer, byteOffset + at, to.length)) };
  }
  if (typeof input?.readInto !== "function") throw new TypeError("The input must be a string or a Uint8Array.");
  return input;
}

/** @param {number} bytes */
export function refuseIfTooLarge(bytes) {
  if (bytes > MOST_INPUT_BYTES)
    throw new InputError({
      code: "too_large",
      params: { cap: MOST_INPUT_BYTES, megabytes: MOST_INPUT_BYTES / 1e6 },
      line: 1,
      column: 1,
      offset: 0,
    });
}

/** @param {string} name @param {number} value @param {number} min @param {number} max */
function wholeNumber(name, value, min, max) {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`The ${name} must be a whole number from ${min} to ${max}, not ${value}.`);
}

/** @param {string} kind @param {string} name @param {string[]} names */
function indexAmong(kind, name, names) {
  if (names.includes(name)) return names.indexOf(name);
  throw new RangeError(`There is no ${kind} "${name}". Choose from: ${names.join(", ")}.`);
}

export class Verbs {
  #module;
  #ids;

  /** @param {WebAssembly.Module} compiled */
  constructor(compiled) {
    this.#module = new Module(compiled);
    const length = this.#module.call("count_tasks", []).value;
    /** @type {Descriptor[]} */
    this.tasks = Array.from({ length }, (_, index) => taskIn(this.#module.call("describe", [index]).reports));
    this.#ids = this.tasks.map(({ id }) => id);
  }

  get memoryBytes() {
    return this.#module.memoryBytes;
  }

  /** @param {string} verb @param {string} task @param {Input[]} inputs @param {number[]} [numbers] */
  #call(verb, task, inputs, numbers = []) {
    const index = indexAmong("task", task, this.#ids);
    const sources = inputs.map(toSource);
    for (const { size } of sources) refuseIfTooLarge(size);
    const reply = this.#module.call(verb, [index, ...numbers], sources);
    const [error] = messagesIn(reply.reports, "error");
    if (error) throw new InputError(error);
    return reply;
  }

  /** @param {string} task @param {Input} input @returns {Solution} */
  solve(task, input) {
    const { output, reports } = this.#call("solve", task, [input]);
    return { output: decoder.decode(output), notices: messagesIn(reports, "notice") };
  }

  /** @param {string} task @param {Input} input @param {Rect | null} [window] @returns {Explanation} */
  explain(task, input, window) {
    const reply = this.#call("explain", task, [input], window ? [window.x, window.y, window.width, window.height] : []);
    return {
      output: decoder.decode(reply.output),
      notices: messagesIn(reply.reports, "notice"),
      trace: traceIn(reply),
    };
  }

  /** @param {string} task @param {Input} input */
  validate(task, input) {
    this.#call("validate", task, [input]);
  }

  /**
   * @param {string} task @param {Input} input @param {Input} answer
   * @returns {Message | null} Why the answer is wrong, or null if it is accepted.
   */
  check(task, input, answer) {
    return messagesIn(this.#call("check", task, [input, answer]).reports, "verdict")[0] ?? null;
  }

  /** @param {string} task @param {Partial<Recipe>} [recipe] */
  generate(task, recipe = {}) {
    const { shapes, size } = this.tasks[indexAmong("task", task, this.#ids)];
    const numbers = [
      indexAmong("shape", recipe.shape ?? shapes[0], shapes),
      wholeNumber("size", recipe.size ?? size.usual, size.min, size.max),
      wholeNumber("seed", recipe.seed ?? 1, 0, 2 ** 32 - 1),
    ];
    return this.#call("generate", task, [], numbers).output;
  }

  /**
   * The first strictly valid, smaller input among the changes numbered `from` and up, or null if there is none.
   * @param {string} task @param {Input} input
   * @returns {{ input: Uint8Array<ArrayBuffer>, attempt: number } | null}
   */
  shrink(task, input, from = 0) {
    const source = toSource(input);
    for (let attempt = from; ; attempt++) {
      const { value: changed, output } = this.#call("shrink", task, [source], [attempt]);
      if (!changed) return null;
      try {
        this.validate(task, output);
        return { input: output, attempt };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  }
}
