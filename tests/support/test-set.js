// For showing what a task's test set holds.
import * as assert from "uvu/assert";
import { engine, text } from "./engine.js";

const taskById = (task) => engine.tasks.find(({ id }) => id === task);

/** Each case as its lines, and each line as its numbers. */
export const testSetLines = (task) =>
  taskById(task)
    .groups.flatMap(({ cases }) => cases)
    .map((recipe) => text(engine.generate(task, recipe)).trimEnd().split("\n"))
    .map((rows) => rows.map((row) => row.split(" ").map(Number)));

/** `valuesByLimit` must name every limit, with values that take in both its ends. */
export function assertReachesLimits(task, valuesByLimit) {
  for (const [name, { min, max }] of Object.entries(taskById(task).limits))
    for (const end of [min, max]) assert.ok(valuesByLimit[name].includes(end), `no case has ${name} = ${end}`);
}
