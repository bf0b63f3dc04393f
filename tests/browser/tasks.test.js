// Each task's picture and tools. The tests are in tasks/, and share one browser here.
import { tasks } from "../support/engine.js";
import { pictureSuite } from "../support/picture.js";
import addPlayerTests from "./tasks/player.js";

const test = pictureSuite("the tasks' pictures");

addPlayerTests(test);

for (const { id } of tasks) {
  const { default: addTests } = await import(`./tasks/${id}.js`);
  addTests((title, body) => test(`${id}: ${title}`, body));
}

test.run();
