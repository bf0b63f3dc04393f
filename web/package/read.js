// Turns a problem package's files into a task. Test data is unpacked only when it is asked for.
import { translator } from "../catalogue/translate.js";
import { parseComparisonFlags } from "../engine/comparison.js";
import { describeMessage } from "../engine/describe.js";
import { Answers, blobFrom } from "./answers.js";
import { catalogue } from "./catalogue/index.js";
import { nameOf } from "./files.js";
import { PackageError } from "./package-error.js";
import { examplePrograms, readJury, readValidator } from "./programs.js";
import { readProblem } from "./settings.js";
import { readStatements } from "./statements.js";
import { readTestData } from "./test-data.js";
import { validate } from "./validator.js";

/** @import { PageInput } from "../engine/client.js" */
/** @import { Engine } from "../tasks/built-in.js" */
/** @import { TestGroup } from "../tasks/types.js" */
/** @import { Group, Test } from "./test-data.js" */
/** @import { Options, PackageFiles, PackageTask, Runner } from "./types.js" */

/** Samples are shown in the statement and give no points, so any past these limits are left out. */
const SAMPLES = { most: 30, bytes: 100_000 };
/** Until a host has timed the accepted programs, and for good if there are none. */
const STAND_IN_SECONDS = 2;

/**
 * @param {PackageFiles} files
 * @param {Test[]} tests
 */
function readSamples(files, tests) {
  const shown = tests.filter(({ base }) => files.sizeOf(`${base}.in`) + files.sizeOf(`${base}.ans`) <= SAMPLES.bytes);
  const read = async (/** @type {Test} */ test) => ({
    ...test,
    input: await files.text(`${test.base}.in`),
    output: await files.text(`${test.base}.ans`),
  });
  return Promise.all(shown.slice(0, SAMPLES.most).map(read));
}

/** @param {Test} test */
function checkComparisonFlags({ flags, flagsFile }) {
  try {
    parseComparisonFlags(flags);
  } catch {
    throw new PackageError("badFlags", { file: flagsFile, flags: flags.join(" ").slice(0, 200) });
  }
}

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/**
 * @param {PackageFiles} files
 * @param {{ id: string, engine: Engine, runner: Runner }} host
 * @returns {Promise<PackageTask>}
 */
export async function readPackage(files, { id, engine, runner }) {
  const problem = await readProblem(files);
  const data = await readTestData(files, problem);
  const { title, statementFile } = await readStatements(files, problem);
  const validator = await readValidator(files, problem);
  const jury = await readJury(files, problem);
  const samples = await readSamples(files, data.samples);
  const tests = [...samples, ...data.groups.flatMap((group) => group.tests)];
  if (!validator) for (const test of tests) checkComparisonFlags(test);
  const answers = new Answers(files, { tests, accepted: jury.accepted, runner });

  /** @type {(input: PageInput, output: PageInput, options?: Options) => ReturnType<typeof validate>} */
  async function assess(input, output, options) {
    const { test, answer } = await answers.find(input, options);
    const run = { input: blobFrom(input), answer, output: blobFrom(output), flags: test.flags };
    if (validator) return validate(runner, validator, run, options);
    const args = [await bytesOf(answer), await bytesOf(run.output), test.flags];
    return { fault: await engine.request({ verb: "compare", args }, options), score: Number.NaN };
  }

  /** @type {(group: Group) => TestGroup} */
  function testGroup({ points, tests, total }) {
    const cases = tests.map((test) => ({
      name: () => nameOf(test.base),
      input: (/** @type {Options=} */ options) => answers.inputOf(test, options),
      size: files.sizeOf(`${test.base}.in`),
      key: [files.realPath(`${test.base}.in`), files.realPath(`${test.base}.ans`), ...test.flags].join(" "),
    }));
    if (!total) return { points, cases };

    /** @type {NonNullable<TestGroup["pointsFor"]>} */
    async function pointsFor(outputs, options) {
      const scores = [];
      for (const [index, output] of outputs.entries())
        scores.push((await assess(await cases[index].input(options), output, options)).score);
      if (scores.some(Number.isNaN)) throw new PackageError("noScore", { file: validator?.path ?? "problem.yaml" });
      return Math.max(0, Math.min(points, total?.(scores) ?? 0));
    }
    return { points, cases, pointsFor };
  }

  /** @type {NonNullable<PackageTask["solve"]>} */
  async function solve(input, options) {
    const started = performance.now();
    const output = await (await answers.find(input, options)).answer.text();
    return { output, notices: [], ms: performance.now() - started };
  }

  return {
    ...{ id, title, files, statementFile, jury },
    statement: () => ({ paragraphs: [], input: "", output: "", example: [], source: problem.source }),
    limits: {
      seconds: problem.seconds ?? STAND_IN_SECONDS,
      megabytes: problem.megabytes,
      official: problem.seconds !== undefined,
      fields: {},
    },
    samples: samples.map(({ input, output }) => ({ input, output })),
    groups: data.groups.map(testGroup),
    check: async (input, output, options) => (await assess(input, output, options)).fault,
    solve,
    describe: (message, lang, options) => describeMessage(catalogue, message, lang, options).trim(),
    translator: (lang) => translator(catalogue, lang),
    programs: () => examplePrograms(files, jury),
  };
}
