// Makes a task object from a built-in task's folder and the engine, which has its rules.
import { translator } from "../catalogue/translate.js";
import { describeMessage } from "../engine/describe.js";

/** @import { Language } from "../catalogue/translate.js" */
/** @import { EngineClient, Options, Request } from "../engine/client.js" */
/** @import { Recipe } from "../engine/types.js" */
/** @import { BuiltInTask, TaskModule, TestCase } from "./types.js" */

/**
 * Runs the engine's verbs: in a worker on the page, and directly in Node.
 * @typedef {Pick<EngineClient, "request">} Engine
 */

/** For the tasks whose contest gave none. */
const USUAL_LIMITS = { seconds: 2, megabytes: 256 };

/**
 * @param {TaskModule} folder
 * @param {Engine} engine
 * @returns {BuiltInTask}
 */
export function builtInTask(folder, engine) {
  const { catalogue, descriptor, samples, view, lesson, programs, validatorParts } = folder;
  const { id, shapes, size } = descriptor;
  const inLanguage = (/** @type {Language} */ lang) => translator(catalogue, lang);

  /** @type {(verb: Request["verb"], args: unknown[], options?: Options) => Promise<any>} */
  const run = (verb, args, options) => engine.request({ verb, args: [id, ...args] }, options);

  /** @type {(recipe: Recipe) => TestCase} */
  const testCase = (recipe) => ({
    recipe,
    name: (lang) => `${inLanguage(lang)(`shapes.${recipe.shape}`)} · ${recipe.size.toLocaleString(lang)}`,
    input: (options) => run("generateFile", [recipe], options),
  });

  return {
    ...{ id, samples, shapes, size, view, lesson, programs, validatorParts },
    title: { en: catalogue.en.title, nb: catalogue.nb.title },
    statement(lang) {
      const t = inLanguage(lang);
      return {
        paragraphs: t.list("statement"),
        input: t("input"),
        output: t("output"),
        example: t.list("example"),
        source: t("source"),
      };
    },
    limits: {
      seconds: descriptor.seconds ?? folder.seconds ?? USUAL_LIMITS.seconds,
      megabytes: descriptor.megabytes ?? USUAL_LIMITS.megabytes,
      official: descriptor.seconds !== null,
      fields: descriptor.limits,
    },
    groups: descriptor.groups.map(({ points, cases }) => ({ points, cases: cases.map(testCase) })),
    translator: inLanguage,
    describe: (message, lang, options) => describeMessage(catalogue, message, lang, options),
    check: (input, answer, options) => run("check", [input, answer], options),
    validate: (input, options) => run("validate", [input], options),
    solve: (input, options) => run("solve", [input], options),
    explain: (input, window, options) => run("explain", [input, window], options),
    generate: (recipe, options) => run("generate", [recipe], options),
    generateFile: (recipe, options) => run("generateFile", [recipe], options),
    normalize: (input, options) => run("normalize", [input], options),
    shrink: (input, from, options) => run("shrink", [input, from], options),
  };
}
