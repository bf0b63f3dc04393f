// The rules for input that all tasks share (docs/tasks.md), row by row.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createEngine } from "../../dist/index.js";
import {
  assertNoticed,
  assertRefused,
  assertWrong,
  engine,
  errorOf,
  lines,
  seeded,
  taskFile,
  tasks,
  text,
  times,
} from "../support/engine.js";
import { referenceOutput } from "../support/reference.js";

const SPACING = {
  CRLF: (input) => input.replaceAll("\n", "\r\n"),
  CR: (input) => input.replaceAll("\n", "\r"),
  "a byte order mark": (input) => `\ufeff${input}`,
  tabs: (input) => input.replaceAll(" ", "\t"),
  "extra spaces": (input) => `  ${input.replaceAll(" ", "   ").replaceAll("\n", " \n ")}`,
  "blank lines": (input) => `\n${input.replaceAll("\n", "\n\n")}`,
  "no final newline": (input) => input.trimEnd(),
  "one line": (input) => input.replaceAll("\n", " "),
  "a number per line": (input) => input.replaceAll(" ", "\n"),
  "no-break spaces": (input) => input.replaceAll(" ", "\u00a0"),
  "thin spaces": (input) => input.replaceAll(" ", "\u2009").replaceAll("\n", "\u202f\n"),
};

const SPELLING = {
  "U+2212 for minus": (input) => input.replaceAll("-", "\u2212"),
  "an en dash for minus": (input) => input.replaceAll("-", "\u2013"),
  "plus signs": (input) => input.replace(/(?<!\S)\d/g, "+$&"),
  "leading zeros": (input) => input.replace(/\d+/g, "00$&"),
  "many leading zeros": (input) => input.replace(/\d+/g, `${"0".repeat(20)}$&`),
};

/** Their grids are rows of digits, not of numbers. */
const DIGIT_TASKS = ["sudoku", "demning"];

for (const { id, size } of tasks) {
  const [{ input: sample }] = await taskFile(id, "samples");
  const inputs = [sample, text(engine.generate(id, { size: Math.min(size.max, 400) }))];
  const solutions = inputs.map((input) => ({ output: referenceOutput(id, input), notices: [] }));

  for (const [name, change] of Object.entries({ ...SPACING, ...(DIGIT_TASKS.includes(id) ? {} : SPELLING) }))
    test(`${id}: ${name}`, () => {
      for (const [index, input] of inputs.entries()) assert.equal(engine.solve(id, change(input)), solutions[index]);
    });

  test(`${id}: empty input and UTF-16 are refused`, () => {
    for (const blank of ["", " \n\n", "\ufeff"]) assertRefused(id, blank, "empty", 1, 1);
    const littleEndian = Buffer.from(`\ufeff${sample}`, "utf16le");
    for (const bytes of [littleEndian, littleEndian.subarray(2), Buffer.from(littleEndian).swap16()])
      assertRefused(id, bytes, "utf16", 1, 1);
  });

  test(`${id}: too few numbers, and numbers left over, are refused`, () => {
    errorOf(() => engine.solve(id, sample.replace(/\S+\s*$/, "")));
    assert.is(errorOf(() => engine.solve(id, `${sample}7\n`)).line, sample.split("\n").length);
  });

  if (id !== "sudoku")
    test(`${id}: what is no whole number, or overflows, is refused where it stands`, () => {
      for (const token of ["five", "1.5", "1,000", "1e3", "--1", "-", "5-"]) {
        const { message } = assertRefused(id, `\n  ${sample.replace(/\S+/, token)}`, "not_a_number", 2, 3);
        assert.match(message, `found "${token}"`);
      }
      for (const token of ["4294967299", "18446744073709551619", "9".repeat(500)])
        assert.match(errorOf(() => engine.solve(id, sample.replace(/\S+/, token))).message, token.slice(0, 20));
    });
}

test("sizes past the contest's limits get a notice, and past the cap an error at once", () => {
  assertNoticed("motested", lines([100_001, ...times(100_001, () => "4 5")]), "past_limit", "4 5\n");
  const before = engine.memoryBytes;
  assertRefused("brutopia", "10 2000000000\n", "past_cap", 1, 4);
  assert.is(engine.memoryBytes, before);
});

test("a line with a number too few or too many is blamed, and not the place where the numbers run out", () => {
  for (const { id } of tasks.filter(({ id }) => ![...DIGIT_TASKS, "ridderne"].includes(id))) {
    const rows = text(engine.generate(id)).trimEnd().split("\n");
    for (const index of [1, 2, rows.length - 2])
      for (const changed of [`${rows[index]} 1`, rows[index].replace(/ \S+$/, "")].filter(
        (row) => row !== rows[index],
      )) {
        const { params } = assertRefused(id, rows.with(index, changed).join("\r\n\n"), "odd_line", 2 * index + 1, 1);
        assert.equal([params.numbers, params.wanted], [changed.split(" ").length, rows[index].split(" ").length]);
      }
  }
});

test("so is a wardrobe that does not have the size it gives", () => {
  assert.match(assertRefused("ridderne", "3\n3 1 2\n2 2 3\n2 7 8\n", "odd_line", 2, 1).message, "4 numbers");
});

test("lines that are only broken in an unusual place are not blamed for a later fault", () => {
  assertRefused("fjellklatring", "2 2\n1\n2 3 4\n1 0\n0 7\n", "out_of_range", 5, 3);
  assertRefused("fjellklatring", "2 2\n1\n2\n3 4\n1 7\n0 0\n", "out_of_range", 5, 3);
  assertRefused("kvadrater", "9 9 3\n5 12\n1\n1 2\n", "out_of_range", 2, 3);
});

test("an input past the byte limit is refused unread", () => {
  assertRefused("motested", { size: 6e8, readInto: () => assert.unreachable() }, "too_large", 1, 1);
});

test("lines and columns are right with every line ending, and count characters", () => {
  for (const end of ["\n", "\r\n", "\r"])
    assertRefused("motested", `\ufeff2${end}1 2${end}\u00a0\u22123 x`, "not_a_number", 3, 5);
  assertRefused("motested", "\ufeffx", "not_a_number", 1, 1);
});

test("a fault is found wherever it stands among many numbers, across the reader's chunks", () => {
  const int = seeded(1);
  const rows = times(30_000, () => `${int(-9999, 9999)} ${int(-9, 9)}`);
  for (let round = 0; round < 200; round++) {
    const [line, end] = [int(0, rows.length - 1), ["\n", "\r\n"][round % 2]];
    const [token, code] = [
      ["1x", "not_a_number"],
      ["-", "not_a_number"],
      ["3-4", "not_a_number"],
      ["-4294967296", "out_of_range"],
    ][int(0, 3)];
    assertRefused("motested", [rows.length, ...rows.with(line, `7 ${token}`)].join(end), code, line + 2, 3);
  }
});

test("numbers of every length are read exactly in bulk", () => {
  const int = seeded(2);
  for (let round = 0; round < 2000; round++) {
    const heights = times(int(2, 60), () => int(0, 10 ** int(0, 9)));
    const written = heights.map(
      (height) => `${"0".repeat(int(0, 9) ? 0 : int(1, 9))}${height}${" ".repeat(int(0, 2))}`,
    );
    const steepest = Math.max(...heights.slice(1).map((height, index) => Math.abs(height - heights[index])));
    const input = lines([[1, heights.length], written, heights.map(() => 1)]);
    assert.is(engine.solve("fjellklatring", input).output, `${steepest}\n`, input);
  }
});

test("answers are compared by tokens, with invisible characters made visible", () => {
  const input = "1\n-2 3\n";
  assert.ok(engine.check("motested", input, " -2\r\n3\n\n").accepted);
  assert.match(assertWrong("motested", input, "\u22122 3", "wrong_token").message, "<U+2212>2");
  assert.match(assertWrong("motested", input, "-2\u00a03", "not_a_number").message, "-2<U+00A0>3");
  assertWrong("motested", input, "-2 03", "wrong_token");
  assertWrong("motested", input, "-2 3 0", "long_answer");
  assertWrong("motested", input, "\n", "no_answer");
});

test("10,000 good and bad runs leave the wasm memory as it was", async () => {
  const own = await createEngine();
  const inputs = tasks.map(({ id }) => [id, text(own.generate(id))]);
  const runEach = () => {
    for (const [id, input] of inputs) {
      own.explain(id, input);
      errorOf(() => own.solve(id, `${input} x`));
    }
    return own.memoryBytes;
  };
  assert.is(new Set(times(10_000 / (2 * inputs.length), runEach)).size, 1);
});

test.run();
