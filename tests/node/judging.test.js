// The judging logic, with functions in place of programs and made-up times in place of a clock.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { explain, lineOf } from "../../web/judge/core/explain.js";
import { findBug } from "../../web/judge/core/find-bug.js";
import { lawOf, measureGrowth } from "../../web/judge/core/growth.js";
import { judgeTestSet } from "../../web/judge/core/test-set.js";
import { judgeBatch, judgeInput } from "../../web/judge/core/verdict.js";
import { builtInTasks } from "../support/tasks.js";

const { motested, demning } = builtInTasks;
const encode = (text) => new TextEncoder().encode(text);
const decode = (bytes) => new TextDecoder().decode(bytes);
const UNHURRIED = { inputs: 150, searchMs: 120_000, growMs: 120_000, shrinkMs: 120_000 };
const CRASH = { status: "run-time-error", cause: "exit-code", params: { code: 3 } };
const UNDEFINED = { ...CRASH, line: 6, undefinedBehaviour: true };

const friendsIn = (input) => Number.parseInt(input, 10);

function median(input, middle = (count) => (count - 1) >> 1) {
  const [count, ...numbers] = input.trim().split(/\s+/).map(Number);
  const along = (axis) => numbers.filter((_, index) => index % 2 === axis).sort((a, b) => a - b)[middle(count)];
  return `${along(0)} ${along(1)}\n`;
}
const upperMedian = (input) => median(input, (count) => count >> 1);

/** `behave` gives the output, or the parts of an outcome. Like a real runner, it stops after a bad one. */
const runnerOf = (behave) => async (inputs, limitMs) => {
  const outcomes = [];
  for (const input of inputs) {
    const said = await behave(decode(input));
    const { output = "", ms = 1, ...rest } = typeof said === "string" ? { output: said } : said;
    outcomes.push({
      status: ms > limitMs ? "time-limit" : "finished",
      errors: "",
      ms,
      output: encode(output),
      ...rest,
    });
    if (outcomes.at(-1).status !== "finished") break;
  }
  return outcomes;
};
const trialOf = (behave, { checked, ...more } = {}) => ({
  task: motested,
  program: { run: runnerOf(behave), runChecked: checked && runnerOf(checked) },
  limitMs: 1000,
  ...more,
});
const sentences = (result, lang = "en") => explain(result, lang, (fault) => motested.describe(fault, lang)).join(" ");
const TWO = encode("2\n1 2\n3 4\n");

test("a right program earns full points, and a group is lost by one wrong test", async () => {
  const right = await judgeTestSet(trialOf(median));
  assert.equal([right.verdict, right.points, right.maxPoints, right.decisive], ["accepted", 100, 100, undefined]);
  const wrong = await judgeTestSet(trialOf((input) => (friendsIn(input) === 99_999 ? "0 0" : median(input))));
  assert.equal([wrong.verdict, wrong.points, wrong.decisive.recipe.size], ["wrong-answer", 60, 99_999]);
});

test("a failed sample never stands beside full points", async () => {
  const score = await judgeTestSet(trialOf((input) => (input === motested.samples[0].input ? "7 7" : median(input))));
  assert.equal([score.verdict, score.points, score.decisive.sample], ["wrong-answer", 60, 1]);
});

test("after a time-out the rest of its group is skipped, and the next group runs", async () => {
  const { groups } = await judgeTestSet(trialOf((input) => (friendsIn(input) === 1 ? { ms: 9999 } : median(input))));
  const states = groups[1].cases.map(({ result, skipped }) => result?.verdict ?? skipped);
  assert.equal(states.slice(0, 3), ["time-limit", true, true]);
  assert.is(groups.at(-1).earned, 40);
});

test("checks run on small tests, on a largest one and on all that fail, and times stay the optimised build's", async () => {
  const sizes = [];
  function checked(input) {
    sizes.push(friendsIn(input));
    return friendsIn(input) === 100_000 ? { ...UNDEFINED, ms: 900 } : "";
  }
  const score = await judgeTestSet(
    trialOf((input) => (friendsIn(input) === 99_999 ? "0 0" : median(input)), { checked }),
  );
  const small = score.groups.slice(0, -1).flatMap(({ cases }) => cases);
  assert.equal(sizes.slice(small.length), [100_000, 99_999]);
  assert.equal([score.verdict, score.decisive.result.line, score.decisive.result.ms], ["run-time-error", 6, 1]);
  assert.match(sentences(score.decisive.result), /^Line 6: the program ended with exit code 3.*may or may not notice/);
  assert.match(sentences(score.decisive.result, "nb"), /^Linje 6: Programmet avsluttet/);
});

test("a checked run's other troubles do not count against a program that passes", async () => {
  for (const trouble of [{ ...CRASH, line: 2 }, { ms: 1e9 }, { status: "unsupported" }, "a wrong answer"]) {
    const trial = trialOf(median, { checked: () => trouble });
    assert.is((await judgeInput(trial, TWO)).verdict, "accepted");
    assert.equal(
      (await judgeBatch(trial, [TWO, TWO], 1000)).map(({ verdict }) => verdict),
      ["accepted", "accepted"],
    );
  }
  assert.is(
    (
      await judgeInput(
        trialOf(() => CRASH, { checked: () => ({ ...CRASH, line: 2 }) }),
        TWO,
      )
    ).line,
    2,
  );
});

test("notes are told with their line when the answer is wrong, and only then", async () => {
  const checked = () => ({ notes: [{ cause: "exit-code", params: { code: 9 }, line: 4 }] });
  const wrong = await judgeInput(trialOf(upperMedian, { checked }), TWO);
  assert.equal([wrong.verdict, lineOf(wrong)], ["wrong-answer", 4]);
  assert.match(sentences(wrong), /Line 4: the program ended with exit code 9/);
  assert.is(sentences(await judgeInput(trialOf(median, { checked }), TWO)), "");
});

test("a run near the limit is judged by a new measurement, and a quick one needs none", async () => {
  async function verdictWith(times, newLimitMs) {
    const asked = [];
    const remeasure = async (afresh) => asked.push(afresh) && newLimitMs;
    const trial = trialOf((input) => ({ output: median(input), ms: times.shift() }), { remeasure, slack: 1.25 });
    return [(await judgeInput(trial, TWO)).verdict, ...asked, times.length];
  }
  assert.equal(await verdictWith([100], 50), ["accepted", 0]);
  assert.equal(await verdictWith([800], 1000), ["accepted", false, 0]);
  assert.equal(await verdictWith([800, 800], 700), ["time-limit", false, 0]);
  assert.equal(await verdictWith([1100, 900], 1000), ["accepted", true, 0]);
  assert.equal(await verdictWith([1100, 1100], 1000), ["time-limit", true, 0]);
  assert.equal(await verdictWith([1400, 1400], 1000), ["time-limit", true, 1]);
  assert.equal(await verdictWith([1400, 1400], 2000), ["accepted", true, 0]);
});

test("prompts and debug prints are named as the cause", async () => {
  const told = async (output) =>
    sentences(
      await judgeInput(
        trialOf(() => output),
        TWO,
      ),
    );
  assert.match(await told("Tall: 1 2\n"), /^The program printed `Tall:`.*prompts/);
  assert.match(await told("N?1 2\n"), /^The program printed `N\?`/);
  assert.match(await told("[1, 3]\n1 2\n"), /^The program also printed `\[1, 3\]`.*debug/);
  assert.match(await told("1 2\ndone\n"), /^The program also printed `done`/);
  assert.match(await told("Tall: 3 4\n"), /Expected.*The program printed `Tall:`/);
  assert.not.match(await told("3 4\n"), /printed/);
});

test("a checker's guess is passed on only if it holds on other inputs too", async () => {
  const input = encode("3 3\n0 1\n2\n919\n919\n999\n");
  const volume = async (text) => Number((await demning.solve(text)).output);
  function damDepth(text) {
    const [, , row, column, level, ...rows] = text.trim().split(/\s+/);
    return level - rows[row][column];
  }
  const faultOf = async (behave) => (await judgeInput(trialOf(behave, { task: demning }), input)).fault?.code;
  assert.is((await demning.check(input, "1")).code, "dam_left_out");
  assert.is(await faultOf(async (text) => `${(await volume(text)) - damDepth(text)}`), "dam_left_out");
  assert.is(await faultOf(async (text) => `${(await volume(text)) >> 1}`), undefined);
});

const bugIn = async (trial, known) => {
  const { tried, found } = await findBug(trial, { known, budget: UNHURRIED });
  return {
    tried,
    verdict: found?.result.verdict,
    friends: found && friendsIn(decode(found.input)),
    minimal: found?.minimal,
  };
};

test("Find my bug shrinks a small failure, also one that only the checks see", async () => {
  const { tried, ...found } = await bugIn(trialOf(upperMedian));
  assert.equal(found, { verdict: "wrong-answer", friends: 2, minimal: true });
  const hidden = await bugIn(trialOf(median, { checked: (input) => (friendsIn(input) > 2 ? UNDEFINED : "") }));
  assert.equal([hidden.verdict, hidden.friends], ["run-time-error", 3]);
});

test("Find my bug goes on to larger inputs, and to the largest tests", async () => {
  const larger = await bugIn(trialOf((input) => (friendsIn(input) > 40 ? CRASH : median(input))));
  assert.equal([larger.verdict, larger.friends], ["run-time-error", 41]);
  const slow = await bugIn(trialOf((input) => (friendsIn(input) > 50_000 ? { ms: 9999 } : median(input))));
  assert.equal([slow.verdict, slow.friends], ["time-limit", 100_000]);
});

test("Find my bug finds nothing in a right program, but never contradicts a known failure", async () => {
  const { tried, verdict } = await bugIn(trialOf(median));
  assert.ok(tried > UNHURRIED.inputs && verdict === undefined);
  const known = { input: encode("1\n4242 17\n"), result: { verdict: "wrong-answer", output: encode("") } };
  assert.is((await bugIn(trialOf(median), known)).verdict, "wrong-answer");
});

test("with only a task's required parts, it judges, and finds the smallest failing test", async () => {
  const { solve, validate, normalize, generate, generateFile, shrink, shapes, size, ...task } = motested;
  assert.is((await judgeTestSet(trialOf(median, { task }))).points, 100);
  const sizes = task.groups
    .flatMap(({ cases }) => cases.map(({ recipe }) => recipe.size))
    .filter((count) => count > 10);
  const found = await bugIn(trialOf((input) => (friendsIn(input) > 10 ? "Svar: 0 0" : median(input)), { task }));
  assert.equal([found.verdict, found.friends, found.minimal], ["wrong-answer", Math.min(...sizes), undefined]);
});

test("a test that stands in several groups runs once, and a group may score its answers", async () => {
  const shared = { name: () => "two", key: "two", input: async () => TWO };
  const groups = [1, 2, 3].map(() => ({ points: 100 / 3, cases: [shared] }));
  let runs = 0;
  const scoreOn = (more) =>
    judgeTestSet(trialOf((input) => ++runs && median(input), { task: { ...motested, samples: [], groups: more } }));
  const { points, maxPoints } = await scoreOn(groups);
  assert.equal([points, maxPoints, runs], [100, 100, 1]);
  assert.is((await scoreOn([{ ...groups[0], pointsFor: async ([output]) => output.length }])).points, "1 2\n".length);
});

test("the growth of a program's time is told from its timings", async () => {
  const growthOf = async (time) =>
    (
      await measureGrowth(
        trialOf((input) => ({ ms: time(friendsIn(input)) })),
        "uniform",
      )
    ).law;
  const square = await growthOf((n) => 2 + (n * n) / 50_000);
  assert.equal([square.kind, square.exponent.toFixed(1), Math.round(square.largestMs / 1e4)], ["power", "2.0", 20]);
  assert.is((await growthOf((n) => 2 + n ** 3 / 1000)).exponent.toFixed(1), "3.0");
  assert.is((await growthOf((n) => 2 + 2 ** n / 1000)).kind, "explosive");
  assert.is((await growthOf((n) => (n > 5 ? Infinity : 1))).kind, "hangs");
  assert.is((await growthOf((n) => 1 + n / 1000)).kind, "fits");
  const scattered = [1, 40, 300, 90, 700, 400].map((ms, step) => ({ size: 2 ** step, ms }));
  assert.is(lawOf(scattered, 1000, 1000).kind, "noisy");
});

test.run();
