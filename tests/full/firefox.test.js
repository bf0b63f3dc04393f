// The main job, the hosts and the student's work, in Firefox.
import { hostScenarios } from "../scenarios/hosts.js";
import { workScenarios } from "../scenarios/work.js";
import { tasks } from "../support/engine.js";
import { hostSuite, publishedFolder } from "../support/hosts.js";
import { eventually } from "../support/page.js";
import { visitor } from "../support/visitor.js";

const test = hostSuite("the site", "Firefox");

test("the site, at a sub-path, solves and draws every task", async ({ serve, open }) => {
  const student = visitor(await open(`${await serve(publishedFolder("--no-runtimes"))}course/nio/#lang=en`));
  for (const { id } of tasks) {
    await student.goTo(`#task=${id}&lang=en`);
    await eventually(() => student.property("task"), id);
    await student.solves(id);
  }
});

hostScenarios(test, "python");
workScenarios(test);
test.run();
