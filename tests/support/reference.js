// A second opinion on any valid input, from the task's accepted C program, which shares no code with the engine.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { commandFor } from "./native-programs.js";
import { ROOT } from "./scratch.js";

export function referenceOutput(id, input) {
  const [program] = commandFor(join(ROOT, "web/tasks", id, "programs/accepted/solution.c"));
  return execFileSync(program, { input, encoding: "utf8" }).replaceAll(" \n", "\n");
}
