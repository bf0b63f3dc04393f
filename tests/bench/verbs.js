// Each verb through the API and through `nio`.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { NIO } from "../support/command.js";
import { engine, tasks } from "../support/engine.js";
import { scratchFolder } from "../support/scratch.js";
import { best, fileWith, printHead, printRow, sideBySide, smallAndLargest } from "./timing.js";

/** Times each of `verbs(example)` for the small and the largest example. */
async function timeBoth(task, verbs) {
  const times = [[], []];
  for (const [index, example] of smallAndLargest(task).entries())
    for (const verb of verbs(example)) times[index].push(await best(verb));
  return sideBySide(times);
}

export async function throughApi() {
  printHead("The API (ms, small / largest)", "task", "solve", "steps", "generate", "check");
  for (const task of tasks) {
    const { id } = task;
    const times = await timeBoth(task, ({ recipe, input, answer }) => [
      () => engine.solve(id, input),
      () => engine.explain(id, input),
      () => engine.generate(id, recipe),
      () => engine.check(id, input, answer),
    ]);
    printRow(id, ...times);
  }
}

function nio(...args) {
  if (spawnSync(process.execPath, [NIO, ...args], { stdio: "ignore" }).status !== 0)
    throw new Error(`nio ${args} failed.`);
}

export async function throughCommand() {
  printHead("The command (ms, small / largest)", "task", "solve", "generate", "check", "export");
  for (const task of tasks) {
    const { id } = task;
    const times = await timeBoth(task, ({ recipe, input, answer }) => {
      const files = [fileWith("input", input), fileWith("answer", answer)];
      return [
        () => nio("solve", id, files[0]),
        () => nio("generate", id, "--size", recipe.size, "--seed", recipe.seed),
        () => nio("check", id, ...files),
      ];
    });
    const folder = scratchFolder();
    printRow(id, ...times, await best(() => nio("export", id, `${folder}/${id}`), 1));
    rmSync(folder, { recursive: true });
  }
  printRow("(an empty Node program)", await best(() => spawnSync(process.execPath, ["--eval", ""])), "", "", "");
}
