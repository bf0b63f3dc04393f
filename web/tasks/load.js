// Loads one built-in task. The build makes the list from the engine's registry, c/tasks.def.
import listedTasks from "tasks:";
import { builtInTask } from "./built-in.js";

/**
 * @param {string} id
 * @param {import("./built-in.js").Engine} engine
 */
export async function loadTask(id, engine) {
  const listed = listedTasks.find((task) => task.id === id);
  if (!listed) throw new RangeError(`There is no task "${id}".`);
  return builtInTask((await listed.load()).default, engine);
}
