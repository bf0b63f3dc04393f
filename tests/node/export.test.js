// Each task's problem package is whole, and its validators work when they are built with plain gcc.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { suite, test } from "uvu";
import * as assert from "uvu/assert";
import { nio } from "../support/command.js";
import { assertSentence, engine, errorOf, taskFile, tasks } from "../support/engine.js";
import { examplePrograms } from "../support/native-programs.js";
import { scratchFolder } from "../support/scratch.js";

for (const { id, groups } of tasks) {
  const test = suite(id);
  const cwd = scratchFolder();
  const read = (path, encoding = "utf8") => readFileSync(join(cwd, id, path), encoding);
  let sample;
  let paths;

  test.before(async () => {
    [sample] = await taskFile(id, "samples");
  });

  const validateInput = (input) => spawnSync("./input", { cwd, input, encoding: "utf8" });
  function validateOutput(inputPath, input) {
    const { status } = spawnSync("./output", [join(id, inputPath), "/dev/null", "."], { cwd, input });
    return { status, message: read("../judgemessage.txt") };
  }

  test("exports, and the validators compile without a warning", () => {
    assert.is(nio(["export", id, id], { cwd }).status, 0);
    paths = readdirSync(join(cwd, id), { recursive: true }).filter((path) => statSync(join(cwd, id, path)).isFile());
    const gcc = (...args) => execFileSync("gcc", ["-Wall", "-Wextra", "-Werror", ...args], { cwd });
    gcc("-O2", `${id}/input_validators/validator.c`, "-o", "input");
    gcc("-O1", "-std=c11", `${id}/output_validator/validator.c`, "-o", "output");
  });
  test.after(() => rmSync(cwd, { recursive: true }));

  test("has its metadata, statements, groups and submissions, named and ended as the format wants", () => {
    assert.match(
      read("problem.yaml"),
      /^problem_format_version: 2025-09\ntype: scoring\nname: \{en: ".+", nb: ".+"\}\nuuid: /,
    );
    for (const path of paths) {
      assert.match(path, /^(\w[\w.-]*(\/|$))+$/);
      assert.is(read(path, null).at(-1), "\n".charCodeAt(0), path);
      if (path.endsWith(".md")) assertSentence(read(path));
    }
    assert.match(read("statement/problem.en.md"), /## Input.*## Output.*## Scoring.*NIO/s);
    assert.match(read("statement/problem.nb.md"), /## Inndata.*## Utdata.*## Poeng.*NIO/s);
    for (const [index, { points, cases }] of groups.entries()) {
      const group = `data/secret/group${index + 1}/`;
      assert.match(read(`${group}test_group.yaml`), `max_score: ${points}\n`);
      assert.match(read(`${group}testdata.yaml`), `  score: ${points}\n`);
      const inputs = paths.filter((path) => path.startsWith(group) && path.endsWith(".in")).sort();
      assert.is(inputs.length, cases.length);
      assert.ok(read(inputs[0], null).equals(engine.generate(id, cases[0])));
    }
    for (const { path, file, verdict } of examplePrograms(id))
      if (verdict !== "starter") assert.is(read(`submissions/${path}`), readFileSync(file, "utf8"));
  });

  test("the validators accept all of the data", () => {
    for (const path of paths.filter((name) => name.endsWith(".in"))) {
      const { status, stderr } = validateInput(read(path, null));
      assert.is(status, 42, `${path}: ${stderr}`);
      assert.equal(validateOutput(path, read(path.replace(/in$/, "ans"))), { status: 42, message: "" }, path);
    }
  });

  test("the input validator refuses bad input, at the engine's place and in words", () => {
    for (const input of [
      "",
      `x ${sample.input}`,
      `${sample.input}7\n`,
      sample.input.slice(0, -4),
      `"\\}${sample.input}`,
    ]) {
      const [{ status, stderr }, { line, column }] = [validateInput(input), errorOf(() => engine.validate(id, input))];
      assert.is(status, 43);
      assert.match(stderr, new RegExp(`^line ${line}, column ${column}: [^{]+\n$`));
    }
    assert.match(validateInput("").stderr, "The input is empty.");
  });

  test("the input validator refuses a loose layout", () => {
    const { input } = sample;
    for (const loose of [
      input.replaceAll("\n", "\r\n"),
      input.replace("\n", " \n"),
      `${input}\n`,
      input.trim(),
      `+${input}`,
      `0${input}`,
      `\ufeff${input}`,
    ])
      assert.is(validateInput(loose).status, 43, JSON.stringify(loose));
  });

  test("the output validator refuses wrong output, and does not blame it for bad input", () => {
    const changed = sample.output.replace(/\d(?=\D*$)/, (digit) => (digit % 9) + 1);
    for (const output of ["", `${sample.output}1\n`, "banana\n", changed]) {
      const [{ status, message }, { line, column }] = [
        validateOutput("data/sample/1.in", output),
        engine.check(id, sample.input, output),
      ];
      assert.is(status, 43, output);
      assert.match(message, new RegExp(`^line ${line}, column ${column}: [^{]+\n$`));
    }
    writeFileSync(join(cwd, "bad.in"), "banana\n");
    assert.is(validateOutput("../bad.in", sample.output).status, 1);
  });

  if (id === "kvadrater")
    test("a rejection is the engine's own sentence", () => {
      for (const output of ["5 2 3", "1 1 1", "game over", "5 x"])
        assert.match(
          validateOutput("data/sample/1.in", output).message,
          engine.check(id, sample.input, output).message,
        );
    });

  test.run();
}

test("export takes an empty folder, and no other", () => {
  const folder = scratchFolder();
  assert.is(nio(["export", "kvadrater", folder]).status, 0);
  writeFileSync(join(folder, "problem.yaml"), "mine");
  const { status, stderr } = nio(["export", "kvadrater", folder]);
  assert.equal([status, readFileSync(join(folder, "problem.yaml"), "utf8")], [2, "mine"]);
  assert.match(stderr, "is not empty");
});

test.run();
