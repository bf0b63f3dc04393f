// Bundled into a bare page, so that tests can call the judge without its panel.

import { client } from "../../web/engine/client.js";
import { findBug } from "../../web/judge/find-bug.js";
import { inputOf } from "../../web/judge/inputs.js";
import { judgeInput, judgeInputs, judgeTestSet, overallVerdict, testSet, withTrial } from "../../web/judge/judge.js";
import { prepareProgram } from "../../web/judge/program.js";
import { loadTask } from "../../web/tasks/load.js";

const job = {
  runtimeUrl: new URL("runtimes/", document.currentScript.src).href,
  signal: new AbortController().signal,
  report() {},
};
const encode = (text) => new TextEncoder().encode(text);
const decode = (bytes) => new TextDecoder().decode(bytes);

const trial = async ({ task, ...submission }, use, report = job.report) =>
  withTrial({ ...submission, task: await loadTask(task, client) }, { ...job, report }, use);

globalThis.judge = {
  /** The last outcome, with all the outputs, or else why the program did not compile. */
  async run({ language, source, inputs = [""], repeat = 1, limitMs = 60_000, megabytes = 64 }) {
    const { failure, problems, log, run } = await prepareProgram({ language, source, megabytes }, job);
    if (failure) return { ...failure, problems, log };
    const bytes = inputs.map((input) => encode(input.repeat(repeat)));
    const outcomes = [];
    while (outcomes.length < inputs.length) outcomes.push(...(await run(bytes.slice(outcomes.length), limitMs)));
    return { ...outcomes.at(-1), output: outcomes.map(({ output }) => decode(output)).join("") };
  },

  one: (submission, input) =>
    trial(submission, async (ready) => {
      const { verdict, cause } = await judgeInput(ready, encode(input));
      return { verdict, cause };
    }),

  /** The verdicts on some of the test set's cases, given by their places in it. */
  cases: (submission, places, limitMs) =>
    trial(submission, async (ready) => {
      const all = testSet(ready.task).flatMap(({ cases }) => cases);
      const inputs = await Promise.all(places.map((place) => inputOf(ready.task, all[place].source)));
      return (await judgeInputs(ready, inputs, limitMs)).map(({ verdict }) => verdict);
    }),

  testSet: (submission, limitMs) =>
    trial(submission, async (ready) => {
      if (ready.program.failure) throw new Error(ready.program.log);
      const groups = testSet(ready.task);
      await judgeTestSet({ ...ready, limitMs: limitMs ?? ready.limitMs }, groups);
      const results = groups.flatMap(({ cases }) => cases.map(({ result }) => result));
      return {
        verdict: overallVerdict(groups),
        points: groups.reduce((sum, { earned }) => sum + earned, 0),
        cases: results.map((result) => result?.verdict ?? "skipped"),
        slowestMs: Math.max(...results.map((result) => result?.ms ?? 0)),
        limitMs: ready.limitMs,
      };
    }),

  /** Without a budget, it has the page's own. */
  findBug: (submission, budget) =>
    trial(submission, async (ready) => {
      const started = performance.now();
      const { tried, found } = await findBug(ready, undefined, budget);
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
