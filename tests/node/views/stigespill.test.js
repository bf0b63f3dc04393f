import { test } from "uvu";
import * as assert from "uvu/assert";
import { spotOf, squareAt } from "../../../web/tasks/stigespill/board.js";
import view from "../../../web/tasks/stigespill/view.js";
import { engine, lines, times } from "../../support/engine.js";
import { contextFor } from "../../support/views.js";

const GAME = "2 2\n5 10\n12 4\n4\n2\n";
const WON = "1 3\n2 100\n1\n3\n2\n";

const at = (changes, input = GAME) => contextFor("stigespill", view, input, changes);
const drag = (from, to) => view.edit({ type: "drag", from: spotOf(from), spot: spotOf(to) }, at({}));
const button = (id, random) => view.edit({ type: "button", id, random }, at({}));

test("the board winds from the bottom left to the top left", () => {
  assert.equal([1, 10, 11, 100].map(spotOf).map(Object.values), [
    [0, 9],
    [9, 9],
    [9, 8],
    [0, 0],
  ]);
  for (let square = 1; square <= 100; square++) assert.is(squareAt(spotOf(square)), square);
});

test("the captions follow each throw and ladder", () => {
  assert.is(view.caption(at({ step: 1 })), "In round 1, Martin throws 4 and goes from 1 to 5.");
  assert.is(view.caption(at({ step: 2 })), "A ladder starts on 5, so Martin climbs up to 10.");
  assert.match(view.caption(at({})), "no winner: Martin is on 10 and Lise on 3");
  assert.match(view.caption(at({}, WON)), /^Martin reaches 100 and wins in round 1, with Lise on 1; later throws/);
  assert.is(view.inspect(spotOf(10), at({})), "Square 10. A ladder goes up from 5 to 10. Martin is here");
});

test("a drag moves either end of a ladder, or draws a new one", () => {
  assert.is(drag(5, 6), "2 2\n6 10\n12 4\n4\n2\n");
  assert.is(drag(4, 50), "2 2\n5 10\n12 50\n4\n2\n");
  assert.is(drag(70, 30), "3 2\n5 10\n12 4\n70 30\n4\n2\n");
});

test("only the eraser's press removes a ladder", () => {
  const press = (square, tool) => view.edit({ type: "press", spot: spotOf(square) }, at({ tool }));
  assert.equal([press(10, "erase"), press(11, "erase"), press(10, "ladder")], ["1 2\n12 4\n4\n2\n", null, null]);
});

test("the die gives 1 to 6, and throws can be chosen and taken back", () => {
  const thrown = (pips) => `2 3\n5 10\n12 4\n4\n2\n${pips}\n`;
  assert.equal([button("throw", 0), button("throw", 0.999), button("3")], [1, 6, 3].map(thrown));
  assert.is(button("takeBack"), "2 1\n5 10\n12 4\n4\n");
  assert.is(button("newGame"), "2 0\n5 10\n12 4\n");
});

test("the die rests after a win, except in practice, where that would give the answer away", () => {
  const isDisabled = (changes) => view.controls(at(changes, WON)).find(({ id }) => id === "throw").disabled;
  assert.equal([isDisabled({}), isDisabled({ answerHidden: true })], [true, false]);
});

test("a wrong square is marked on the board", () => {
  const verdict = engine.check("stigespill", GAME, "10 37");
  const { x, y } = view.scene(at({ verdict })).find(({ hatch }) => hatch);
  assert.is(squareAt({ x, y }), 37);
});

test("taking back after a win removes the winning throw, unless that would tell of the win", () => {
  const takeBack = (changes) => view.edit({ type: "button", id: "takeBack" }, at(changes, WON));
  assert.equal([takeBack({}), takeBack({ answerHidden: true })], ["1 0\n2 100\n", "1 2\n2 100\n1\n3\n"]);
});

test("every throw can be paged to, also after the win and with the answer hidden", () => {
  const throws = times(61, (index) => 1 + ((index * index) % 6));
  for (const answerHidden of [false, true]) {
    const paged = (rounds) => at({ answerHidden, settings: { rounds } }, lines([[1, 61], [2, 100], ...throws]));
    const { min, max, pageLength } = view.controls(paged()).find(({ type }) => type === "pager");
    const seen = [];
    for (let first = min; first < max + pageLength; first += pageLength) {
      const [, from, list] = view.describe(paged(first)).match(/From round (\d+), the throws are (.*)\./);
      seen.splice(2 * from - 2, Infinity, ...list.split(", ").map(Number));
      const pips = view.scene(paged(first)).filter(({ radius }) => radius === 0.07);
      assert.is(
        pips.length,
        seen.slice(2 * from - 2).reduce((sum, value) => sum + value),
      );
    }
    assert.equal(seen, throws);
  }
});

test.run();
