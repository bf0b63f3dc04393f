// Every example program gets the verdicts in the page that it gets natively, and every bug is found and shrunk.
// VERBOSE=1 prints the inputs that were found, and how long it took.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { engine, tasks } from "../support/engine.js";
import { openJudge } from "../support/judge.js";
import { commandFor, examplePrograms, judgeNatively, runNatively, writeTestSet } from "../support/native-programs.js";
import { scratchFolder } from "../support/scratch.js";

const LANGUAGES = { ".c": "c", ".cpp": "cpp", ".py": "python", ".js": "javascript" };
/** A program that ends gets all the time it needs, so that a busy machine changes no verdict. */
const AMPLE_SECONDS = 120;
const UNHURRIED = { inputs: 3000, searchMs: 120_000, shrinkMs: 120_000, caseMs: 30_000 };
/** A Sudoku, or the smallest map with its heading, is this long. */
const HANDFUL = 9;

const test = suite("example programs");
let judge;
test.before(async () => {
  judge = await openJudge();
});
test.after(() => judge.close());

for (const { id } of tasks) {
  const folder = scratchFolder();
  let testSet;

  test(`${id}: the test set is written`, async () => {
    testSet = await writeTestSet(id, folder);
    assert.ok(testSet.length > 3);
  });

  for (const { path, file, verdict } of examplePrograms(id)) {
    const submission = { task: id, language: LANGUAGES[extname(file)], source: readFileSync(file, "utf8") };

    if (verdict === "starter") {
      test(`${id}/${path} reads a sample`, async () => {
        const [sample] = testSet[0].cases;
        const { status, output } = await judge.call("run", {
          ...submission,
          inputs: [readFileSync(sample.file, "utf8")],
        });
        const native = runNatively(commandFor(file), sample.file, { seconds: AMPLE_SECONDS, megabytes: 64 });
        assert.equal([status, output], ["finished", native.output]);
      });
    } else if (verdict === "time_limit_exceeded") {
      test(`${id}/${path} is too slow where it is natively`, async () => {
        // The case that outlasts a short limit natively must outlast it here. Speed is the benchmark's business.
        const { results } = judgeNatively(id, file, testSet, 2);
        const quick = results.filter(({ cpuSeconds }) => cpuSeconds < 0.1).map(({ name }) => name);
        const names = testSet.flatMap(({ cases }) => cases.map(({ name }) => name));
        const verdictsOn = (chosen, limitMs) =>
          judge.call(
            "cases",
            submission,
            chosen.map((name) => names.indexOf(name)),
            limitMs,
          );
        assert.equal(
          await verdictsOn(quick, AMPLE_SECONDS * 1000),
          quick.map(() => "accepted"),
        );
        assert.is(results.at(-1).verdict, verdict);
        assert.equal(await verdictsOn([results.at(-1).name], 500), ["time-limit"]);
      });
    } else {
      test(`${id}/${path} gets its native verdict on every case`, async () => {
        const { points, results } = judgeNatively(id, file, testSet, AMPLE_SECONDS);
        const inPage = await judge.call("testSet", submission, AMPLE_SECONDS * 1000);
        assert.equal(
          inPage.cases,
          results.map((result) => result.verdict.replaceAll("_", "-")),
        );
        assert.equal([inPage.verdict, inPage.points], [verdict.replaceAll("_", "-"), points]);
      });
    }

    if (verdict !== "wrong_answer") continue;
    test(`${id}/${path} is caught, and shrunk to a handful of lines`, async () => {
      const { input, ms, ...found } = await judge.call("findBug", submission, UNHURRIED, AMPLE_SECONDS * 1000);
      if (process.env.VERBOSE) console.log(`${id}/${path}: ${Math.round(ms)} ms, ${JSON.stringify(input)}`);
      assert.is(found.verdict, "wrong-answer");
      engine.validate(id, input);
      assert.ok(input.trim().split("\n").length <= HANDFUL, input);
      const inputFile = `${folder}/shrunk`;
      writeFileSync(inputFile, input);
      const { output } = runNatively(commandFor(file), inputFile, { seconds: AMPLE_SECONDS, megabytes: 256 });
      assert.not.ok(engine.check(id, input, output).accepted, "it fails natively too");
    });
  }

  test(`${id}: no bug is found in an accepted program`, async () => {
    rmSync(folder, { recursive: true });
    const { file } = examplePrograms(id).find(({ path }) => /^accepted.*cpp$/.test(path));
    const { tried, input } = await judge.call(
      "findBug",
      { task: id, language: "cpp", source: readFileSync(file, "utf8") },
      { ...UNHURRIED, inputs: 60 },
      AMPLE_SECONDS * 1000,
    );
    assert.equal([tried > 60, input], [true, undefined]);
  });
}

test.run();
