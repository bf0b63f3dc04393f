// Bundled into a bare page, so that tests can call the judge without its panel.

import { client } from "../../web/engine/client.js";
import { findBug } from "../../web/judge/core/find-bug.js";
import { inputOf, judgeTestSet, testSet } from "../../web/judge/core/test-set.js";
import { judgeInput } from "../../web/judge/core/verdict.js";
import { prepareChecked } from "../../web/judge/languages/clang.js";
import { prepareClangTool } from "../../web/judge/languages/clang-tool.js";
import { preparePythonTool } from "../../web/judge/languages/python.js";
import { prepareProgram } from "../../web/judge/program.js";
import { withTrial } from "../../web/judge/turns.js";
import { loadTask } from "../../web/tasks/load.js";

const notes = new Map();
const job = {
  runtimeUrl: new URL("runtimes/", document.currentScript.src).href,
  signal: new AbortController().signal,
  report() {},
  settings: { note: (name) => notes.get(name), setNote: (name, value) => notes.set(name, value) },
};
const encode = (text) => new TextEncoder().encode(text);
const decode = (bytes) => new TextDecoder().decode(bytes);

/** With `limitMs`, that is the limit whatever the machine's speed. */
const trial = async ({ task, ...submission }, limitMs, use) =>
  withTrial(await loadTask(task, client), submission, job, (ready) => {
    if (ready.program.failure) throw new Error(ready.program.log);
    return use(limitMs ? { ...ready, limitMs, remeasure: undefined } : ready);
  });

globalThis.judge = {
  /** Runs a package's Python program between two runs of a student's. */
  async pythonTool(sources, { input, files, args }) {
    const student = await prepareProgram({ language: "python", source: "print(input())", megabytes: 64 }, job);
    const encoded = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, encode(text)]));
    const tool = await preparePythonTool({ main: "main.py", sources }, job);
    const { exitCode, feedback } = await tool.run({ input: encode(input), files: encoded, args, seconds: 60 });
    const [{ output }] = await student.run([encode("still here")], 60_000);
    return { exitCode, feedback, student: decode(output) };
  },

  async clangTool(source, { input, files, args }) {
    const { log, run } = await prepareClangTool(source, job);
    if (!run) throw new Error(log);
    const blobs = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, new Blob([text])]));
    const { exitCode, feedback, output } = await run({ input: encode(input), files: blobs, args, seconds: 60 });
    return { exitCode, feedback, output: decode(output) };
  },

  /** The checked build's outcome on each input. */
  async check({ language, source, inputs, limitMs = 60_000 }) {
    const runChecked = await prepareChecked(language, source, job);
    const outcomes = [];
    for (const input of inputs) outcomes.push(...(await runChecked([encode(input)], limitMs)));
    return outcomes.map((outcome) => ({ ...outcome, output: decode(outcome.output) }));
  },

  /** What the compiler saw that may explain a failure. */
  notes: async (submission) => (await prepareProgram({ ...submission, megabytes: 64 }, job)).notes,

  /** The last outcome, with all the outputs, or else why the program did not compile. */
  async run({ language, source, inputs = [""], repeat = 1, limitMs = 60_000, megabytes = 64 }) {
    const { failure, problems, log, run } = await prepareProgram({ language, source, megabytes }, job);
    if (failure) return { ...failure, problems, log };
    const bytes = inputs.map((input) => encode(input.repeat(repeat)));
    const outcomes = [];
    while (outcomes.length < inputs.length) outcomes.push(...(await run(bytes.slice(outcomes.length), limitMs)));
    return { ...outcomes.at(-1), output: outcomes.map(({ output }) => decode(output)).join("") };
  },

  /** The verdicts on some of the test set's cases, given by their places in it. */
  cases: (submission, places, limitMs) =>
    trial(submission, limitMs, async (ready) => {
      const all = testSet(ready.task).flatMap(({ cases }) => cases);
      const unchecked = { ...ready, program: { run: ready.program.run } };
      const verdicts = [];
      for (const place of places) verdicts.push((await judgeInput(unchecked, await inputOf(all[place]))).verdict);
      return verdicts;
    }),

  testSet: (submission, limitMs) =>
    trial(submission, limitMs, async (ready) => {
      const { verdict, points, groups } = await judgeTestSet(ready);
      const results = groups.flatMap(({ cases }) => cases.map(({ result }) => result));
      return {
        verdict,
        points,
        cases: results.map((result) => result?.verdict ?? "skipped"),
        slowestMs: Math.max(...results.map((result) => result?.ms ?? 0)),
        limitMs: ready.limitMs,
      };
    }),

  /** Without a budget, it has the page's own. */
  findBug: (submission, budget, limitMs) =>
    trial(submission, limitMs, async (ready) => {
      const started = performance.now();
      const { tried, found } = await findBug(ready, { budget });
      const ms = performance.now() - started;
      return {
        tried,
        ms,
        input: found && decode(found.input),
        verdict: found?.result.verdict,
        minimal: found?.minimal,
      };
    }),
};
