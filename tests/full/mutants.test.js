// The test sets catch wrong programs. Each small change to a right program must fail a small test, unless it is also
// right on hundreds of other inputs. A failure here names an input to add to the task's generate.c.
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { tasks } from "../support/engine.js";
import { judgeNatively, writeTestSet } from "../support/native-programs.js";
import { ROOT, scratchFolder } from "../support/scratch.js";
import { judgeMutants, smallRecipes } from "./mutants/job.js";

/** Students' programs that are right on nearly every input. */
const NEARLY_RIGHT = ["kvadrater__column_before_row", "kvadrater__grow_checks_only_diagonal", "motested__infinity_1e9"];

for (const task of tasks) {
  test(`${task.id}: no mutant that passes the small tests is wrong`, () => {
    const others = smallRecipes(task, task.id === "sudoku" ? 36 : 300, 1);
    const mutants = judgeMutants(task, others);
    assert.ok(mutants.filter(({ survives }) => !survives).length > 50);
    const wrong = mutants.filter(({ fails }) => fails.length > 0);
    assert.equal(
      wrong.map(({ change, fails }) => `${change} fails ${JSON.stringify(others[fails[0]])}`),
      [],
    );
  });

  for (const name of NEARLY_RIGHT.filter((file) => file.startsWith(task.id)))
    test(`${name} does not earn full points`, async () => {
      const folder = scratchFolder();
      const file = join(folder, `${name}.cpp`);
      copyFileSync(join(ROOT, "tests/full/student-programs", `${name}.cpp.txt`), file);
      const { points, results } = judgeNatively(task.id, file, await writeTestSet(task.id, folder), 30);
      rmSync(folder, { recursive: true });
      assert.ok(points < 100 && results.some(({ verdict }) => verdict === "wrong_answer"), `${points} points`);
    });
}

test.run();
