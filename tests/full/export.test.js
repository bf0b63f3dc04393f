// Every task's Kattis package, and every statement in the other judges' formats.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { toPdf } from "../../web/export/pdf.js";
import { statementBlocks } from "../../web/export/statement.js";
import { nio } from "../support/command.js";
import { engine, tasks, text } from "../support/engine.js";
import { exported, testKattisPackage } from "../support/export-checks.js";
import { commandFor, examplePrograms } from "../support/native-programs.js";
import { scratchFolder } from "../support/scratch.js";
import { builtInTasks } from "../support/tasks.js";

for (const { id } of tasks) {
  testKattisPackage(id, "-O2");

  test(`${id}: the PDF's fonts have every character of the statements`, async () => {
    for (const lang of ["en", "nb"]) {
      const blocks = statementBlocks(builtInTasks[id], lang, { scored: true, withSamples: true });
      assert.match(text(await toPdf(blocks)), /^%PDF/);
    }
  });
}

test("`nio test` gives a program the same verdicts on each judge's package as on the task itself", () => {
  for (const id of ["stigespill", "sudoku"]) {
    const packages = ["kattis", "cms", "domjudge"].map((judge) => exported(id, "--for", judge).folder);
    packages[2] = join(packages[2], `${id}.zip`);
    const programs = examplePrograms(id).filter(({ path }) => /^(accepted.*\.c|wrong_answer.*\.cpp)$/.test(path));
    for (const { file } of programs.slice(0, 2)) {
      const judged = (task) => nio(["test", task, "--time-limit", "30", "--", ...commandFor(file)]).stdout;
      const verdicts = (printed) => printed.match(/(?<= s {2}).+/g);
      const [own, ...others] = [id, ...packages].map(judged);
      assert.ok(verdicts(own).length > 15);
      for (const other of others) assert.equal(verdicts(other), verdicts(own));
      for (const other of others.slice(0, 2)) assert.is(other.split("\n").at(-2), own.split("\n").at(-2));
    }
  }
});

test("the Sudoku validator for CMS gives the engine's verdicts", () => {
  const { folder } = exported("sudoku", "--for", "cms");
  const cwd = scratchFolder();
  const solve = (puzzle) => engine.solve("sudoku", puzzle).output;
  const [{ input, output }] = builtInTasks.sudoku.samples;
  const empty = input.replace(/\d/g, "0");
  const rows = output.trimEnd().split("\n");
  const answers = [
    ...[output, output.replaceAll(" ", ""), solve(empty), input, "", `${output}1`, output.slice(2)],
    // These break only the columns, only the boxes, and only the rows.
    output.replace(/(\d) (\d)/, "$2 $1"),
    [rows[3], rows[1], rows[2], rows[0], ...rows.slice(4)].join("\n"),
    output.replace(/^(\d)(.*\n)(\d)/, "$3$2$1"),
  ];
  let accepted = 0;
  for (const puzzle of [input, empty]) {
    writeFileSync(join(cwd, "input"), puzzle);
    for (const answer of answers) {
      const run = spawnSync(join(folder, "output_validator/validator.py"), ["input", "", "."], { cwd, input: answer });
      assert.is(run.status, engine.check("sudoku", puzzle, answer).accepted ? 42 : 43, answer);
      accepted += run.status === 42;
    }
  }
  assert.is(accepted, 5);
});

test.run();
