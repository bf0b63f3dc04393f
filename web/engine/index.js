// The public API, for Node and browsers. docs/api.md is its manual.
import taskCatalogues from "engine-catalogues:";
import wasm from "wasm:plain";
import { catalogue } from "./catalogue/index.js";
import { describeMessage } from "./describe.js";
import { InputError } from "./input-error.js";
import { Verbs } from "./verbs.js";

export { InputError };

/** @typedef {import("./types.js").Input} Input */
/** @typedef {import("./types.js").Language} Language */
/** @typedef {import("./types.js").Descriptor} Task */
/** @typedef {import("./types.js").Trace} Trace */
/** @typedef {import("./types.js").Message & { message: string }} WordedMessage */
/** @typedef {{ output: string, notices: WordedMessage[] }} Solution */
/** @typedef {{ accepted: true, message: string } | ({ accepted: false } & WordedMessage)} Verdict */
/** @typedef {Awaited<ReturnType<typeof createEngine>>} Engine */

/** @param {{ lang?: Language }} [options] The language of messages; English by default. */
export async function createEngine({ lang = "en" } = {}) {
  if (!Object.hasOwn(catalogue, lang)) throw new RangeError(`The language must be "en" or "nb", not "${lang}".`);
  const verbs = new Verbs(await WebAssembly.compile(wasm));

  /** @param {string} task @param {import("./types.js").Message} details @returns {WordedMessage} */
  const worded = (task, details) => ({ ...details, message: describeMessage(taskCatalogues[task], details, lang) });

  /** @template T @param {string} task @param {() => T} run */
  function withWordedErrors(task, run) {
    try {
      return run();
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(error, describeMessage(taskCatalogues[task], error, lang))
        : error;
    }
  }

  return {
    tasks: verbs.tasks,

    /** The size of the wasm memory, which holds the peak of the runs so far. */
    get memoryBytes() {
      return verbs.memoryBytes;
    },

    /** @param {string} task @param {Input} input @returns {Solution} */
    solve(task, input) {
      const { output, notices } = withWordedErrors(task, () => verbs.solve(task, input));
      return { output, notices: notices.map((notice) => worded(task, notice)) };
    },

    /**
     * Solves, and also gives the steps and arrays that the page draws.
     * @param {string} task @param {Input} input @param {import("./types.js").Rect | null} [window]
     * @returns {Solution & { trace: Trace }}
     */
    explain(task, input, window) {
      const { notices, ...rest } = withWordedErrors(task, () => verbs.explain(task, input, window));
      return { ...rest, notices: notices.map((notice) => worded(task, notice)) };
    },

    /** Throws unless the input keeps all of the contest's rules. @param {string} task @param {Input} input */
    validate(task, input) {
      withWordedErrors(task, () => verbs.validate(task, input));
    },

    /** @param {string} task @param {Input} input @param {Input} answer @returns {Verdict} */
    check(task, input, answer) {
      const fault = withWordedErrors(task, () => verbs.check(task, input, answer));
      return fault
        ? { accepted: false, ...worded(task, fault) }
        : { accepted: true, message: catalogue[lang].accepted };
    },

    /** @param {string} task @param {Partial<import("./types.js").Recipe>} [recipe] @returns {Uint8Array} */
    generate: (task, recipe) => verbs.generate(task, recipe),

    /**
     * The first valid, smaller input among the changes numbered `from` and up, or null if there is none.
     * @param {string} task @param {Input} input @returns {{ input: Uint8Array, attempt: number } | null}
     */
    shrink: (task, input, from = 0) => withWordedErrors(task, () => verbs.shrink(task, input, from)),
  };
}
