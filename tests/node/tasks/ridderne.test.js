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
import { referenceOutput } from "../../support/reference.js";
import { assertReachesLimits, testSetLines } from "../../support/test-set.js";

const MODULUS = 1000003;
const SAMPLE = "3\n2 1 2\n2 2 3\n3 1 2 3\n";

const ringText = (wardrobes) => lines([wardrobes.length, ...wardrobes.map((own) => [own.length, ...own])]);
const sum = (numbers) => [...numbers].reduce((total, number) => total + number, 0);
const rising = (count) => times(count, (kind) => kind);

function smallRing(int) {
  const pool = times(int(1, 6), int(0, 1) ? (kind) => kind : () => int(0, 1e9));
  const fewest = int(0, 9) ? 1 : 0;
  return times(int(1, 6), () => times(int(fewest, 5), () => pool[int(0, pool.length - 1)]));
}

function countOneByOne(wardrobes, worn = []) {
  if (worn.length === wardrobes.length) return Number(worn.length === 1 || worn[0] !== worn.at(-1));
  const choices = [...new Set(wardrobes[worn.length])].filter((kind) => kind !== worn.at(-1));
  return sum(choices.map((kind) => countOneByOne(wardrobes, [...worn, kind])));
}

function countByTables(wardrobes) {
  const counts = wardrobes[0].map((first) => {
    let ways = new Map([[first, 1]]);
    for (const own of [...wardrobes.slice(1), [first]]) {
      const total = sum(ways.values());
      ways = new Map(own.map((kind) => [kind, (total - (ways.get(kind) ?? 0)) % MODULUS]));
    }
    return ways.get(first);
  });
  return sum(counts) % MODULUS;
}

test("agrees with trying every dressing", () =>
  assertAgreesWithBruteForce("ridderne", (int) => {
    const wardrobes = smallRing(int);
    return { input: ringText(wardrobes), output: lines([countOneByOne(wardrobes)]) };
  }));

test("agrees with plain tables on long rings, as small and wide kinds come and go", () =>
  assertAgreesWithBruteForce(
    "ridderne",
    (int) => {
      const [width, drift, firstWide] = [int(2, 40), int(0, int(0, 20)), int(0, 300)];
      const wardrobes = times(int(2, 120), (knight) => {
        const nearby = times(width, (i) => Math.floor((knight * drift) / 2) + i);
        const own = shuffled(int, nearby).slice(int(0, int(0, width - 1)));
        return own.map((kind) => (kind < firstWide ? kind : kind * 65536));
      });
      return { input: ringText(wardrobes), output: lines([countByTables(wardrobes)]) };
    },
    300,
  ));

test("agrees with plain tables on wardrobes within the contest's rules", () =>
  assertAgreesWithBruteForce(
    "ridderne",
    (int) => {
      const pool = shuffled(int, rising(100)).slice(int(0, 97));
      const fewest = int(1, pool.length - 1);
      const wardrobes = times(int(2, 25), () => shuffled(int, pool).slice(0, int(fewest, pool.length - 1)));
      return { input: ringText(wardrobes), output: lines([countByTables(wardrobes)]) };
    },
    200,
  ));

test("the largest wardrobes that are solved overflow nothing", () => {
  const int = seeded(1);
  for (const pool of [1000, 1100, 3000]) {
    const wardrobes = times(40, (knight) => shuffled(int, rising(pool)).slice(0, knight ? 1000 : 9));
    assert.is(engine.solve("ridderne", ringText(wardrobes)).output, lines([countByTables(wardrobes)]));
  }
});

test("equal wardrobes follow the formula for colouring a ring, up to the cap", () => {
  for (const knights of [999n, 1000n, 10000n]) {
    const count = (98n ** knights + (-1n) ** knights * 98n) % BigInt(MODULUS);
    assert.is(engine.solve("ridderne", ringText(times(Number(knights), () => rising(99)))).output, `${count}\n`);
  }
});

test("the tables that are taught end on the answer, with a valid dressing whenever there is one", () => {
  for (let seed = 0; seed < 2000; seed++) {
    const wardrobes = smallRing(seeded(seed));
    const { output, trace } = engine.explain("ridderne", ringText(wardrobes));
    assert.equal(
      [trace.steps.at(-1).sum, Number(output)],
      times(2, () => countOneByOne(wardrobes)),
    );
    const worn = [...(trace.arrays.worn ?? [])];
    assert.is(worn.length, output === "0\n" ? 0 : wardrobes.length);
    assert.ok(worn.every((kind, knight) => wardrobes[knight].includes(kind)));
    assert.ok(worn.length === 1 || worn.every((kind, knight) => kind !== worn.at(knight - 1)));
  }
  const large = engine.generate("ridderne", { shape: "mixed", size: 1000 });
  assert.is(`${engine.explain("ridderne", large).trace.steps.at(-1).sum}\n`, referenceOutput("ridderne", large));
});

test("the trace has the table for each of the first knight's kinds, also where the steps skip it", () => {
  const wardrobes = times(16, (knight) => rising(16 + (knight % 3)));
  const { facts, arrays, steps } = engine.explain("ridderne", ringText(wardrobes)).trace;
  assert.equal([facts.tables, steps.filter(({ kind }) => kind === "start").length], [16, 1]);
  assert.equal([arrays.ways.length, arrays.totals.length], [16 * 18 * 16, 16 * 16]);
  for (const first of rising(16)) {
    const waysAt = (knight) => rising(16).map((kind) => arrays.ways[(first * 18 + kind) * 16 + knight]);
    assert.equal(
      waysAt(0),
      rising(16).map((kind) => Number(kind === first)),
    );
    assert.equal(
      waysAt(1),
      rising(16).map((kind) => Number(kind !== first)),
    );
  }
});

test("a repeated kind, an empty wardrobe and a lone knight each draw a notice", () => {
  const repeat = assertNoticed("ridderne", "2\n1 7\n4 1 2 1 2\n", "listed_twice", "2\n");
  assert.equal([repeat.line, repeat.column], [3, 7]);
  assert.is(assertNoticed("ridderne", "2\n1 7\n0\n", "empty_wardrobe", "0\n").line, 3);
  assertNoticed("ridderne", "1\n3 4 5 6\n", "lone_knight", "3\n");
});

test("past the contest's limits there is a notice, and past the caps an error", () => {
  assertNoticed("ridderne", "2\n1 1000000000\n2 0 1000000000\n", "past_limit", "1\n");
  assertNoticed("ridderne", ringText([rising(100), [0]]), "past_limit", "99\n");
  assertNoticed("ridderne", ringText(times(1002, () => [0, 1])), "past_limit", "2\n");
  assertRefused("ridderne", "10001\n", "past_cap", 1, 1);
  assertRefused("ridderne", "2\n1001\n", "past_cap", 2, 1);
  assertRefused("ridderne", "2\n1 1000000001\n", "past_cap", 2, 3);
  assertRefused("ridderne", "0\n", "out_of_range", 1, 1);
  assertRefused("ridderne", "2\n1 -1\n", "out_of_range", 2, 3);
});

test("the checker recognises the usual mistakes", () => {
  assert.match(assertWrong("ridderne", SAMPLE, "6", "open_ring").message, "In 3 of those, knight 3 matches");
  assertWrong("ridderne", SAMPLE, "1000006", "not_reduced");
  assertWrong("ridderne", SAMPLE, "-1000000", "negative");
  assertWrong("ridderne", SAMPLE, "4", "wrong_count");
  assertWrong("ridderne", SAMPLE, "03", "wrong_token");
});

test("the test set reaches every limit", () => {
  const rings = testSetLines("ridderne");
  const wardrobes = rings.flatMap((ring) => ring.slice(1));
  assertReachesLimits("ridderne", {
    knights: rings.map(([[knights]]) => knights),
    kinds: wardrobes.map(([count]) => count),
    armour: wardrobes.flatMap((own) => own.slice(1)),
  });
});

test.run();
