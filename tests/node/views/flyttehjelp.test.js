import { test } from "uvu";
import * as assert from "uvu/assert";
import { LIGHT } from "../../../web/draw/palette.js";
import { cornersOf } from "../../../web/tasks/flyttehjelp/town.js";
import view from "../../../web/tasks/flyttehjelp/view.js";
import { engine, seeded } from "../../support/engine.js";
import { contextFor } from "../../support/views.js";

const TASK = "flyttehjelp";
const TOWN = "7\n0 1\n1 4\n4 2\n2 3\n4 5\n1 6\n";
const { shapes } = engine.tasks.find(({ id }) => id === TASK);

const at = (input, changes) => contextFor(TASK, view, input, changes);
const corner = (x) => ({ x, y: 0 });

function discsIn(context, fill) {
  const discs = view.scene(context).filter((shape) => shape.type === "circle" && shape.fill === fill);
  return discs.map((disc) => view.spotAt(disc, context).x);
}

test("the leaves light up, go one by one, and leave the centre", () => {
  assert.equal(discsIn(at(TOWN, { step: 1 }), LIGHT.blue), [0, 3, 5, 6]);
  assert.is(view.caption(at(TOWN, { step: 2 })), "Leaf 0 is peeled off, and corner 1 has 2 roads left.");
  assert.equal(discsIn(at(TOWN, { step: 6 }), LIGHT.blue), [1, 2]);
  assert.equal(discsIn(at(TOWN), LIGHT.orange), [4]);
  assert.is(view.inspect(corner(1), at(TOWN)), "Corner 1: 3 roads, layer 2, farthest corner 3 away");
});

test("no two roads cross, in practice either", () => {
  const side = (road, x, y) => Math.sign((road.toX - road.x) * (y - road.y) - (road.toY - road.y) * (x - road.x));
  const straddles = (a, b) => side(a, b.x, b.y) * side(a, b.toX, b.toY) < 0;
  for (const shape of shapes)
    for (let size = 5; size < 150; size += 7) {
      const roads = [
        ...cornersOf(at(engine.generate(TASK, { shape, size }), { answerHidden: size % 2 === 1 })).values(),
      ];
      assert.not.ok(
        roads.some((a) => roads.some((b) => straddles(a, b) && straddles(b, a))),
        `${shape} ${size}`,
      );
    }
});

test("practice neither puts the centre in the middle nor tells distances", () => {
  const [shown, practice] = [at(TOWN), at(TOWN, { answerHidden: true })];
  const middle = { x: shown.trace.facts.side / 2, y: shown.trace.facts.side / 2 };
  assert.equal(view.spotAt(middle, shown), corner(4));
  assert.not.equal(view.spotAt(middle, practice), corner(4));
  assert.is(view.inspect(corner(4), practice), "Corner 4: 3 roads");
});

test("corners are added, moved and removed", () => {
  const press = (tool, id) => view.edit({ type: "press", spot: corner(id) }, at(TOWN, { tool }));
  const drag = (from, to) =>
    view.edit({ type: "drag", from: corner(from), spot: corner(to) }, at(TOWN, { tool: "move" }));
  assert.is(press("add", 3), `8${TOWN.slice(1)}3 7\n`);
  assert.is(press("remove", 2), "6\n0 1\n1 4\n4 3\n4 5\n1 2\n");
  assert.is(drag(1, 3), TOWN.replace("1 4", "1 3"));
  assert.equal([drag(1, 4), drag(1, 1), press("move", 1)], [null, null, null]);
  assert.is(view.edit({ type: "press", spot: corner(0) }, at("1\n", { tool: "remove" })), null);
});

test("any run of edits leaves a tree", () => {
  const int = seeded(1);
  for (let input = TOWN, round = 0; round < 600; round++) {
    const tool = ["add", "move", "remove"][int(0, 2)];
    const context = at(input, { tool });
    const [from, spot] = [0, 1].map(() => corner(int(0, context.trace.facts.count - 1)));
    input = view.edit({ type: tool === "move" ? "drag" : "press", from, spot }, context) ?? input;
    assert.not.throws(() => engine.solve(TASK, input), input);
  }
});

test("a wrong corner is shown with its longest walk", () => {
  const context = at(TOWN, { verdict: engine.check(TASK, TOWN, "6") });
  const { points } = view.scene(context).find(({ type, stroke }) => type === "path" && stroke === LIGHT.red);
  assert.equal(
    [0, 2, 4, 6, 8].map((i) => view.spotAt({ x: points[i], y: points[i + 1] }, context).x),
    [6, 1, 4, 2, 3],
  );
});

test("a large town is thinned out, and zooming in brings back every corner", () => {
  const input = engine.generate(TASK, { shape: "path", size: 99999 });
  const whole = at(input);
  assert.ok(cornersOf(whole).size < 3000);
  const close = at(input, { trace: whole.trace, zoom: { k: 2000, x: -1999 * 360, y: -1999 * 220 } });
  const near = cornersOf({ ...close, detail: engine.explain(TASK, input, view.window(close)).trace });
  assert.ok(near.size > 20 && [...near.values()].every(({ parent }) => near.has(parent)));
});

test.run();
