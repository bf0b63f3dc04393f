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
  shuffled,
  times,
} from "../../support/engine.js";
import { assertReachesLimits, testSetLines } from "../../support/test-set.js";

const UNFINISHED = "2 5\n5 10\n12 4\n4\n2\n2\n4\n5\n";
const LISE_WINS = "1 4\n9 100\n1\n3\n2\n5\n";

function playedByHand(int) {
  const ends = shuffled(
    int,
    times(100, (i) => i + 1),
  );
  const ladders = times(int(0, 49), (i) => ends.slice(2 * i, 2 * i + 2)).filter(([from]) => from !== 100);
  const throws = times(int(0, int(0, 9) ? 120 : 1999), () => int(1, 6));
  const input = lines([[ladders.length, throws.length], ...ladders, ...throws]);
  const [martin, lise] = ["Martin", "Lise"].map((name) => ({ name, square: 1, thrown: 0 }));
  for (const pips of throws) {
    const [player, other] = martin.thrown === lise.thrown ? [martin, lise] : [lise, martin];
    player.thrown++;
    player.square += pips;
    player.square = ladders.find(([from]) => from === player.square)?.[1] ?? player.square;
    if (player.square >= 100) return { input, output: lines([[player.name, player.thrown, other.square]]) };
  }
  return { input, output: lines([[martin.square, lise.square]]) };
}

const lastStep = (input) => engine.explain("stigespill", input).trace.steps.at(-1);

test("agrees with playing the game by hand", () => assertAgreesWithBruteForce("stigespill", playedByHand));

test("the steps end on the answer", () => {
  for (let seed = 0; seed < 500; seed++) {
    const { input, output } = playedByHand(seeded(seed));
    const { kind, played, martin, lise } = lastStep(input);
    const won = played % 2 ? ["Martin", (played + 1) / 2, lise] : ["Lise", played / 2, martin];
    assert.is(lines([kind === "won" ? won : [martin, lise]]), output);
  }
});

test("ladders that leave the game undefined are refused", () => {
  assert.match(assertRefused("stigespill", "2 0\n5 9\n5 20\n", "same_start", 3, 1).message, "from 5 to 9");
  assertRefused("stigespill", "2 0\n5 9\n9 20\n", "starts_on_end", 3, 1);
  assertRefused("stigespill", "2 0\n5 9\n20 5\n", "ends_on_start", 3, 4);
  assertRefused("stigespill", "1 0\n100 5\n", "out_of_range", 2, 1);
  assertRefused("stigespill", "1 0\n5 101\n", "out_of_range", 2, 3);
});

test("a throw of 7 is refused, even after the win", () => {
  assertRefused("stigespill", "1 2\n2 100\n1\n7\n", "out_of_range", 4, 1);
});

test("a bad throw is found wherever it stands", () => {
  for (const bad of [0, 7, 12])
    for (let place = 0; place < 20; place++)
      assertRefused(
        "stigespill",
        lines([[0, 20], ...times(20, () => 1).with(place, bad)]),
        "out_of_range",
        place + 2,
        1,
      );
});

test("two ladders to one square, or a ladder to its own start, draw a notice", () => {
  assertNoticed("stigespill", "2 2\n2 50\n3 50\n1\n2\n", "same_end", "50 50\n");
  assertNoticed("stigespill", "1 1\n2 2\n1\n", "goes_nowhere", "2 1\n");
});

test("past the contest's limits there is a notice, and past the caps an error", () => {
  assertNoticed("stigespill", `1 1000000\n2 1\n${"1\n".repeat(1e6)}`, "past_limit", "1 1\n");
  assertNoticed("stigespill", lines([[50, 1], ...times(50, (i) => [i + 1, i + 51]), 1]), "past_limit", "52 1\n");
  assertRefused("stigespill", "0 1000001\n", "past_cap", 1, 3);
  assertRefused("stigespill", "501 0\n", "past_cap", 1, 1);
});

test("the checker says which part is wrong", () => {
  assertWrong("stigespill", UNFINISHED, "Martin 3 7", "nobody_wins");
  assert.match(assertWrong("stigespill", UNFINISHED, "9 8", "wrong_square").message, "Lise ends the game on square 7");
  assertWrong("stigespill", LISE_WINS, "4 100", "wrong_winner");
  assertWrong("stigespill", LISE_WINS, "Martin 2 4", "wrong_winner");
  assertWrong("stigespill", LISE_WINS, "Lise 4 4", "all_throws");
  assertWrong("stigespill", LISE_WINS, "Lise 1 4", "wrong_round");
  assertWrong("stigespill", LISE_WINS, "Lise 2 100", "wrong_square");
  assertWrong("stigespill", LISE_WINS, "Lisa 2 4", "wrong_token");
  assert.ok(engine.check("stigespill", LISE_WINS, "LISE\n2 4").accepted);
});

test("generated games end as their shapes say", () => {
  for (let size = 3; size < 80; size++)
    for (const shape of ["classic", "exact", "ladder_win"]) {
      const { kind, played } = lastStep(engine.generate("stigespill", { shape, size }));
      assert.equal([kind, played], ["won", size], `${shape} of ${size}`);
    }

  const ending = (shape) => lastStep(engine.generate("stigespill", { shape, size: 1999 }));
  for (const shape of ["exact", "ladder_win"]) assert.equal([ending(shape).played, ending(shape).martin], [1999, 100]);
  assert.ok(ending("classic").martin > 100);
  assert.ok(ending("early_win").played < 1000);
  assert.is(ending("unfinished").kind, "unfinished");
});

test("the test set reaches every limit, and has ladders at both ends of the board", () => {
  const games = testSetLines("stigespill");
  assertReachesLimits("stigespill", { ladders: games.map(([[n]]) => n), throws: games.map(([[, m]]) => m) });
  const ladders = games.flatMap((game) => game.slice(1, 1 + game[0][0]));
  for (const square of [1, 99]) assert.ok(ladders.some(([from]) => from === square));
  for (const square of [1, 100]) assert.ok(ladders.some(([, to]) => to === square));
});

test.run();
