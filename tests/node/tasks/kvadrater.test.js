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
import { assertReachesLimits, testSetLines } from "../../support/test-set.js";

const SAMPLE = "8 8 4\n8 1\n3 6\n1 4\n2 1\n";

function playedByHand(int) {
  const [rows, columns] = [int(1, 14), int(1, 14)];
  const owners = times(rows, () => times(columns, () => 0));
  const fits = (r, c, side) =>
    times(side * side, (i) => owners[r + Math.floor(i / side)]?.[c + (i % side)]).every((owner) => owner === 0);
  const grow = (r, c, side = 0) => (fits(r, c, side + 1) ? grow(r, c, side + 1) : side);
  const moves = [];
  for (let tries = int(0, 25); tries > 0; tries--) {
    const [r, c] = [int(0, rows - 1), int(0, columns - 1)];
    const side = grow(r, c);
    if (side > 0) moves.push([r + 1, c + 1]);
    for (let i = 0; i < side; i++) owners[r + i].fill(moves.length, c, c + side);
  }
  let best = [0, 0, 0];
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < columns; c++) if (grow(r, c) > best[2]) best = [r + 1, c + 1, grow(r, c)];
  return {
    input: lines([[rows, columns, moves.length], ...moves]),
    output: lines([best[2] ? best : "game over"]),
    owners,
  };
}

test("agrees with growing every square cell by cell", () => assertAgreesWithBruteForce("kvadrater", playedByHand));

test("the table that is taught ends on the right answer", () => {
  const large = times(20, (seed) => engine.generate("kvadrater", { shape: "crowded", size: 1000, seed })).map(
    (input) => ({ input, output: referenceOutput("kvadrater", input) }),
  );
  for (const { input, output } of [...times(500, (seed) => playedByHand(seeded(seed))), ...large]) {
    const { trace, ...solution } = engine.explain("kvadrater", input);
    assert.is(solution.output, output);
    const { bestRow, bestColumn, bestSide } = trace.steps.at(-1);
    assert.is(output, bestSide ? `${bestRow} ${bestColumn} ${bestSide}\n` : "game over\n");
  }
});

test("the trace tells which move took each cell", () => {
  for (let seed = 0; seed < 100; seed++) {
    const { input, owners } = playedByHand(seeded(seed));
    assert.equal([...engine.explain("kvadrater", input).trace.arrays.owners], owners.flat());
  }
});

test("a move on a taken cell names the earlier move", () => {
  assert.match(assertRefused("kvadrater", "4 4 3\n4 4\n1 1\n2 3\n", "taken", 4, 1).message, "move 2");
});

test("a move off the board is refused", () => {
  assertRefused("kvadrater", "4 5 1\n5 4\n", "out_of_range", 2, 1);
});

test("a board past the contest's limit is solved with a notice", () => {
  assertNoticed("kvadrater", "10000 1000 1\n1 1\n", "past_limit", "1001 1 1000\n");
});

test("the checker says what is wrong with a move", () => {
  assert.match(assertWrong("kvadrater", SAMPLE, "6 3 3", "smaller").message, "(6, 3) gives only a square of 3");
  assertWrong("kvadrater", SAMPLE, "3 6 3", "taken");
  assertWrong("kvadrater", SAMPLE, "5 2 5", "wrong_side");
  assertWrong("kvadrater", SAMPLE, "game over", "not_over");
  assertWrong("kvadrater", "2 3 0", "1 2 2", "tie");
  assertWrong("kvadrater", "1 1 1 1 1", "1 1 1", "is_over");
  assert.ok(engine.check("kvadrater", "1 1 1 1 1", "GAME\r\nOver").accepted);
});

test("the test set reaches every limit, and all the largest at once", () => {
  const headings = testSetLines("kvadrater").map(([heading]) => heading);
  const [rows, columns, moves] = times(3, (place) => headings.map((heading) => heading[place]));
  assertReachesLimits("kvadrater", { rows, columns, moves });
  assert.ok(headings.some((heading) => heading.join(" ") === "1000 1000 100"));
});

test.run();
