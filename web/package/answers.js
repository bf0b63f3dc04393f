// Finds the right answer to an input: in the package's .ans files, or else by running one of its accepted programs.
import { InputError } from "../engine/input-error.js";
import { SMALL_BYTES, toInput } from "../judge/core/inputs.js";

/** @import { PageInput } from "../engine/client.js" */
/** @import { Test } from "./test-data.js" */
/** @import { Options, PackageFiles, PackageProgram, Runner } from "./types.js" */

const JURY_SECONDS = 30;
/** A text in the editor may differ from its file by a byte order mark and the white space at its end. */
const SIZE_SLACK = 8;

/** For a message that is about a whole text. */
export const START = { line: 1, column: 1, offset: 0 };

/** @type {(input: PageInput) => Blob} */
export const blobFrom = (input) =>
  new Blob([/** @type {BlobPart} */ (typeof input === "object" && "blob" in input ? input.blob : input)]);

/** @param {Blob} blob */
const tidied = async (blob) => (await blob.text()).replaceAll("\r\n", "\n").trimEnd();

/** @type {(a: Blob, b: Blob) => Promise<boolean>} */
const isSameText = async (a, b) => (await tidied(a)) === (await tidied(b));

export class Answers {
  /**
   * The tests of the inputs that we have handed out.
   * @type {WeakMap<object, Test>}
   */
  #handedOut = new WeakMap();

  /**
   * @param {PackageFiles} files
   * @param {{ tests: Test[], accepted: PackageProgram[], runner: Runner }} parts The tests start with the samples.
   */
  constructor(files, parts) {
    this.files = files;
    this.parts = parts;
  }

  /**
   * @param {Test} test
   * @param {Options} [options]
   */
  async inputOf(test, options) {
    const input = await toInput(await this.files.blob(`${test.base}.in`, options));
    this.#handedOut.set(input, test);
    return input;
  }

  /**
   * @param {PageInput} input
   * @param {Options} [options]
   */
  async #testWith(input, options) {
    const known = typeof input === "object" && this.#handedOut.get(input);
    if (known) return known;
    const blob = blobFrom(input);
    for (const test of this.parts.tests) {
      const path = `${test.base}.in`;
      const size = this.files.sizeOf(path);
      // An editor drops carriage returns, so a small input may be far from its file's size.
      const slack = size < SMALL_BYTES ? size / 2 + SIZE_SLACK : 0;
      if (Math.abs(size - blob.size) <= slack && (await isSameText(blob, await this.files.blob(path, options))))
        return test;
    }
    return undefined;
  }

  /**
   * The answer, and a test whose flags apply to it.
   * @param {PageInput} input
   * @param {Options} [options]
   */
  async find(input, options) {
    const { tests, accepted, runner } = this.parts;
    const test = await this.#testWith(input, options);
    if (test) return { test, answer: await this.files.blob(`${test.base}.ans`, options) };

    const job = { input: blobFrom(input), args: [], files: {}, seconds: JURY_SECONDS };
    // The first may need something that this host lacks, so one that never got to its end gives way to the next.
    for (const program of accepted) {
      const { exitCode, output, ms } = await runner.run(program, job, options);
      if (exitCode === 0) return { test: tests[0], answer: blobFrom(output) };
      if (ms >= 1000 * JURY_SECONDS) break;
    }
    throw new InputError({ code: accepted.length > 0 ? "jury_failed" : "unknown_input", params: {}, ...START });
  }
}
