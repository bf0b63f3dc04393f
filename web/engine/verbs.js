// The engine's verbs, with messages as codes. The public API and the worker both build on this.
import { described, indexAmong, objectOf, wholeNumber } from "./arguments.js";
import { parseComparisonFlags } from "./comparison.js";
import { InputError } from "./input-error.js";
import { Module } from "./module.js";
import { messagesIn, taskIn, traceIn } from "./reports.js";
import { firstSmaller, LAST_ATTEMPT } from "./shrink.js";

/** @import { Source } from "./module.js" */
/** @import { Explanation, Input, Message, Recipe, Rect, Solution, Descriptor } from "./types.js" */

/** Room for the largest map that we solve, and for twice the contest's with a space after each digit. */
export const MOST_INPUT_BYTES = 500e6;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {Input} input @param {string} [name] What to call it if it is of the wrong type. @returns {Source} */
export function toSource(input, name = "input") {
  if (typeof input === "string") return toSource(encoder.encode(input));
  if (ArrayBuffer.isView(input)) {
    const { buffer, byteOffset, byteLength } = input;
    return { size: byteLength, readInto: (at, to) => to.set(new Uint8Array(buffer, byteOffset + at, to.length)) };
  }
  if (typeof input?.readInto !== "function")
    throw new TypeError(`The ${name} must be a string or a Uint8Array, not ${described(input)}.`);
  wholeNumber(`${name}'s size`, input.size, 0, Number.MAX_SAFE_INTEGER);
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

/** @param {Input[]} inputs The input, and then the answer. */
function sourcesOf(inputs) {
  const sources = inputs.map((input, index) => toSource(input, ["input", "answer"][index]));
  for (const { size } of sources) refuseIfTooLarge(size);
  return sources;
}

/** @param {Rect} window */
function windowNumbers(window) {
  const { x, y, width, height } = objectOf("window", window, "{ x, y, width, height }");
  for (const [name, value] of Object.entries({ x, y, width, height }))
    if (!Number.isFinite(value))
      throw new RangeError(`The window's ${name} must be a number, not ${described(value)}.`);
  return [x, y, width, height];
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
    const reply = this.#module.call(verb, [index, ...numbers], sourcesOf(inputs));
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
    const reply = this.#call("explain", task, [input], window ? windowNumbers(window) : []);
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

  /**
   * Checks an answer to any task that has one right answer.
   * @param {Input} right @param {Input} answer @param {string[]} [flags] Those of Kattis's default validator.
   * @returns {Message | null} Where the answer differs, or null if it is accepted.
   */
  compare(right, answer, flags = []) {
    const { caseSensitive, spaceSensitive, absolute, relative } = parseComparisonFlags(flags);
    const numbers = [Number(caseSensitive), Number(spaceSensitive), absolute, relative];
    return messagesIn(this.#module.call("compare", numbers, sourcesOf([right, answer])).reports, "verdict")[0] ?? null;
  }

  /**
   * The same input in the contest's own layout, which is what programs may rely on.
   * @param {string} task @param {Input} input
   */
  normalize(task, input) {
    return this.#call("normalize", task, [input]).output;
  }

  /** @param {string} task @param {Partial<Recipe>} [recipe] */
  generate(task, recipe = {}) {
    objectOf("recipe", recipe, "{ shape, size, seed }");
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
    wholeNumber("number of the first change (from)", from, 0, LAST_ATTEMPT);
    return firstSmaller(
      {
        solve: (source) => this.solve(task, source),
        change: (source, attempt) => {
          const { value: changed, output } = this.#call("shrink", task, [source], [attempt]);
          return changed ? output : null;
        },
      },
      typeof input === "string" ? encoder.encode(input) : input,
      from,
    );
  }
}
