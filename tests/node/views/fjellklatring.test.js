import { test } from "uvu";
import * as assert from "uvu/assert";
import { LIGHT, pixel } from "../../../web/draw/palette.js";
import { rowsOf } from "../../../web/draw/view.js";
import { JOINED, MARK, regionKind } from "../../../web/tasks/fjellklatring/map.js";
import view from "../../../web/tasks/fjellklatring/view.js";
import { engine, lines, times } from "../../support/engine.js";
import { contextFor, legendOf } from "../../support/views.js";

const TASK = "fjellklatring";
const MAP = "2 3\n1 2 9\n4 20 12\n1 0 0\n0 0 1\n";

const at = (input, changes) => contextFor(TASK, view, input, changes);
const maps = ["peaks", "noise", "ridge", "switchbacks"].flatMap((shape) =>
  times(15, (seed) => engine.explain(TASK, engine.generate(TASK, { shape, seed, size: 5 + seed })).trace),
);

/** Names each cell's region by its lowest cell, where `isOpen(cell, next)` tells the steps east and south. */
function regions({ cells, columns }, isOpen) {
  const names = times(cells, (cell) => cell);
  for (let cell = 0; cell < cells; cell++)
    for (const next of [(cell + 1) % columns ? cell + 1 : cells, cell + columns]) {
      if (next >= cells || !isOpen(cell, next)) continue;
      const [low, high] = [names[cell], names[next]].sort((a, b) => a - b);
      for (const other of names.keys()) if (names[other] === high) names[other] = low;
    }
  return names;
}

const sightsOf = ({ marks }) => [...marks.keys()].filter((cell) => marks[cell] & MARK.sight);

test("at each step, the walls and tints are those of the regions at that climb", () => {
  for (const { steps, facts, arrays } of maps)
    for (const [index, { kind, climb }] of steps.entries()) {
      if (kind !== "rise" || steps[index + 1].gentlest === climb) continue;
      const names = regions(facts, (a, b) => Math.abs(arrays.heights[a] - arrays.heights[b]) <= climb);
      const sighted = sightsOf(arrays).map((cell) => names[cell]);
      for (const [cell, name] of names.entries()) {
        assert.is(regionKind(arrays.when, cell, index + 1), sighted.includes(name) + (sighted[0] === name));
        const below = names[cell + facts.columns] ?? name;
        assert.is(arrays.when[4 * cell + JOINED.south] <= index + 1, below === name);
      }
    }
});

test("the trails join the sights, and their steepest step is the answer", () => {
  for (const { facts, arrays } of maps) {
    let steepest = 0;
    const names = regions(facts, (a, b) => {
      const open = arrays.marks[a] & (b - a === facts.columns ? MARK.south : MARK.east);
      if (open) steepest = Math.max(steepest, Math.abs(arrays.heights[a] - arrays.heights[b]));
      return open;
    });
    assert.equal([new Set(sightsOf(arrays).map((cell) => names[cell])).size, steepest], [1, facts.climb]);
  }
});

test("the words have the real numbers, and the deciding step is ringed", () => {
  assert.match(view.caption(at(MAP, { step: 4 })), "from (1, 2) to (1, 3), between heights 2 and 9");
  assert.is(view.inspect({ x: 2, y: 1 }, at(MAP, { step: 3 })), "(2, 3): height 12, sight, joined to another sight");
  assert.match(view.describe(at(MAP)), "Row 2: 4, 20, 12 (sight).");
  const { x, y, width, height } = view.scene(at(MAP)).find(({ stroke }) => stroke === LIGHT.orange);
  assert.equal([x, y, width, height], [1, 0, 2, 1]);
});

test("strokes paint sights and heights, and keys type a height", () => {
  const spots = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ];
  const paint = (spots, changes) => view.edit({ type: "paint", spots }, at(MAP, changes));
  const type = (key, continues) => view.edit({ type: "key", key, continues, spot: { x: 1, y: 1 } }, at(MAP));
  assert.is(paint(spots), MAP.replace("1 0 0", "0 0 0"));
  assert.is(paint(spots.toReversed()), MAP.replace("1 0 0", "1 1 0"));
  assert.is(paint(spots, { tool: "heights", settings: { brush: 77 } }), MAP.replace("1 2 9", "77 77 9"));
  assert.equal(
    [type("5"), type("5", true), type("Backspace"), type("x")],
    [...["5", "205", "2"].map((height) => MAP.replace("20", height)), null],
  );
});

test("too low a climb is shown by the border that stops the walker", () => {
  const context = at(MAP, { verdict: engine.check(TASK, MAP, "6"), answerHidden: true });
  const { points } = view.scene(context).find(({ type, stroke }) => type === "path" && stroke === LIGHT.red);
  assert.equal(
    rowsOf(points, 6).map((line) => line.slice(0, 4)),
    [
      [2, 0, 2, 1],
      [1, 1, 2, 1],
      [1, 1, 1, 2],
    ],
  );
});

test("a map past the contest's size is sampled, and exact when zoomed in", () => {
  const input = lines([[2, 1200], times(2400, (cell) => cell), times(2400, (cell) => Number(cell % 601 === 0))]);
  const close = at(input, { zoom: { k: 50, x: -49 * 360, y: -49 * 220 } });
  assert.equal([close.trace.facts.stride, view.controls(close)], [3, []]);
  const detail = engine.explain(TASK, input, view.window(close)).trace;
  assert.match(view.inspect({ x: 601, y: 0 }, { ...close, detail }), "(1, 602): height 601, sight");
});

test("the legend has just what the map shows, in the map's own colours", () => {
  const legendAt = (step) => legendOf(view, at(MAP, { step })).slice(2);
  assert.equal(legendAt(0), []);
  assert.equal(legendAt(2), ["Joined to the first sight", "Joined to another sight", "Region border", "Just joined"]);
  assert.equal(legendAt(), ["Region border", "Trail", "Deciding step"]);
  const lowestCell = (step) => view.scene(at(MAP, { step }))[0].pixels[0];
  const [ground, , firstRegion] = view.legend(at(MAP)).map(({ color }) => pixel(color[0]));
  assert.equal([0, 2, undefined].map(lowestCell), [ground, firstRegion, ground]);
});

test.run();
