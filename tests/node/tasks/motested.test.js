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
  text,
  times,
} from "../../support/engine.js";

const SAMPLE = "3\n-2 -3\n2 2\n3 -2\n";
const TIE = "2\n4 -1\n-3 5\n";

function triedEverywhere(int) {
  const reach = int(0, 6);
  const [left, bottom] = times(2, () => [-10000, -3, 10000 - reach][int(0, 2)]);
  const friends = times(int(1, 12), () => [left + int(0, reach), bottom + int(0, reach)]);
  const crossings = times(reach + 3, (i) => times(reach + 3, (j) => [left - 1 + i, bottom - 1 + j])).flat();
  const walks = crossings.map(([a, b]) => friends.reduce((sum, [x, y]) => sum + Math.abs(x - a) + Math.abs(y - b), 0));
  const walk = Math.min(...walks);
  const best = crossings.filter((_, index) => walks[index] === walk);
  return { input: lines([friends.length, ...friends]), output: lines([best[0]]), best, walk };
}

test("agrees with trying every crossing", () => assertAgreesWithBruteForce("motested", triedEverywhere));

test("agrees with sorting on many friends, near and far", () => {
  const largeCase = (int) => {
    const reach = [1, 40, 10000, 10001, 1e6, 1e9][int(0, 5)];
    const friends = times(int(1, 2 ** int(1, 14)), () => [int(-reach, reach), int(-reach, 0)]);
    if (int(0, 2) === 0) friends.sort((a, b) => a[0] - b[0]);
    const median = (axis) => Int32Array.from(friends, (friend) => friend[axis]).sort()[(friends.length - 1) >> 1];
    return { input: lines([friends.length, ...friends]), output: lines([[median(0), median(1)]]) };
  };
  assertAgreesWithBruteForce("motested", largeCase, 300);
});

test("agrees on friends who are listed in order, or all but one of them", () => {
  const orderedCase = (int) => {
    const count = int(1020, 3100);
    const [xs, ys] = times(2, () => int(-3, 3)).map((slope) => times(count, (i) => slope * i || 0));
    if (int(0, 1)) [xs, ys][int(0, 1)][[0, 1, 1024, count - 2, count - 1][int(0, 4)] % count] = int(-9999, 9999);
    const median = (values) => Int32Array.from(values).sort()[(count - 1) >> 1];
    return { input: lines([count, ...xs.map((x, i) => [x, ys[i]])]), output: lines([[median(xs), median(ys)]]) };
  };
  assertAgreesWithBruteForce("motested", orderedCase, 300);
});

test("the pairs add up to the least walk, and leave just the best crossings", () => {
  for (let seed = 0; seed < 500; seed++) {
    const { input, best, walk } = triedEverywhere(seeded(seed));
    const { steps } = engine.explain("motested", input).trace;
    const { x, y, lastX, lastY, walk: total } = steps.at(-1);
    assert.equal([[x, y], [lastX, lastY], total], [best[0], best.at(-1), walk], input);
    const [alongX, alongY] = [0, 1].map((axis) => steps.findLast((step) => step.axis === axis).walk);
    assert.is(alongX + alongY, walk, input);
  }
});

test("the trace has the total walk to each street that a friend stands on, and to one far out on each side", () => {
  for (let seed = 0; seed < 100; seed++) {
    const int = seeded(seed);
    const reach = [2, 1e9][seed % 2];
    const friends = times(int(1, 9), () => [int(-reach, reach), int(-reach, reach)]);
    const { walksX, walksY } = engine.explain("motested", lines([friends.length, ...friends])).trace.arrays;
    for (const [axis, table] of [walksX, walksY].entries()) {
      const streets = [...new Set(friends.map((friend) => friend[axis]))].sort((a, b) => a - b);
      const walkTo = (street) => friends.reduce((sum, friend) => sum + Math.abs(friend[axis] - street), 0);
      const rows = [1 - 2 ** 31, ...streets, 2 ** 31 - 1].map((street) => [street, walkTo(street)]);
      assert.equal([...table], rows.flat());
    }
  }
});

test("past the contest's limits there is a notice, and past the caps an error", () => {
  assertNoticed("motested", "3\n1000000000 0\n-1000000000 7\n20000 -9\n", "past_limit", "20000 0\n");
  assertNoticed("motested", `1000000\n${"3 -4\n".repeat(1e6)}`, "past_limit", "3 -4\n");
  assertRefused("motested", "1000001\n", "past_cap", 1, 1);
  assertRefused("motested", "1\n0 1000000001\n", "past_cap", 2, 3);
  assertRefused("motested", "0\n", "out_of_range", 1, 1);
});

test("the checker says why a crossing is wrong", () => {
  assert.match(assertWrong("motested", SAMPLE, "3 1", "longer").message, "total walk is 14, but 10 is possible");
  assertWrong("motested", TIE, "4 5", "tie_x");
  assertWrong("motested", TIE, "-3 5", "tie_y");
  assertWrong("motested", TIE, "-3", "missing_number");
  assert.match(assertWrong("motested", TIE, "1000000000 -1000000000", "longer").message, "4000000003");
});

test("the test set reaches every limit", () => {
  const { groups, limits } = engine.tasks.find(({ id }) => id === "motested");
  const recipes = groups.flatMap(({ cases }) => cases);
  const inputs = recipes.map((recipe) => text(engine.generate("motested", recipe)));
  for (const end of ["min", "max"]) {
    const [count, corner] = [limits.friends[end], limits.coordinate[end]];
    assert.ok(inputs.some((input) => input.startsWith(`${count}\n`)));
    assert.ok(inputs.some((input) => input.includes(`\n${corner} ${corner}\n`)));
  }
});

test.run();
