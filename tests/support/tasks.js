// The built-in task objects, made from the source and the built engine with no bundling.
import { join } from "node:path";
import { verbs } from "../../web/build/engine.js";
import { readFolder } from "../../web/build/tasks.js";
import { builtInTask } from "../../web/tasks/built-in.js";

const engine = { request: async ({ verb, args }) => verbs[verb === "generateFile" ? "generate" : verb](...args) };

async function load(descriptor) {
  const { id } = descriptor;
  const folder = (await import(`../../web/tasks/${id}/index.js`)).default;
  const programs = async () => readFolder(join("web/tasks", id, "programs"));
  return [id, builtInTask({ ...folder, descriptor, programs }, engine)];
}

export const builtInTasks = Object.fromEntries(await Promise.all(verbs.tasks.map(load)));
