import { test } from "uvu";
import * as assert from "uvu/assert";
import { LIGHT } from "../../../web/draw/palette.js";
import view from "../../../web/tasks/kvadrater/view.js";
import { engine } from "../../support/engine.js";
import { contextFor } from "../../support/views.js";

const SAMPLE = "8 8 4\n8 1\n3 6\n1 4\n2 1\n";
const at = (changes) => contextFor("kvadrater", view, SAMPLE, changes);
const boxes = (context, wanted) =>
  view
    .scene(context)
    .filter(wanted)
    .map(({ x, y, width }) => [x, y, width]);

test("the last step outlines the best square", () => {
  assert.equal(boxes(at(), ({ stroke }) => stroke === LIGHT.orange)[0], [1, 4, 4]);
});

test("captions have the real numbers", () => {
  assert.is(view.caption(at({ step: 2 })), "Move 2 picks (3, 6), which grows into a square of side 3.");
  assert.is(view.caption(at({ step: 13 })), "(7, 7) gives 1 + min(1, 1, 1) = 2.");
});

test("pointing at a free cell previews its square, but not in practice", () => {
  const spot = { x: 2, y: 5 };
  assert.equal(
    boxes(at({ spot }), ({ dash }) => dash),
    [[2, 5, 3]],
  );
  assert.equal(
    boxes(at({ spot, answerHidden: true }), ({ dash }) => dash),
    [],
  );
  assert.is(view.inspect(spot, at({ answerHidden: true })), "(6, 3): free");
});

test("a wrong move is hatched", () => {
  assert.equal(
    boxes(at({ verdict: engine.check("kvadrater", SAMPLE, "6 3 3") }), ({ hatch }) => hatch),
    [[2, 5, 3]],
  );
});

test("edits add and take back moves, and the solver replies only in a game", () => {
  assert.is(view.edit({ type: "press", spot: { x: 0, y: 0 } }, at()), "8 8 5\n8 1\n3 6\n1 4\n2 1\n1 1\n");
  assert.is(view.edit({ type: "button", id: "takeBack" }, at()), "8 8 3\n8 1\n3 6\n1 4\n");
  assert.is(view.reply(at()), null);
  assert.match(view.reply(at({ tool: "duel" })), /\n5 2\n$/);
});

test("taking back removes the solver's reply with its move, but only if there was one", () => {
  const takeBack = (replied) => view.edit({ type: "button", id: "takeBack" }, at({ tool: "duel", replied }));
  assert.equal([takeBack(true), takeBack(false)], ["8 8 2\n8 1\n3 6\n", "8 8 3\n8 1\n3 6\n1 4\n"]);
});

test("a bare number is always a side, and never a move", () => {
  const named = view.scene(at()).filter(({ type, screen, text }) => type === "text" && !screen && !/^\d+$/.test(text));
  assert.equal(
    named.map(({ text }) => text),
    ["#1", "Move 2", "Move 3", "Move 4"],
  );
});

test.run();
