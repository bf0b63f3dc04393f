import { test } from "uvu";
import * as assert from "uvu/assert";
import { LIGHT } from "../../../web/draw/palette.js";
import { CHART } from "../../../web/tasks/brutopia/line.js";
import view from "../../../web/tasks/brutopia/view.js";
import { engine, lines, times } from "../../support/engine.js";
import { contextFor } from "../../support/views.js";

const TWO_RUNS = "12 6\n0 3\n1 2\n3 5\n7 11\n8 10\n9 10\n";
const TWO_TRIPS = "10 2\n1 4\n5 7\n";

const at = (input, changes) => contextFor("brutopia", view, input, changes);
const drag = (tool, [x, y], to) =>
  view.edit({ type: "drag", from: { x, y }, spot: { x: to, y } }, at(TWO_TRIPS, { tool }));
const texts = (context) => view.scene(context).flatMap((shape) => (shape.text && !shape.screen ? [shape.text] : []));

test("the last step shows each run's peak, each trip's ticket, the handover and the empty stretch", () => {
  const context = at(TWO_RUNS);
  const shapes = view.scene(context);
  assert.equal(texts(context), [2, 3, "T1", "T2", "T2", "T3", "T4", "T5"]);
  const spans = shapes.filter(({ hatch }) => hatch).map(({ x, width }) => [x, x + width]);
  assert.equal(spans, [[5, 7]]);
  const arrows = shapes.filter(({ arrow }) => arrow).map(({ points }) => [points[0], points.at(-2)]);
  assert.equal(arrows, [[2, 3]]);
  assert.match(view.caption(context), "2 + 3 = 5 tickets");
});

test("a step shows only what has happened", () => {
  assert.equal(texts(at(TWO_RUNS, { step: 1 })), [1, "T1"]);
  assert.match(view.caption(at(TWO_RUNS, { step: 7 })), "leaves station 5 empty, which loses 2 tickets");
});

test("practice gives away no ticket and no count", () => {
  const context = at(TWO_RUNS, { answerHidden: true });
  assert.equal(texts(context), []);
  assert.is(view.inspect({ x: 9, y: 0 }, context), "Station 9");
  assert.not.match(view.describe(context), /T\d|peak/);
});

test("a wrong answer is marked where it fails", () => {
  const marked = (answer) => {
    const context = at(TWO_RUNS, { verdict: engine.check("brutopia", TWO_RUNS, answer) });
    const { x, width } = view.scene(context).find(({ hatch }) => hatch === LIGHT.red);
    return Math.round(x + width / 2);
  };
  assert.equal([marked("3"), marked("4")], [6, 9]);
});

test("a trip is dragged by either end or whole, and stays on the line", () => {
  assert.is(drag("move", [1, 0], 0), "10 2\n0 4\n5 7\n");
  assert.is(drag("move", [4, 0], 5), "10 2\n1 5\n5 7\n");
  assert.is(drag("move", [1, 0], 6), "10 2\n4 6\n5 7\n");
  assert.is(drag("move", [6, 1], 9), "10 2\n1 4\n7 9\n");
  assert.is(drag("move", [1, 0], 4), null);
  assert.is(drag("move", [8, 0], 9), null);
});

test("trips are added and removed, and the line is lengthened", () => {
  const context = at(TWO_TRIPS, { tool: "remove" });
  assert.is(drag("add", [8, 0], 3), "10 3\n1 4\n5 7\n3 8\n");
  assert.is(view.edit({ type: "press", spot: { x: 2, y: 0 } }, context), "10 1\n5 7\n");
  assert.is(view.edit({ type: "press", spot: { x: 2, y: 1 } }, context), null);
  assert.is(view.edit({ type: "key", key: "Delete", spot: { x: 5, y: 1 } }, at(TWO_TRIPS)), "10 1\n1 4\n");
  assert.is(view.edit({ type: "slider", id: "stations", value: 20 }, context), "20 2\n1 4\n5 7\n");
  assert.is(view.controls(context).at(-1).min, 8);
});

test("on a long line, pointer and arrow keys stop at a trip's ends", () => {
  const context = at("1000000000 1\n123456789 130000001\n");
  assert.equal(view.spotAt({ x: 120e6, y: 0.05 }, context), { x: 123456789, y: 0 });
  assert.equal(view.nextSpot({ x: 123456789, y: 0 }, { x: 1, y: 0 }, context), { x: 130000001, y: 0 });
});

test("a large input is sampled, and exact when zoomed in", () => {
  const input = lines([[10003, 5000], ...times(5000, (i) => [2 * i, 2 * i + 3])]);
  const whole = at(input);
  assert.equal([view.controls(whole), view.legend(whole)[0].label], [[], "295 of 5,000 trips"]);
  const close = at(input, { zoom: { k: 200, x: -199 * 360, y: 0 } });
  const window = view.window(close);
  const context = { ...close, detail: engine.explain("brutopia", input, window).trace };
  const even = window.x + (window.x % 2);
  assert.match(view.inspect({ x: even, y: 999 }, context), "leaves with 2 riders");
  assert.match(view.inspect({ x: even + 1, y: 999 }, context), "leaves with 1 rider");
});

test("a trip of one stretch slides by its middle, with the pointer and with the keyboard", () => {
  const input = "10 1\n4 5\n";
  const point = (x, held) => view.spotAt({ x, y: 0.05 }, at(input, { held }));
  const pulled = (from, to) => view.edit({ type: "drag", from: point(from), spot: point(to, point(from)) }, at(input));
  assert.equal([pulled(4.4, 6.4), pulled(4.6, 1.6), pulled(4.95, 7)], ["10 1\n6 7\n", "10 1\n1 2\n", "10 1\n4 7\n"]);
  const right = (spot, held) => view.nextSpot(spot, { x: 1, y: 0 }, at(input, { held }));
  const middle = right({ x: 4, y: 0 });
  assert.equal(right(middle), { x: 5, y: 0 });
  assert.is(view.edit({ type: "drag", from: middle, spot: right(middle, middle) }, at(input)), "10 1\n5 6\n");
});

test("a few trips on a long line have their exact riders at any zoom", () => {
  const context = at("100000 4\n0 30\n10 20\n50 60\n90000 99999\n", { zoom: { k: 1000, x: -999 * 30, y: 0 } });
  const riders = [5, 15, 25, 30, 49, 50, 60].map((x) => view.inspect({ x, y: 9 }, context).match(/with (\d)/)[1]);
  assert.is(riders.join(""), "1210010");
  const { points } = view.scene(context).find(({ type, fill }) => type === "path" && fill);
  const heightsAt = (x) => points.filter((_, index) => index % 2 === 1 && points[index - 1] === x);
  assert.equal([heightsAt(30).at(-1), heightsAt(50)[0]], [CHART.bottom, CHART.bottom]);
});

test.run();
