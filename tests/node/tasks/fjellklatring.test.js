import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  assertAgreesWithBruteForce,
  assertNoticed,
  assertRefused,
  assertWrong,
  engine,
  lines,
  seeded,
  times,
} from "../../support/engine.js";
import { referenceOutput } from "../../support/reference.js";

const TASK = "fjellklatring";
const SAMPLE = "3 5\n20 21 18 99 5\n19 22 20 16 26\n18 17 40 60 80\n1 0 0 0 1\n0 0 0 0 0\n0 0 0 0 1\n";

/** For each cell, the least H that leads there from `start`, by improving until nothing changes. */
function climbsFrom(heights, start) {
  const best = heights.map((row, r) => row.map((_, c) => (r === start[0] && c === start[1] ? 0 : Infinity)));
  for (const changed = [start]; changed.length > 0; ) {
    const [r, c] = changed.shift();
    for (const [y, x] of [
      [r - 1, c],
      [r + 1, c],
      [r, c - 1],
      [r, c + 1],
    ]) {
      const climb = Math.max(best[r][c], Math.abs(heights[y]?.[x] - heights[r][c]));
      if (!(climb < best[y]?.[x])) continue;
      best[y][x] = climb;
      changed.push([y, x]);
    }
  }
  return best;
}

function randomMap(int, rows = int(1, 12), columns = int(1, 12), paired = false) {
  const [highest, rarity] = [[1, 5, 100, 1e9][int(0, 3)], int(1, rows * columns)];
  const heights = times(rows, () => times(columns, () => int(0, highest)));
  const flags = times(rows, () => times(columns, () => Number(int(0, rarity) <= 1)));
  for (const [r, row] of paired ? flags.entries() : [])
    for (let c = 1; c < columns; c++) if (row[c] && !row[c - 1]) [row[c - 1], heights[r][c - 1]] = [1, heights[r][c]];
  const sights = flags.flatMap((row, r) => row.flatMap((flag, c) => (flag ? [[r, c]] : [])));
  const climbs = sights.length > 0 ? climbsFrom(heights, sights[0]) : [];
  const answer = Math.max(0, ...sights.map(([r, c]) => climbs[r][c]));
  return { input: lines([[rows, columns], ...heights, ...flags]), output: lines([answer]), climbs, answer };
}

test("agrees with a search for the gentlest way to each cell", () => assertAgreesWithBruteForce(TASK, randomMap));

test("agrees on maps whose rows are about one or two words of 64 cells", () =>
  assertAgreesWithBruteForce(TASK, (int) => randomMap(int, int(1, 9), 64 * int(1, 2) + int(-2, 2)), 300));

test("agrees on maps where each sight has another beside it, so that no pocket gives the answer away", () =>
  assertAgreesWithBruteForce(TASK, (int) => randomMap(int, int(1, 20), int(2, 70), true), 500));

test("the method that is taught ends on the right answer", () => {
  const large = ["peaks", "noise", "switchbacks", "plateau"]
    .map((shape) => engine.generate(TASK, { shape, size: 300 }))
    .map((input) => ({ input, output: referenceOutput(TASK, input) }));
  for (const { input, output } of [...times(500, (seed) => randomMap(seeded(seed))), ...large]) {
    const { trace, ...solution } = engine.explain(TASK, input);
    assert.is(solution.output, output);
    const deciding = trace.steps.find(({ kind }) => kind === "decide");
    assert.is(output, lines([deciding ? Math.abs(deciding.heightA - deciding.heightB) : 0]));
  }
});

test("too low a climb is shown by a sight that is out of reach", () => {
  const maps = times(500, (seed) => randomMap(seeded(seed))).filter(({ answer }) => answer > 0);
  assert.ok(maps.length > 100);
  for (const { input, climbs, answer } of maps) {
    const { row, column } = assertWrong(TASK, input, `${answer - 1}`, "too_low").params;
    assert.is(climbs[row - 1][column - 1], answer);
  }
});

test("the checker tells too high a climb, and any climb with nowhere to go", () => {
  assert.match(assertWrong(TASK, SAMPLE, "22", "too_high").message, "H = 21");
  assertWrong(TASK, "1 2\n3 8\n1 0\n", "5", "no_walk");
});

test("flags are read alike however they are spaced", () => {
  const { input, output } = randomMap(seeded(1), 40, 50);
  for (const [space, newline] of [
    ["\t", "\n"],
    [" ", "\r\n"],
    ["  ", " \n"],
    ["\u00a0", "\r"],
    [" 0", "\n"],
  ])
    assert.is(engine.solve(TASK, input.replaceAll(" ", space).replaceAll("\n", newline)).output, output);
});

test("a bad flag is refused wherever it stands in a row", () => {
  for (let column = 0; column < 40; column++)
    for (const [flag, code] of [
      ["2", "out_of_range"],
      ["10", "out_of_range"],
      ["1x", "not_a_number"],
    ]) {
      const flags = times(40, (index) => (index === column ? flag : 0));
      assertRefused(TASK, lines([[1, 40], times(40, () => 7), flags]), code, 3, 2 * column + 1);
    }
});

test("a height below 0 is refused, and one past the limit is solved with a notice", () => {
  assertRefused(TASK, "1 2\n5 -1\n1 1\n", "out_of_range", 2, 3);
  assertNoticed(TASK, "1 3\n0 2000000000 2000000000\n1 0 1\n", "past_limit", "2000000000\n");
});

test("a map with no sight is solved with a notice, so it is neither generated nor shrunk to", () => {
  assert.is(assertNoticed(TASK, "1 2\n3 8\n0 0\n", "no_sight", "0\n").line, 3);
  assert.is(engine.shrink(TASK, "1 1\n0\n1\n"), null);
});

test("ten times the contest's size is solved, and more than the cap is refused", () => {
  const heights = times(5000, (row) => `${row * row} `.repeat(500));
  assertNoticed(TASK, lines([[5000, 500], ...heights, "1 ".repeat(2500000)]), "past_limit", "9997\n");
  assertRefused(TASK, "5001 1\n", "past_cap", 1, 1);
  assertRefused(TASK, "2000 2000\n", "past_cap", 1, 6);
});

test("the test set reaches every limit, and has maps with one sight and only sights, but none with no sight", () => {
  const { groups } = engine.tasks.find(({ id }) => id === TASK);
  const facts = groups
    .flatMap(({ cases }) => cases)
    .map((recipe) => engine.explain(TASK, engine.generate(TASK, recipe)).trace.facts);
  const reached = {
    rows: [1, 500],
    columns: [1, 500],
    lowest: [0],
    highest: [1e9],
    climb: [0, 1e9],
    sights: [1, 250000],
  };
  assert.ok(facts.every(({ sights }) => sights > 0));
  for (const [name, values] of Object.entries(reached))
    for (const value of values)
      assert.ok(
        facts.some((fact) => fact[name] === value),
        `${name} ${value}`,
      );
});

test.run();
