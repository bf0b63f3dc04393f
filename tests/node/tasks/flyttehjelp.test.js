import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  assertAgreesWithBruteForce,
  assertNoticed,
  assertRefused,
  assertWrong,
  engine,
  errorOf,
  lines,
  seeded,
  shuffled,
  text,
  times,
} from "../../support/engine.js";

const TASK = "flyttehjelp";
const TOWN = "7\n0 1\n1 4\n4 2\n2 3\n4 5\n1 6\n";

/** Floyd and Warshall's table of distances. */
function distances(count, roads) {
  const table = times(count, (a) => times(count, (b) => (a === b ? 0 : Infinity)));
  for (const [a, b] of roads) if (a !== b) table[a][b] = table[b][a] = 1;
  for (const via of table.keys())
    for (const row of table) for (const b of row.keys()) row[b] = Math.min(row[b], row[via] + table[via][b]);
  return table;
}

function randomTown(int, most = 16) {
  const [count, reach] = [int(1, most), int(1, 12)];
  const names = shuffled(
    int,
    times(count, (corner) => corner),
  );
  const roads = shuffled(
    int,
    times(count - 1, (i) => shuffled(int, [names[i + 1], names[int(Math.max(0, i - reach), i)]])),
  );
  const table = distances(count, roads);
  const reaches = table.map((row) => Math.max(...row));
  const centre = reaches.indexOf(Math.min(...reaches));
  return { input: lines([count, ...roads]), output: lines([centre]), table, reaches, centre };
}

test("agrees with a table of all distances", () => assertAgreesWithBruteForce(TASK, randomTown));

test("the trace and the checker give true distances", () => {
  for (let seed = 0; seed < 400; seed++) {
    const { input, table, reaches, centre } = randomTown(seeded(seed), seed % 8 ? 16 : 60);
    const { trace, notices } = engine.explain(TASK, input);
    assert.is(notices.length, reaches.lastIndexOf(reaches[centre]) === centre ? 0 : 1);
    const { from, to, length } = trace.facts;
    assert.equal([table[from][to], length], [Math.max(...reaches), Math.max(...reaches)]);
    for (const corner of reaches.keys()) {
      if (corner === centre) continue;
      const { params, code } = engine.check(TASK, input, `${corner}`);
      assert.is(code, reaches[corner] === reaches[centre] ? "tie" : "farther");
      assert.equal(
        [params.distance, table[corner][params.farthest], params.best],
        [reaches[corner], reaches[corner], reaches[centre]],
      );
    }
  }
});

test("any roads that are no tree are refused at the first that closes a cycle", () => {
  for (let seed = 0; seed < 3000; seed++) {
    const int = seeded(seed);
    const count = int(2, 8);
    const roads = times(count - 1, () => [int(0, count - 1), int(0, count - 1)]);
    const closing = roads.findIndex(([a, b], index) => distances(count, roads.slice(0, index))[a][b] < Infinity);
    const input = lines([count, ...roads]);
    if (closing < 0) engine.solve(TASK, input);
    else assertRefused(TASK, input, roads[closing][0] === roads[closing][1] ? "loop" : "cycle", closing + 2, 1);
  }
});

test("a cycle is found at the end of a large input", () => {
  const street = times(99998, (corner) => [corner, corner + 1]);
  assertRefused(TASK, lines([100000, ...street, [7, 90000]]), "cycle", 100000, 1);
});

test("corners numbered from 1 are refused", () => {
  assertRefused(TASK, "3\n1 2\n2 3\n", "out_of_range", 3, 3);
});

test("of two centres, the lower is given and the other named", () => {
  assert.is(assertNoticed(TASK, "4\n0 3\n3 1\n1 2\n", "two_centres", "1\n").params.rival, 3);
  assertWrong(TASK, "4\n0 3\n3 1\n1 2\n", "3", "tie");
});

test("ten times the contest's size is solved, and more than the cap is refused", () => {
  assertNoticed(TASK, lines([1000001, ...times(1e6, (corner) => [corner, corner + 1])]), "past_limit", "500000\n");
  assert.is(errorOf(() => engine.solve(TASK, "2000001\n0 1\n")).code, "past_cap");
});

test("the checker names a corner that is too far away", () => {
  assert.match(assertWrong(TASK, TOWN, "1", "farther").message, "3 roads to corner 3");
  assertWrong(TASK, TOWN, "7", "out_of_range");
});

test("the test set reaches both limits", () => {
  const { groups, limits } = engine.tasks.find(({ id }) => id === TASK);
  const counts = groups
    .flatMap(({ cases }) => cases)
    .map((recipe) => Number.parseInt(text(engine.generate(TASK, recipe)), 10));
  assert.equal([Math.min(...counts), Math.max(...counts)], [limits.corners.min, limits.corners.max]);
});

test.run();
