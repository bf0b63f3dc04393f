// A short, seeded pass of the fuzzer. `npm run fuzz` makes the long one.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { buildFuzzer, fuzz } from "../fuzz/fuzzer.js";
import { tasks } from "../support/engine.js";

test.before(buildFuzzer);

for (const task of tasks)
  test(`${task.id}: no crash, and what is solved is accepted`, () => {
    const { passed, runs, log } = fuzz(task, ["-seed=1", "-runs=5000", "-max_total_time=20"]);
    assert.ok(passed && runs > 0, log);
  });

test.run();
