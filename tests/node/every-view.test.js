// What must hold for every view. tests/full/every-view.test.js goes through more steps and the largest inputs.
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { editedInput } from "../../web/draw/context.js";
import { engine, taskFile, tasks } from "../support/engine.js";
import {
  assertWhole,
  assertWholeThroughout,
  assertWholeWhenZoomed,
  catalogueOf,
  contextFor,
} from "../support/views.js";

const MOST_QUICK_SIZE = { demning: 1000 };

/** Each sentence by its dotted key. */
const sentencesIn = (section, path = "") =>
  Object.entries(section).flatMap(([key, value]) =>
    typeof value === "string" ? [[path + key, value]] : sentencesIn(value, `${path}${key}.`),
  );

for (const { id, shapes, size } of tasks) {
  const test = suite(`${id}'s view`);
  const view = await taskFile(id, "view");
  const samples = (await taskFile(id, "samples")).map(({ input }) => input);
  const large = () => engine.generate(id, { size: MOST_QUICK_SIZE[id] ?? size.max });

  test("has the same sentences in both languages, and a line of pseudocode for each set of kinds", () => {
    const { en, nb } = catalogueOf(id);
    assert.equal(...[en, nb].map((section) => sentencesIn(section).map(([key]) => key)));
    assert.is(en.view.pseudocode.length, view.lineKinds.length);
    assert.ok(en.example.length > 0);
  });

  test("has a scene and a caption for each kind of step, in both languages", () => {
    const generated = shapes.flatMap((shape) =>
      [size.min, size.usual].map((size) => engine.generate(id, { shape, size })),
    );
    for (const input of [...samples, ...generated]) assertWholeThroughout(id, view, input, 2);
  });

  test("draws a large input, whole and zoomed in", () => assertWholeWhenZoomed(id, view, large()));

  test("takes no key where it offers no controls, nor on a spot that is gone", () => {
    const typed = (context, spot) =>
      ["1", "Delete"].map((key) => editedInput(view, { type: "key", key, spot }, context));
    const context = contextFor(id, view, large());
    const spot = view.nextSpot(null, { x: 1, y: 0 }, context);
    if (view.controls(context).length === 0) assert.equal(typed(context, spot), [null, null]);
    assert.equal(typed(contextFor(id, view, samples[0]), { x: 5000, y: 5000 }), [null, null]);
  });

  test("draws any wrong answer", () => {
    for (const answer of ["1", "0 0", "1 1 1", "word", "Lise 1 1", "999999999"]) {
      const verdict = engine.check(id, samples[0], answer);
      if (verdict.accepted) continue;
      for (const answerHidden of [false, true])
        assertWhole(view, contextFor(id, view, samples[0], { verdict, answerHidden }));
    }
  });

  test.run();
}
