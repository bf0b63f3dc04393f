import { test } from "uvu";
import * as assert from "uvu/assert";
import { LIGHT } from "../../../web/draw/palette.js";
import view from "../../../web/tasks/motested/view.js";
import { engine, lines, times } from "../../support/engine.js";
import { contextFor } from "../../support/views.js";

const SAMPLE = "3\n-2 -3\n2 2\n3 -2\n";

const at = (input, changes) => contextFor("motested", view, input, changes);
const totals = (context) => view.scene(context).flatMap(({ text }) => (`${text}`.startsWith("Σ") ? [text] : []));
const routes = (context, color) =>
  view.scene(context).filter(({ type, stroke }) => type === "path" && stroke === color);

/** Where each friend of the sample gets to by following the drawn routes. */
function routeEnds(context, color) {
  const next = new Map(
    routes(context, color).map(({ points }) => [points.slice(0, 2).join(" "), points.slice(2).join(" ")]),
  );
  const follow = (place) => (next.has(place) ? follow(next.get(place)) : place);
  return ["-2 -3", "2 2", "3 -2"].map(follow);
}

test("every friend's route ends at the meeting place", () => {
  assert.equal(routeEnds(at(SAMPLE), LIGHT.blue), ["2 -2", "2 -2", "2 -2"]);
  assert.equal(totals(at(SAMPLE)), ["Σ 10"]);
});

test("every equally good crossing is marked", () => {
  const marks = view.scene(at("2\n0 1\n2 0\n")).filter(({ type, fill }) => type === "circle" && fill === LIGHT.orange);
  assert.equal(
    marks.map(({ x, y }) => `${x} ${y}`),
    ["0 0", "1 0", "2 0", "0 1", "1 1", "2 1"],
  );
});

test("the captions follow the pairs inwards", () => {
  assert.match(view.caption(at(SAMPLE, { step: 1 })), "friends 1 and 3 walk at least 5 together");
  assert.match(view.caption(at(SAMPLE, { step: 2 })), "walks least if x = 2");
  assert.match(view.caption(at(SAMPLE, { step: 5 })), "Only (2, -2)");
});

test("pointing at a crossing gives its total walk, but not in practice", () => {
  const spot = { x: 3, y: 1 };
  assert.is(view.inspect(spot, at(SAMPLE)), "(3, 1) · total walk 14");
  assert.equal(totals(at(SAMPLE, { spot })), ["Σ 10", "Σ 14"]);
  const practice = at(SAMPLE, { spot, answerHidden: true });
  assert.equal([view.inspect(spot, practice), totals(practice)], ["(3, 1)", []]);
});

test("a wrong answer gets its own routes", () => {
  const context = at(SAMPLE, { verdict: engine.check("motested", SAMPLE, "3 1") });
  assert.equal(routeEnds(context, LIGHT.red), ["3 1", "3 1", "3 1"]);
});

test("friends are moved, added and removed, but the last one stays", () => {
  const [friend, free] = [
    { x: 2, y: 2 },
    { x: 0, y: -1 },
  ];
  const press = (input, tool, spot) => view.edit({ type: "press", spot }, at(input, { tool }));
  assert.is(view.edit({ type: "drag", from: friend, spot: free }, at(SAMPLE)), "3\n-2 -3\n0 -1\n3 -2\n");
  assert.is(press(SAMPLE, "add", free), "4\n-2 -3\n2 2\n3 -2\n0 -1\n");
  assert.is(press(SAMPLE, "remove", friend), "2\n-2 -3\n3 -2\n");
  assert.is(view.edit({ type: "key", key: "Delete", spot: friend }, at(SAMPLE)), "2\n-2 -3\n3 -2\n");
  assert.equal([press(SAMPLE, "remove", free), press(SAMPLE, "move", friend)], [null, null]);
  assert.is(press("1\n2 2\n", "remove", friend), null);
});

test("in a wide town, the pointer finds a friend who is near", () => {
  assert.equal(view.spotAt({ x: 9000, y: 60 }, at("2\n-9000 0\n9077 31\n")), { x: 9077, y: 31 });
});

test("a large town is a crowd, with single friends when zoomed in", () => {
  const input = lines([10000, ...times(10000, (i) => [i % 100, Math.floor(i / 100)])]);
  assert.is(view.scene(at(input))[0].type, "raster");
  const close = at(input, { zoom: { k: 10, x: -9 * 360, y: -9 * 220 } });
  const window = view.window(close);
  const shapes = view.scene({ ...close, detail: engine.explain("motested", input, window).trace });
  assert.is(shapes.filter(({ fill }) => fill === LIGHT.green).length, window.width * window.height);
});

test("routes that share a street are drawn once, and wider", () => {
  const drawn = routes(at("5\n-3 2\n-2 2\n0 0\n1 -1\n4 0\n"), LIGHT.blue);
  const widths = Object.fromEntries(drawn.map(({ points, lineWidth }) => [points.join(" "), lineWidth]));
  assert.equal(widths, {
    "-3 2 -2 2": 2.5,
    "-2 2 0 2": 5,
    "0 2 0 0": 5,
    "1 -1 0 -1": 2.5,
    "0 -1 0 0": 2.5,
    "4 0 0 0": 2.5,
  });
});

test("the streets stay in place through an edit, until a friend is put at the edge", () => {
  const before = at(SAMPLE);
  const boundsAfter = (input) => at(input, { trace: view.steadied(at(input).trace, before) }).camera.frame.bounds;
  assert.equal(boundsAfter("2\n2 2\n3 -2\n"), before.camera.frame.bounds);
  assert.ok(boundsAfter("3\n-2 -4\n2 2\n3 -2\n").y < before.camera.frame.bounds.y);
});

test.run();
