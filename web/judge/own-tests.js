// The inputs that a student has kept as tests. They are texts in the store, so they have history and travel in the zip.
import { judgeTranslator } from "./core/explain.js";

/** @import { Work } from "../store/work.js" */
/** @import { Case } from "./core/test-set.js" */

/** @typedef {Case & { file: string, text: string }} OwnTest */

/** They are kept in the browser's storage, which is small. */
export const MOST_OWN_TEST_BYTES = 20_000;

/** @param {string} file */
const numberOf = (file) => Number(file.match(/^test-(\d+)\.in$/)?.[1] ?? 0);

/**
 * @param {Work} work
 * @returns {OwnTest[]}
 */
export const ownTests = (work) =>
  work
    .names()
    .filter(numberOf)
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((file) => {
      const text = work.text(file) ?? "";
      return {
        file,
        text,
        name: (lang) => judgeTranslator(lang)("results.ownTest", { number: numberOf(file) }),
        input: async () => new TextEncoder().encode(text),
      };
    });

/**
 * @param {Work} work
 * @param {string} text
 */
export function keepTest(work, text) {
  const tests = ownTests(work);
  const number = 1 + Math.max(0, ...tests.map(({ file }) => numberOf(file)));
  if (!tests.some((test) => test.text === text)) work.replace(`test-${number}.in`, text);
}
