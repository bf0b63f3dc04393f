import { test } from "uvu";
import * as assert from "uvu/assert";
import view from "../../../web/tasks/demning/view.js";
import { engine, lines } from "../../support/engine.js";
import { contextFor } from "../../support/views.js";

const ROWS = [9299999, 9119909, 9993999, 9999999];
const mapText = ({ rows = ROWS, dam = "0 1", level = 5 } = {}) => lines(["4 7", dam, level, ...rows]);
const at = (changes, input = mapText()) => contextFor("demning", view, input, changes);
const texts = (context) => view.scene(context).flatMap(({ type, text }) => (type === "text" ? [`${text}`] : []));
const depths = (context) => texts(context).filter((text) => text.startsWith("+"));
const hatched = (context) => view.scene(context).flatMap(({ hatch, x, y }) => (hatch ? [[y, x]] : []));

test("the water spreads a wave a step, with its depths and the running volume", () => {
  assert.equal(
    [0, 1, 2, 4].map((step) => depths(at({ step }))),
    [[], ["+3"], ["+3", "+4"], ["+3", "+4", "+4"]],
  );
  assert.ok(texts(at({ step: 2 })).includes("Volume 7"));
  assert.match(view.caption(at({ step: 1 })), "(0, 1) takes 5 − 2 = 3");
  assert.is(view.caption(at({ step: 3 })), "Wave 3 floods 1 cell: 7 + 4 = 11.");
  assert.match(view.describe(at()), "Row 1: heights 9 1 1 9 9 0 9; water in column 1, 2.");
});

test("a cell tells its height and its water", () => {
  assert.is(view.inspect({ x: 2, y: 1 }, at()), "(1, 2): height 1, holds 5 − 1 = 4");
  assert.is(view.inspect({ x: 2, y: 1 }, at({ step: 2 })), "(1, 2): height 1, dry");
  assert.match(view.inspect({ x: 5, y: 1 }, at()), "cannot get here");
});

test("practice shows neither water nor volume", () => {
  const context = at({ answerHidden: true });
  assert.not.match(texts(context).join(), /Volume|\+/);
  assert.is(view.inspect({ x: 5, y: 1 }, context), "(1, 5): height 0");
});

test("a wrong answer marks the cells that explain it", () => {
  const marks = (answer) => hatched(at({ verdict: engine.check("demning", mapText(), answer) }));
  assert.equal(marks("13"), [[2, 3]]);
  assert.equal(marks("18"), [
    [1, 5],
    [2, 3],
  ]);
  assert.equal(marks("8"), [[0, 1]]);
});

test("painting and typing change heights", () => {
  const spots = [3, 4].map((x) => ({ x, y: 1 }));
  assert.is(
    view.edit({ type: "paint", spots }, at({ settings: { brush: 0 } })),
    mapText({ rows: ROWS.with(1, 9110009) }),
  );
  assert.is(view.edit({ type: "key", key: "4", spot: spots[0] }, at()), mapText({ rows: ROWS.with(1, 9114909) }));
  assert.is(view.edit({ type: "key", key: "x", spot: spots[0] }, at()), null);
});

test("the dam trades heights with the cell that it moves to, so moving it back restores the map", () => {
  const moved = view.edit({ type: "press", spot: { x: 5, y: 0 } }, at());
  assert.is(moved, mapText({ dam: "0 5", rows: ROWS.with(0, 9999929) }));
  assert.is(view.edit({ type: "press", spot: { x: 1, y: 0 } }, at({}, moved)), mapText());
});

test("the water stays above the dam, and changes no height", () => {
  assert.is(view.controls(at()).find(({ id }) => id === "level").min, 3);
  assert.is(view.edit({ type: "slider", id: "level", value: 3 }, at()), mapText({ level: 3 }));
});

test("a stroke of high ground passes over the dam", () => {
  const spots = [0, 1].map((y) => ({ x: 1, y }));
  assert.is(view.edit({ type: "paint", spots }, at()), mapText({ rows: ROWS.with(1, 9919909) }));
});

test("a large map cannot be edited, and its steps go in blocks", () => {
  const context = at({ step: 5 }, engine.generate("demning", { size: 1000 }));
  assert.equal(view.controls(context), []);
  assert.match(view.caption(context), "blocks of 16 × 16");
});

test.run();
