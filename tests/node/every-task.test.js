// What must hold for every task: its cases, generators, test set, shrinker and steps.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { createEngine } from "../../dist/index.js";
import { engine, taskFile, tasks, text } from "../support/engine.js";
import { referenceOutput } from "../support/reference.js";

const SHARED_CASES = new URL("../../../shared/cases/", import.meta.url);
const MOST_STEPS = 1000;

function sharedCases(id) {
  const folders = [`${id}/`, `outside/${id}/`].map((path) => new URL(path, SHARED_CASES)).filter(existsSync);
  const inputs = folders.flatMap((folder) => readdirSync(folder).map((name) => new URL(name, folder)));
  return inputs
    .filter(({ href }) => href.endsWith(".in"))
    .map((url) => ({
      input: readFileSync(url),
      output: readFileSync(new URL(url.href.replace(/in$/, "ans")), "utf8"),
    }));
}

for (const { id, shapes, size, groups, limits } of tasks) {
  const test = suite(id);
  const samples = await taskFile(id, "samples");
  const smallSizes = [size.min, size.min + 1, size.min + 2, size.usual].filter((value) => value <= size.max);

  test("the samples are valid and have their answers", () => {
    assert.ok(samples.length > 0);
    for (const { input, output } of samples) {
      engine.validate(id, input);
      assert.equal(engine.solve(id, input), { output, notices: [] });
    }
  });

  if (!existsSync(SHARED_CASES)) test.skip("the cases in ../shared");
  else if (sharedCases(id).length > 0)
    test("the cases in ../shared have their answers", () => {
      for (const { input, output } of sharedCases(id)) assert.is(engine.solve(id, input).output, output);
    });

  test("every shape is valid at small sizes, and is solved as the accepted program solves it", () => {
    assert.ok(shapes.length >= 4);
    for (const shape of shapes)
      for (let seed = 0; seed < 60; seed++) {
        const input = engine.generate(id, { shape, seed, size: smallSizes[seed % smallSizes.length] });
        engine.validate(id, input);
        const answer = seed < 2 * smallSizes.length ? referenceOutput(id, input) : engine.solve(id, input).output;
        assert.ok(engine.check(id, input, answer).accepted, text(input));
      }
  });

  test("every shape is valid at the largest size, fits in 64 MB and has a small trace", async () => {
    const solver = await createEngine();
    for (const shape of shapes) {
      const input = engine.generate(id, { shape, seed: 7, size: size.max });
      solver.validate(id, input);
      const { output } = solver.solve(id, input);
      assert.ok(solver.memoryBytes <= 64e6, `${shape} takes ${solver.memoryBytes} bytes`);
      const { trace, ...explained } = engine.explain(id, input);
      assert.is(explained.output, output);
      // The plain program takes seconds on a 100 MB map, so tests/full/ has those.
      if (input.length < 30e6) assert.ok(engine.check(id, input, referenceOutput(id, input)).accepted, shape);
      assert.ok(trace.steps.length > 0 && trace.steps.length <= MOST_STEPS, `${shape} has ${trace.steps.length} steps`);
      assert.ok(Object.values(trace.arrays).reduce((sum, array) => sum + array.byteLength, 0) <= 8e6, shape);
    }
  });

  test("the test set is worth 100 points, and is valid", () => {
    assert.ok(groups.length === 3 || groups.length === 4);
    assert.is(
      groups.reduce((sum, { points }) => sum + points, 0),
      100,
    );
    assert.ok(groups.every(({ cases }) => cases.length > 0));
    for (const recipe of groups.flatMap(({ cases }) => cases)) engine.validate(id, engine.generate(id, recipe));
  });

  test("shrinking ends, on a tiny valid input", () => {
    for (const shape of shapes) {
      let input = engine.generate(id, { shape, seed: 3 });
      const seen = new Set();
      for (let smaller = engine.shrink(id, input); smaller; smaller = engine.shrink(id, input)) {
        input = smaller.input;
        assert.not.ok(seen.has(text(input)), `${shape} came back to\n${text(input)}`);
        seen.add(text(input));
      }
      engine.validate(id, input);
      assert.ok(text(input).split("\n").length <= 10, text(input));
    }
  });

  test("both languages name every limit and shape, and word the same codes", async () => {
    const { en, nb } = (await taskFile(id, "index")).catalogue;
    assert.equal(Object.keys(nb.codes), Object.keys(en.codes));
    assert.equal(Object.keys(nb.fields), Object.keys(en.fields));
    for (const name of Object.keys(limits)) assert.ok(en.fields[name], name);
    for (const catalogue of [en, nb]) assert.equal(Object.keys(catalogue.shapes), shapes);
  });

  test.run();
}
