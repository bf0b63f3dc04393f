import { test } from "uvu";
import * as assert from "uvu/assert";
import { createEngine } from "../../../dist/index.js";
import {
  assertAgreesWithBruteForce,
  assertNoticed,
  assertRefused,
  assertWrong,
  engine,
  lines,
  seeded,
  text,
  times,
} from "../../support/engine.js";

const ROWS = ["443134", "432234", "322123", "404124", "344443"];
const sample = (rows = ROWS, dam = "0 3") => lines(["5 6", dam, 3, ...rows]);
const withRow = (index, row) => ROWS.with(index, row);

/** The wave that floods each cell, found with a plain list of cells. */
function floodByHand(map, [u, v], level) {
  const waves = map.map((row) => row.map(() => 0));
  const flooded = [[u, v]];
  waves[u][v] = 1;
  for (const [r, c] of flooded)
    for (const [row, column] of [
      [r - 1, c],
      [r + 1, c],
      [r, c - 1],
      [r, c + 1],
    ])
      if (map[row]?.[column] < level && !waves[row][column]) {
        waves[row][column] = waves[r][c] + 1;
        flooded.push([row, column]);
      }
  return { waves, cells: flooded.length, volume: flooded.reduce((sum, [r, c]) => sum + level - map[r][c], 0) };
}

function randomCase(int, rows = int(1, 40), columns = int(1, int(0, 5) ? 40 : 300)) {
  const [level, percentLow] = [int(1, 9), [50, 60, 65, 80, 99, 100][int(0, 5)]];
  const map = times(rows, () => times(columns, () => (int(1, 100) <= percentLow ? int(0, level - 1) : int(level, 9))));
  const dam = [int(0, rows - 1), int(0, columns - 1)];
  map[dam[0]][dam[1]] = int(0, level - 1);
  const gap = ["", "", " ", "\t", "  "][int(0, 4)];
  const flood = floodByHand(map, dam, level);
  const input = lines([[rows, columns], dam, level, ...map.map((row) => row.join(gap))]);
  return { ...flood, map, input, output: `${flood.volume}\n` };
}

function parsed(input) {
  const [, dam, level, ...rows] = text(input).trimEnd().split("\n");
  return [rows.map((row) => [...row].map(Number)), dam.split(" ").map(Number), Number(level)];
}

const { shapes, groups, limits } = engine.tasks.find(({ id }) => id === "demning");

test("agrees with flooding cell by cell", () => assertAgreesWithBruteForce("demning", randomCase));

test("agrees on every shape, also where the steps go tile by tile", () => {
  for (const shape of shapes)
    for (const size of [47, 48, 641]) {
      const input = engine.generate("demning", { shape, size });
      const { cells, volume } = floodByHand(...parsed(input));
      assert.is(engine.solve("demning", input).output, `${volume}\n`, shape);
      assert.equal(engine.explain("demning", input).trace.steps.at(-1), { kind: "done", cells, volume }, shape);
    }
});

test("the steps of a small map are its breadth-first waves", () => {
  for (let seed = 0; seed < 200; seed++) {
    const int = seeded(seed);
    const { input, map, waves, output } = randomCase(int, int(1, 18), int(1, 18));
    const explained = engine.explain("demning", input);
    assert.is(explained.output, output);
    assert.equal([...explained.trace.arrays.heights], map.flat());
    assert.equal([...explained.trace.arrays.when], waves.flat());
  }
});

test("a window on a large map has its true heights and water, and the same steps", () => {
  for (let seed = 0; seed < 5; seed++) {
    const { input, map, waves } = randomCase(seeded(seed), 530, 600);
    const { arrays, steps } = engine.explain("demning", input, { x: 301, y: 77, width: 50, height: 40 }).trace;
    const cut = (grid) => grid.slice(77, 117).flatMap((row) => row.slice(301, 351));
    assert.equal([...arrays.heights], cut(map));
    assert.equal([...arrays.when].map(Boolean), cut(waves).map(Boolean));
    assert.equal(steps, engine.explain("demning", input).trace.steps);
  }
});

test("the overview of a comb shows its water, and not only its walls", () => {
  const { when } = engine.explain("demning", engine.generate("demning", { shape: "comb", size: 1000 })).trace.arrays;
  assert.ok(when.filter(Boolean).length > 0.4 * when.length);
});

test("digits may be spaced, or broken over lines in any way", () => {
  const digits = ROWS.join("");
  const layouts = [
    ...[" ", "\t", "\u00a0", "\n"].map((gap) => ROWS.map((row) => [...row].join(gap))),
    ...[2, 3, 4, 7, 12, 30].map((width) => digits.match(new RegExp(`.{1,${width}}`, "g"))),
    [ROWS.join(" ")],
    withRow(2, "322\r\n\r\n123 "),
  ];
  for (const rows of layouts) assert.equal(engine.solve("demning", sample(rows)), { output: "15\n", notices: [] });
});

test("a row of the wrong length is named, also if another makes up for it", () => {
  assert.match(assertRefused("demning", sample(withRow(2, "32212")), "row_length", 6, 1).message, "row 2, but found 5");
  assertRefused("demning", sample(withRow(1, "4 3 2 2 3 4 4")), "row_length", 5, 1);
  assertRefused("demning", sample(withRow(4, "3444433")), "row_length", 8, 1);
  assertRefused("demning", sample(ROWS.map((row) => `${row}9`)), "row_length", 4, 1);
  const shifted = withRow(1, "43223").with(3, "4404124");
  assertRefused("demning", sample(shifted), "row_length", 5, 1);
  assertRefused("demning", sample([shifted.join(" ")]), "row_length", 4, 8);
});

test("a missing row, an extra row and a stray character are refused", () => {
  assertRefused("demning", sample(ROWS.slice(0, 4)), "map_ends", 8, 1);
  assertRefused("demning", sample([]), "map_ends", 4, 1);
  assertRefused("demning", sample([...ROWS, "999999"]), "left_over", 9, 1);
  assertRefused("demning", sample([...ROWS, "7"]), "left_over", 9, 1);
  for (const stray of ["x", "/", ":", "ø", "-"])
    assert.match(assertRefused("demning", sample(withRow(3, `404${stray}24`)), "not_a_height", 7, 4).message, "(3, 3)");
});

test("a map written the other way round draws a notice", () => {
  assertNoticed("demning", lines(["3 4", "0 1", 2, 909, 990, 999, 999]), "sizes_swapped", "4\n");
});

test("swapped sizes get the blame where they put the dam on high ground or off the map", () => {
  assertRefused("demning", lines(["4 3", "1 0", 5, 9999, 1299, 9999]), "sizes_swapped", 1, 1);
  assertRefused("demning", lines(["4 3", "1 3", 5, 9999, 9921, 9999]), "sizes_swapped", 1, 1);
});

test("every step floods some cell", () => {
  for (const shape of shapes)
    for (const size of [100, 600]) {
      const waves = engine.explain("demning", engine.generate("demning", { shape, size })).trace.steps.slice(0, -1);
      assert.ok(waves.length > 0 && waves.every(({ newCells }) => newCells > 0), `${shape} of ${size}`);
    }
});

test("a dam that is too high or off the map is refused, with a hint if the row and column are swapped", () => {
  const hinted = (input, code, column = 1) =>
    assertRefused("demning", input, code, 2, column).message.includes("row comes first");
  assert.ok(hinted(sample(ROWS, "3 0"), "dam_too_high"));
  assert.not.ok(hinted(sample(ROWS, "0 4"), "dam_too_high"));
  assert.ok(hinted(lines(["3 5", "4 1", 1, 99999, 90000, 99999]), "dam_outside"));
  assert.not.ok(hinted(lines(["4 3", "0 3", 1, 909, 999, 999, 999]), "dam_outside", 3));
  assert.match(assertRefused("demning", sample(ROWS, "6 0"), "out_of_range", 2, 1).message, "from 0 to 4");
});

test("a low edge or an inland dam draws a notice, and the water stays on the map", () => {
  const { line, column } = assertNoticed("demning", sample(withRow(2, "3 2 2 1 2 0")), "low_edge", "18\n");
  assert.equal([line, column], [6, 11]);
  assertNoticed("demning", sample(withRow(0, "443334"), "3 1"), "dam_inland", "13\n");
});

test("sizes past the limits are solved up to the cap", () => {
  const wide = ["9".repeat(20000), `${"0".repeat(19999)}9`, "9".repeat(20000)];
  assertNoticed("demning", lines(["3 20000", "1 0", 9, ...wide]), "past_limit", `${9 * 19999}\n`);
  assertRefused("demning", "20001 3\n", "past_cap", 1, 1);
  assertRefused("demning", "3 3\n0 1\n10\n", "out_of_range", 3, 1);
});

test("the largest map is explained within 64 MB", async () => {
  const fresh = await createEngine();
  fresh.explain("demning", engine.generate("demning", { shape: "comb", size: 10000 }));
  assert.ok(fresh.memoryBytes <= 64e6, `${fresh.memoryBytes} bytes`);
});

test("the checker names the mistake that gives a wrong volume", () => {
  const input = lines(["5 7", "0 1", 5, 9299999, 9119909, 9993999, 9999999, 9999999]);
  assert.match(assertWrong("demning", input, "13", "diagonal").message, "(2, 3) stays dry");
  const verdicts = {
    18: "unreached",
    3: "counts_cells",
    8: "dam_left_out",
    14: "dam_twice",
    10: "too_little",
    12: "too_much",
  };
  for (const [answer, code] of Object.entries(verdicts)) assertWrong("demning", input, answer, code);
  assertWrong("demning", input, "11.0", "not_a_number");
  assertWrong("demning", input, "011", "wrong_token");
});

test("the test set reaches every limit", () => {
  const headings = groups
    .flatMap(({ cases }) => cases)
    .map((recipe) => text(engine.generate("demning", recipe).subarray(0, 30)).split(/\s/).map(Number));
  for (const [name, index] of Object.entries({ rows: 0, columns: 1, level: 4 })) {
    const values = headings.map((numbers) => numbers[index]);
    assert.equal([Math.min(...values), Math.max(...values)], [limits[name].min, limits[name].max], name);
  }
  assert.ok(headings.some(([rows, columns]) => rows * columns === 1e8));
});

test.run();
