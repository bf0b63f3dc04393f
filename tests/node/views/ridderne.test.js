import { test } from "uvu";
import * as assert from "uvu/assert";
import { LIGHT } from "../../../web/draw/palette.js";
import view from "../../../web/tasks/ridderne/view.js";
import { engine, lines, text, times } from "../../support/engine.js";
import { contextFor, legendOf } from "../../support/views.js";

const SAMPLE = "3\n2 1 2\n2 2 3\n3 1 2 3\n";

const at = (changes, input = SAMPLE) => contextFor("ridderne", view, input, changes);
const press = (x, y, input) => view.edit({ type: "press", spot: { x, y } }, at({}, input));
const texts = (context) => view.scene(context).map((shape) => `${shape.text}`);

test("the captions work through a table and close the ring", () => {
  assert.match(view.caption(at({ step: 1 })), "Knight 1 puts on armour 1");
  assert.match(view.caption(at({ step: 3 })), "armour 2 gets 2 − 1 = 1");
  assert.match(view.caption(at({ step: 4 })), "must not wear armour 1 as knight 1 does, which leaves 4 − 2 = 2");
  assert.match(view.caption(at({})), "The answer is 3");
  assert.ok(texts(at({})).includes("2 + 1 = 3"));
  assert.match(view.caption(at({}, "2\n1 5\n1 5\n")), "the answer is 0");
});

test("a cell tells its count only once it is filled in", () => {
  assert.is(view.inspect({ x: 2, y: 0 }, at({ step: 2 })), "Knight 3 owns armour 1");
  assert.is(view.inspect({ x: 2, y: 0 }, at({ step: 3 })), "Knight 3 in armour 1, when the first wears 1: 2 − 0 = 2");
  assert.is(view.inspect({ x: 1, y: 0 }, at({})), "Knight 2 does not own armour 1");
});

test("practice shows the wardrobes, but no count and no dressing", () => {
  const context = at({ answerHidden: true }, "2\n3 10 20 30\n3 10 20 30\n");
  assert.not.ok(texts(context).includes("6"));
  assert.match(view.describe(context), /Knight 2; owns 10, 20, 30\.$/);
});

test("a press takes or gives armour, and the spare row adds a kind", () => {
  assert.is(press(0, 0), "3\n1 2\n2 2 3\n3 1 2 3\n");
  assert.is(press(1, 0), "3\n2 1 2\n3 1 2 3\n3 1 2 3\n");
  assert.is(press(1, 3), "3\n2 1 2\n3 2 3 4\n3 1 2 3\n");
  assert.is(press(1, 0, "2\n0\n0\n"), "2\n0\n1 1\n");
  assert.is(press(1, -1), null);
});

test("the buttons act on the chosen knight, or else the last", () => {
  const button = (id, selected) => view.edit({ type: "button", id }, at({ selected }));
  assert.is(button("add", { x: 0, y: -1 }), "4\n2 1 2\n2 1 2\n2 2 3\n3 1 2 3\n");
  assert.is(button("remove", null), "2\n2 1 2\n2 2 3\n");
});

test("an unclosed ring is marked between the last knight and the first", () => {
  const isMarked = (answer) =>
    view
      .scene(at({ step: 0, verdict: engine.check("ridderne", SAMPLE, answer) }))
      .some(({ stroke }) => stroke === LIGHT.red);
  assert.equal([isMarked("6"), isMarked("5")], [true, false]);
});

test("the detail of a large ring holds each knight's own kinds", () => {
  const input = text(engine.generate("ridderne", { shape: "mixed", size: 1000 }));
  const detail = engine.explain("ridderne", input, { x: 700, y: 0, width: 10, height: 100 }).trace;
  const context = at({ step: 0, detail }, input);
  const own = input.split("\n")[704].split(" ").slice(1).map(Number);
  for (let kind = 0; kind < 100; kind++)
    assert.is(view.inspect({ x: 703, y: kind }, context).includes("704 owns"), own.includes(kind));
  assert.equal(view.controls(context), []);
});

test("pressing the same place twice restores the wardrobes, as the rows stay where they were", () => {
  const input = "3\n1 10\n2 20 30\n2 20 30\n";
  for (const row of [0, 1, 3]) {
    let context = at({}, input);
    const [x, y] = [context.camera.screenX(0.5), context.camera.screenY(row + 0.5)];
    const inputs = times(2, () => {
      const edited = view.edit({ type: "press", spot: view.spotAt(context.camera.toWorld(x, y), context) }, context);
      context = at({ trace: view.steadied(at({}, edited).trace, context) }, edited);
      assert.is(view.inspect({ x: 2, y: 2 }, context).replace(/,.*/, "").slice(-2), "30");
      return edited;
    });
    assert.equal(
      inputs.map((edited) => edited === input),
      [false, true],
    );
  }
});

test("the table on show is the one that the caption speaks of", () => {
  for (const knights of [16, 900]) {
    const input = lines([knights, ...times(knights, () => [20, ...times(20, (kind) => kind + 1)])]);
    const { trace } = at({}, input);
    const repeats = [...trace.steps.keys()].filter((index) => trace.steps[index].kind === "repeat");
    assert.is(repeats.length, 19);
    for (const index of repeats) {
      const context = at({ trace, step: index + 1 }, input);
      const [, kind, skipped] = view.caption(context).match(/for armour (\d+)(, which is not drawn)?/);
      if (kind === "20") assert.is(Boolean(skipped), knights > 16);
      assert.ok(texts(context).includes(skipped ? "Who owns what" : `Ways when K1 wears armour ${kind}`));
    }
  }
});

test("a long count is written on two lines, or marked as left out", () => {
  const input = lines([16, ...times(16, () => [5, 1, 2, 3, 4, 5])]);
  const inLastCell = (context) =>
    view.scene(context).filter(({ type, x, y }) => type === "text" && x === 15.5 && y === 1.5);
  const [roomy, cramped] = [720, 300].map((width) => at({ size: { width, height: 440 } }, input));
  assert.is(
    inLastCell(roomy)
      .map(({ text }) => text)
      .join(""),
    view.inspect({ x: 15, y: 1 }, roomy).match(/= (\d{6})/)[1],
  );
  assert.equal(
    inLastCell(cramped).map(({ text }) => text),
    ["…"],
  );
  for (const { pixels } of [roomy, cramped].flatMap(inLastCell)) assert.ok(pixels >= 7);
  assert.match(legendOf(view, cramped).join(), "Long count");
});

test.run();
