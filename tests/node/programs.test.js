// Each task's starters and plain solutions. tests/full/programs.test.js runs every program on the whole test set.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { commentPattern, isGiven, isStarter, programIn } from "../../web/tasks/programs.js";
import { engine, tasks } from "../support/engine.js";
import { commandFor, runNatively } from "../support/native-programs.js";
import { ROOT, scratchFolder } from "../support/scratch.js";
import { builtInTasks } from "../support/tasks.js";

const STARTERS = ["c", "cpp", "js", "py"].map((extension) => `starter.${extension}`);
const SOLUTIONS = ["c", "cpp", "py"].map((extension) => `accepted/solution.${extension}`);
const inputFile = join(scratchFolder(), "input");

function outputOf(task, path, input) {
  writeFileSync(inputFile, input);
  const command = commandFor(join(ROOT, "web/tasks", task.id, "programs", path));
  const { failure, output, errors } = runNatively(command, inputFile, { ...task.limits, seconds: 30 });
  assert.is(failure, null, `${path}: ${errors}`);
  return output;
}

for (const task of tasks.map(({ id }) => builtInTasks[id])) {
  test(`${task.id}: has its starters, its solutions and three programs that fail`, async () => {
    const paths = Object.keys(await task.programs());
    for (const path of [...STARTERS, ...SOLUTIONS]) assert.ok(paths.includes(path), path);
    assert.ok(paths.filter((path) => path.includes("/") && !path.startsWith("accepted/")).length >= 3);
  });

  test(`${task.id}: in Norwegian, all of their comments change and none of their code`, async () => {
    const programs = await task.programs();
    const comments = new Set();
    for (const path of [...STARTERS, ...SOLUTIONS]) {
      const [english, norwegian] = ["en", "nb"].map((lang) => programIn(programs, path, lang));
      const pattern = commentPattern(path);
      assert.is(norwegian.replace(pattern, ""), english.replace(pattern, ""));
      assert.ok(english.match(pattern).length >= 2, path);
      for (const comment of english.match(pattern)) {
        assert.not.match(norwegian, comment);
        comments.add(comment);
      }
    }
    assert.equal(Object.keys(JSON.parse(programs["comments.nb.json"])).sort(), [...comments].sort());
  });

  test(`${task.id}: the starters in C and JavaScript run, and the solution in C passes the first group`, async () => {
    for (const path of ["starter.c", "starter.js"]) outputOf(task, path, task.samples[0].input);
    const inputs = await Promise.all(task.groups[0].cases.map((testCase) => testCase.input()));
    for (const input of [task.samples[0].input, ...inputs])
      assert.is(engine.check(task.id, input, outputOf(task, "accepted/solution.c", input)).message, "Accepted.");
  });
}

const MOTESTED_STARTER_OF_0_1 = `friends = int(input())
points = [tuple(map(int, input().split())) for _ in range(friends)]

# Print the meeting place: x y.
`;

test("a starter is known in both languages and from version 0.1, until it is edited", async () => {
  const programs = await builtInTasks.motested.programs();
  const starters = ["en", "nb"].map((lang) => programIn(programs, "starter.py", lang));
  for (const source of [...starters, MOTESTED_STARTER_OF_0_1]) {
    assert.equal([isStarter(programs, source), isGiven(programs, source)], [true, true]);
    assert.equal([isStarter(programs, `${source}x`), isGiven(programs, `${source}x`)], [false, false]);
  }
  const solution = programIn(programs, "accepted/solution.c", "nb");
  assert.equal([isStarter(programs, solution), isGiven(programs, solution)], [false, true]);
});

test("a task with no translations keeps its comments, and one with no such program gives none", () => {
  assert.is(programIn({ "a.py": "# constructor\n" }, "a.py", "nb"), "# constructor\n");
  assert.is(programIn({}, "starter.py", "nb"), undefined);
});

test.run();
