// The bulk reader (c/core/scan.c), seen through tasks whose traces give back every number that was read.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertRefused, engine, seeded, times } from "../support/engine.js";

const PLAIN_SPACES = [" ", "\n", "\r\n", "\t", "  \n\n", " ".repeat(70)];
const PASTED_SPACES = ["\u00a0", "\u2009", "\ufeff "];

/** Numbers as text, now and then padded with zeros or parted by an odd space. */
function written(int, numbers) {
  const rarely = 4 ** int(1, 7);
  const space = () => (int(0, rarely) ? PLAIN_SPACES[int(0, int(0, 5))] : PASTED_SPACES[int(0, 2)]);
  const digits = (number) => `${Math.abs(number)}`.padStart(int(0, rarely) ? 0 : int(1, 20), "0");
  return numbers.map((number) => `${space()}${number < 0 ? "-" : ""}${digits(number)}`).join("");
}

test("signed numbers of every length come back as they were written", () => {
  for (let seed = 0; seed < 300; seed++) {
    const int = seeded(seed);
    const [count, digits] = [int(1, 2 ** int(1, 14)), int(0, 9)];
    const numbers = times(2 * count, () => int(-1, 1) * int(0, 10 ** int(0, digits)) || 0);
    const { friends } = engine.explain("motested", `${count}${written(int, numbers)}`).trace.arrays;
    assert.is(friends.join(), numbers.join(), `seed ${seed}`);
  }
});

test("so do unsigned numbers up to two billion", () => {
  for (let seed = 0; seed < 300; seed++) {
    const int = seeded(seed);
    const trips = times(int(1, 100), () => int(0, 2 * 10 ** int(0, 9) - 2)).map((from) => [from, from + 1]);
    const { bars } = engine.explain("brutopia", `2000000000 ${trips.length}${written(int, trips.flat())}`).trace.arrays;
    assert.equal(
      trips.map((_, i) => [bars[6 * i + 1], bars[6 * i + 2]]),
      trips,
    );
  }
});

const HEADERS = { motested: "", brutopia: "2000000000 " };

/** The token stands first on line `before + 2`, among plain ones. */
const among = (task, token, before) =>
  Buffer.from(
    `${HEADERS[task]}${before + 21}\n${"1 22\n".repeat(before)}${token} 99\n${"1 22\n".repeat(20)}`,
    "latin1",
  );

test("no stray byte passes, wherever it stands in a number", () => {
  const strays = times(256, (byte) => String.fromCharCode(byte)).filter((byte) => !/[\d\t-\r ]/.test(byte));
  for (const task of Object.keys(HEADERS))
    for (const [index, stray] of strays.entries())
      for (const token of [`1${stray}2`, `1${stray}`, stray, `${stray}${stray}1`, `-${stray}1`])
        assertRefused(task, among(task, token, index % 32), "not_a_number", (index % 32) + 2, 1);
});

test("a stray minus is found on either side of a batch's end", () => {
  for (let before = 810; before < 830; before++)
    for (const token of ["-", "1-", "12-3", "123--4", "1234-5", "--1"])
      assertRefused("motested", among("motested", token, before), "not_a_number", before + 2, 1);
});

test("a number that is too large never wraps round into range", () => {
  for (const token of ["2000000000", "2147483648", "4294967297", "10000000001", "1000000000001", "10000000000000001"]) {
    assertRefused("brutopia", among("brutopia", token, 9), "out_of_range", 11, 1);
    assertRefused("motested", among("motested", token, 9), "past_cap", 11, 1);
    assertRefused("motested", among("motested", `-${token}`, 9), "out_of_range", 11, 1);
  }
});

test.run();
