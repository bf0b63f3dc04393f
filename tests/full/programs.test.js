// The test sets are strong: each example program, run natively, earns the verdict that its folder declares.
// VERBOSE=1 prints each program's points and longest time.
import { rmSync } from "node:fs";
import { extname } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { tasks } from "../support/engine.js";
import { commandFor, examplePrograms, judgeNatively, runNatively, writeTestSet } from "../support/native-programs.js";
import { scratchFolder } from "../support/scratch.js";
import { builtInTasks } from "../support/tasks.js";

/** No verdict may be close. A slow program must be well past the limit, and the others get plenty of time. */
function secondsFor(task, { file, verdict }) {
  if (verdict !== "time_limit_exceeded") return 30;
  return builtInTasks[task.id].limits.seconds * (extname(file) === ".py" ? 4 : 2);
}

for (const task of tasks) {
  const test = suite(task.id);
  const programs = examplePrograms(task.id);
  const having = (verdict) => programs.filter((program) => program.verdict === verdict);
  const folder = scratchFolder();
  const slowPoints = [];
  let testSet;

  test.before(async () => {
    testSet = await writeTestSet(task.id, folder);
  });
  test.after(() => rmSync(folder, { recursive: true }));

  for (const { path, file } of having("starter"))
    test(`${path} reads the samples and the first group`, () => {
      for (const input of [...testSet[0].cases, ...testSet[1].cases]) {
        const { failure, errors } = runNatively(commandFor(file), input.file, {
          ...builtInTasks[task.id].limits,
          seconds: 10,
        });
        assert.is(failure, null, `${input.name}: ${errors}`);
      }
    });

  for (const program of programs.filter(({ verdict }) => verdict !== "starter"))
    test(`${program.path} earns its verdict, and no other`, async () => {
      const { points, results } = judgeNatively(task.id, program.file, testSet, secondsFor(task, program));
      const longest = Math.max(...results.map(({ cpuSeconds }) => cpuSeconds));
      if (process.env.VERBOSE) console.log(`${task.id}/${program.path}: ${points} points, ${longest.toFixed(2)} s`);
      const other = results.find(({ verdict }) => verdict !== "accepted" && verdict !== program.verdict);
      assert.not.ok(other, `${other?.name} gave ${other?.verdict} after ${other?.cpuSeconds} s. ${other?.errors}`);
      assert.is(points === 100, program.verdict === "accepted", `it earned ${points} points`);
      const partial = JSON.parse((await builtInTasks[task.id].programs())["partially-accepted.json"]);
      assert.is(
        partial.includes(program.path),
        points > 0 && points < 100,
        `${points} points: see partially-accepted.json`,
      );
      if (program.verdict === "time_limit_exceeded") slowPoints.push(points);
    });

  // Where the input is too small for any natural program to be slow, there is no such example.
  if (having("time_limit_exceeded").length > 0)
    test("a slow but correct program earns some points", () => {
      assert.ok(slowPoints.some((points) => points > 0));
    });

  test.run();
}
