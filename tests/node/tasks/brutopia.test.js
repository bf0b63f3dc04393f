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

const TWO_RUNS = "12 6\n0 3\n1 2\n3 5\n7 11\n8 10\n9 10\n";
const inputOf = (stations, trips) => lines([[stations, trips.length], ...trips]);

function randomTrips(int, stations, count, longest) {
  return times(count, () => {
    const from = int(0, stations - 2);
    return [from, Math.min(from + int(1, longest), stations - 1)];
  });
}

/** Visits every station at which something happens, and buys what is lacking there. */
function rideAlong(trips) {
  const change = new Map();
  for (const [from, to] of trips) change.set(from, (change.get(from) ?? 0) + 1).set(to, (change.get(to) ?? 0) - 1);
  let [riders, onBoard, bought, lastPurchase, overallPeak] = [0, 0, 0, 0, 0];
  for (const station of Float64Array.from(change.keys()).sort()) {
    riders += change.get(station);
    bought += Math.max(0, riders - onBoard);
    if (riders > onBoard) lastPurchase = station;
    overallPeak = Math.max(overallPeak, riders);
    onBoard = riders === 0 ? 0 : Math.max(onBoard, riders);
  }
  return { output: `${bought}\n`, lastPurchase, overallPeak };
}

const caseOf = (stations, trips) => ({ input: inputOf(stations, trips), ...rideAlong(trips) });

function smallCase(int) {
  const stations = int(2, 30);
  return caseOf(stations, randomTrips(int, stations, int(0, 14), int(1, 10)));
}

test("agrees with riding along station by station", () => assertAgreesWithBruteForce("brutopia", smallCase));

test("agrees on many trips, for lines and trips of every length and in every order", () => {
  const orders = [() => 0, (a, b) => a[0] - b[0], (a, b) => b[0] - a[0], (a, b) => a[1] - b[1]];
  const largeCase = (int) => {
    const stations = int(2, 2 ** int(1, 30));
    const trips = times(int(1, 3), () => randomTrips(int, stations, int(1, 2 ** int(1, 14)), 2 ** int(0, 30))).flat();
    return caseOf(stations, trips.sort(orders[int(0, 3)]));
  };
  assertAgreesWithBruteForce("brutopia", largeCase, 300);
});

/** Many long trips in a few crowds, which may touch or overlap, and some sharp peaks of short trips. */
function crowdedCase(int) {
  const stations = int(3000, 2 ** int(12, 30));
  const crowd = (count, from, to) =>
    randomTrips(int, to - from + 1, count, to - from).map((trip) => trip.map((stop) => stop + from));
  const cut = (index, parts) => Math.floor((index * (stations - 4)) / parts);
  const parts = int(1, 5);
  const crowds = times(parts, (i) => crowd(9000, cut(i, parts) + int(0, 2), cut(i + 1, parts) + int(0, 2)));
  const spikes = times(int(0, 3), () => int(0, stations - 4)).map((from) => crowd(int(1, 5000), from, from + 3));
  return caseOf(stations, [...crowds, ...spikes].flat());
}

test("agrees on crowded trains, where most stops are not sorted", () =>
  assertAgreesWithBruteForce("brutopia", crowdedCase, 25));

test("on a crowded train too, the checker names the very station of the peak", () => {
  const trains = times(8, (seed) => crowdedCase(seeded(seed))).filter(
    (train) => train.output - 1 !== train.overallPeak,
  );
  assert.ok(trains.length > 4);
  for (const { input, output, lastPurchase } of trains)
    assert.is(assertWrong("brutopia", input, `${output - 1}`, "too_few").params.station, lastPurchase);
});

test("the steps hand each ticket on legally, and end on the answer", () => {
  for (let seed = 0; seed < 500; seed++) {
    const { input, output } = smallCase(seeded(seed));
    const { steps } = engine.explain("brutopia", input).trace;
    const [inUse, spare] = [new Map(), new Map()];
    for (const { kind, friend, ticket, giver, riders } of steps) {
      if (kind === "empty") spare.clear();
      if (kind === "buy") assert.is(spare.size, 0, input);
      if (kind === "take") assert.ok(spare.get(ticket) === giver && spare.delete(ticket), input);
      if (kind === "buy" || kind === "take") inUse.set(ticket, friend);
      if (kind === "leave") assert.ok(inUse.delete(ticket) && spare.set(ticket, friend), input);
      assert.is(inUse.size, riders, input);
    }
    assert.is(`${steps.at(-1).bought}\n`, output);
  }
});

test("a trip that does not go forwards is refused at its B, however late it comes", () => {
  assert.match(assertRefused("brutopia", "5 2\n0 2\n3 3\n", "backwards", 3, 3).message, "friend 2");
  const trips = times(9000, (i) => (i === 7000 ? [40, 7] : [1, 2]));
  assert.match(assertRefused("brutopia", inputOf(50, trips), "backwards", 7002, 4).message, "friend 7001");
});

test("a station off the line is refused", () => {
  assertRefused("brutopia", "5 1\n0 5\n", "out_of_range", 2, 3);
  assertRefused("brutopia", "5 1\n-1 2\n", "out_of_range", 2, 1);
});

test("past the contest's limits there is a notice, and past the caps an error", () => {
  assertNoticed("brutopia", "2000000000 2\n1999999998 1999999999\n0 1\n", "past_limit", "2\n");
  assertNoticed("brutopia", `2 1000001\n${"0 1\n".repeat(1000001)}`, "past_limit", "1000001\n");
  assertRefused("brutopia", "2000000001 0\n", "past_cap", 1, 1);
  assertRefused("brutopia", "5 10000001\n", "past_cap", 1, 3);
});

test("the checker says why a count is wrong", () => {
  assert.match(assertWrong("brutopia", TWO_RUNS, "3", "overall_peak").message, "from 5 to 7");
  assert.match(assertWrong("brutopia", TWO_RUNS, "4", "too_few").message, "station 9");
  assert.match(assertWrong("brutopia", TWO_RUNS, "0", "too_few").message, "takes 2 to get everybody past station 1");
  assertWrong("brutopia", TWO_RUNS, "6", "too_many");
  assertWrong("brutopia", TWO_RUNS, "05", "wrong_token");
});

test("the test set reaches every limit", () => {
  const { groups, limits } = engine.tasks.find(({ id }) => id === "brutopia");
  const inputs = groups.flatMap(({ cases }) => cases).map((recipe) => text(engine.generate("brutopia", recipe)));
  const headers = inputs.map((input) => input.slice(0, 30).split(/\s/).map(Number));
  for (const [index, { min, max }] of [limits.stations, limits.friends].entries()) {
    const values = headers.map((header) => header[index]);
    assert.equal([Math.min(...values), Math.max(...values)], [min, max]);
  }
  assert.ok(inputs.some((input) => input.includes(`\n0 ${limits.stations.max - 1}\n`)));
});

test.run();
