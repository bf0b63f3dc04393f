// The same C, built natively under AddressSanitizer and UBSan, must do just what the wasm module does.
import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { InputError } from "../../dist/index.js";
import { engine, seeded, tasks, text } from "../support/engine.js";
import { referenceOutput } from "../support/reference.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

function native(args, input = "") {
  const run = spawnSync(path("../../.build/nio-native"), args.map(String), { input, maxBuffer: 2 ** 28 });
  const reports = run.stderr.toString().split("\n").filter(Boolean);
  assert.ok(run.status <= 1 && !run.signal && reports.every((line) => line.startsWith("{")), `${args}\n${run.stderr}`);
  return { finished: run.status === 0, output: run.stdout, reports: reports.map((line) => JSON.parse(line)) };
}

/** The answer, or the error's code and place. */
function outcomes(id, input) {
  const { finished, output, reports } = native(["solve", id], input);
  const [error, place] = reports.slice(-2);
  const natively = finished ? text(output) : [error.code, place.line, place.column];
  try {
    return [natively, engine.solve(id, input).output];
  } catch (thrown) {
    assert.instance(thrown, InputError);
    return [natively, [thrown.code, thrown.line, thrown.column]];
  }
}

test.before(() => {
  execFileSync("make", ["--silent", "--jobs=2", "--directory", path("../../c"), "native"], { stdio: "inherit" });
});

for (const { id, shapes, size } of tasks) {
  test(`${id}: generates, solves, explains, checks and shrinks alike`, () => {
    let shrunk = 0;
    for (const [index, shape] of shapes.entries()) {
      // The 100 MB maps take too long under the sanitizers to do more than one.
      const large = index === 0 || id !== "demning" ? size.max : size.max / 10;
      for (const chosen of [size.min, size.usual, large]) {
        const input = engine.generate(id, { shape, size: chosen, seed: 5 });
        assert.ok(native(["generate", id, index, chosen, 5]).output.equals(input), `${shape} ${chosen}`);
        const [explained, { output, trace }] = [native(["explain", id], input), engine.explain(id, input)];
        assert.is(text(explained.output), output);
        assert.equal(
          explained.reports.filter(({ type }) => type === "step").map(({ type: _, ...step }) => step),
          trace.steps,
        );
        assert.equal(...outcomes(id, input));
      }
      const input = engine.generate(id, { shape, seed: 6 });
      assert.is(native(["check", id, "1 2 3"], input).finished, engine.check(id, input, "1 2 3").accepted);
      const smaller = engine.shrink(id, input, index);
      if (smaller) assert.ok(native(["shrink", id, smaller.attempt], input).output.equals(smaller.input));
      shrunk += Number(Boolean(smaller));
    }
    assert.ok(shrunk > 0);
  });

  test(`${id}: damaged input ends alike`, () => {
    const int = seeded(11);
    const litter = Buffer.from("0123456789 \n-+.x\r\u2212\u00a0,_#");
    for (let seed = 0; seed < 80; seed++) {
      const input = engine.generate(id, { seed, shape: shapes[seed % shapes.length] });
      input[int(0, input.length - 1)] = litter[int(0, litter.length - 1)];
      assert.equal(...outcomes(id, input.subarray(0, seed % 5 ? input.length : int(0, input.length))));
    }
  });
}

if (tasks.some(({ id }) => id === "demning"))
  test("100 MB maps have the volume that the accepted program finds", () => {
    for (const shape of tasks.find(({ id }) => id === "demning").shapes) {
      const input = engine.generate("demning", { shape, seed: 7, size: 10_000 });
      assert.is(engine.solve("demning", input).output, referenceOutput("demning", input), shape);
    }
  });

test.run();
