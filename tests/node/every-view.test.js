// What must hold for every view, at every step.
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { DARK } from "../../web/draw/palette.js";
import { assertSentence, engine, taskFile, tasks, times } from "../support/engine.js";
import { CANVAS, contextFor } from "../support/views.js";

const MOST_SHAPES = 12000;
const ARROWS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

function assertDrawable(shapes) {
  assert.ok(shapes.length > 0 && shapes.length <= MOST_SHAPES, `${shapes.length} shapes`);
  for (const shape of shapes)
    for (const [name, value] of Object.entries(shape))
      if (Number.isNaN(value) || (typeof value === "string" && /NaN|undefined/.test(value)))
        assert.unreachable(`${shape.type}.${name} is ${value}`);
}

function assertWhole(view, context) {
  assertDrawable(view.scene(context));
  for (const words of [view.caption(context), view.describe(context)]) assertSentence(words);
  for (const { label } of [...view.legend(context), ...view.controls(context)]) assertSentence(label);
  let spot = null;
  for (const move of [ARROWS[0], ...ARROWS]) {
    spot = view.nextSpot(spot, move, context);
    assertSentence(view.inspect(spot, context));
    assertDrawable([view.spotRect(spot, context)]);
  }
  assertDrawable(view.scene({ ...context, spot, progress: 0.5, palette: DARK }));
}

for (const { id, shapes, size } of tasks) {
  const test = suite(`${id}'s view`);
  const view = await taskFile(id, "view");
  const samples = (await taskFile(id, "samples")).map(({ input }) => input);
  const generated = shapes.flatMap((shape) =>
    [size.min, size.usual].map((size) => engine.generate(id, { shape, size })),
  );

  test("has a scene, a caption and a line of pseudocode for each step, in both languages", () => {
    for (const input of [...samples, ...generated]) {
      const { trace } = engine.explain(id, input);
      const steps = new Set(times(40, (index) => Math.round((index * trace.steps.length) / 39)));
      for (const lang of ["en", "nb"]) {
        const kinds = view.pseudocode(lang).flatMap(([, ...own]) => own);
        for (const { kind } of trace.steps) assert.ok(kinds.includes(kind), kind);
        for (const step of steps) assertWhole(view, contextFor(id, view, input, { trace, step, lang }));
      }
      assertWhole(
        view,
        contextFor(id, view, input, { trace, step: 0, practice: true, size: { width: 290, height: 300 } }),
      );
    }
  });

  test("draws the largest input, whole and zoomed in", () => {
    for (const shape of shapes) {
      const input = engine.generate(id, { shape, size: size.max });
      const whole = contextFor(id, view, input);
      assertWhole(view, whole);
      const zoom = { k: 64, x: (-63 * CANVAS.width) / 2, y: (-63 * CANVAS.height) / 2 };
      const close = contextFor(id, view, input, { trace: whole.trace, zoom });
      const window = view.window?.(close);
      const detail = window ? engine.explain(id, input, window).trace : null;
      assertWhole(view, { ...close, detail });
    }
  });

  test("draws any wrong answer", () => {
    for (const answer of ["1", "0 0", "1 1 1", "word", "Lise 1 1", "999999999"]) {
      const verdict = engine.check(id, samples[0], answer);
      if (verdict.accepted) continue;
      assertWhole(view, contextFor(id, view, samples[0], { verdict }));
      assertWhole(view, contextFor(id, view, samples[0], { verdict, step: 0, practice: true }));
    }
  });

  test.run();
}
