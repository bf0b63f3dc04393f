// npm run fuzz [-- SECONDS]: fuzzes each task (or those in TASKS) for five minutes, or as long as given.
import { tasks } from "../support/engine.js";
import { buildFuzzer, fuzz } from "./fuzzer.js";

buildFuzzer();
for (const task of tasks) {
  const { passed, runs, log } = fuzz(task, [`-max_total_time=${process.argv[2] ?? 300}`]);
  console.log(passed ? `${task.id}: no fault in ${runs} runs` : `${task.id}:\n${log}`);
  if (!passed) process.exitCode = 1;
}
