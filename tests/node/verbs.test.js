// What the verbs do alike for every task: comparing, shrinking, normalizing, and refusing wrong arguments.
import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Verbs } from "../../web/engine/verbs.js";
import { engine, errorOf, lines, seeded, tasks, text, times } from "../support/engine.js";

const verbs = new Verbs(await WebAssembly.compile(readFileSync(new URL("../../.build/engine.wasm", import.meta.url))));

function differenceOf(right, answer) {
  const { code, line, column, params } = verbs.compare(right, answer);
  return [code, line, column, params.expected, params.found];
}

test("answers agree whatever their case and white space, also when they are empty", () => {
  assert.is(verbs.compare("Ja 12\n\næ\n", " jA\r\n12\tæ"), null);
  assert.is(verbs.compare("", " \n"), null);
  assert.equal(differenceOf("", "0"), ["long_answer", 1, 1, undefined, "0"]);
  assert.equal(differenceOf("12 3", "1 23"), ["wrong_token", 1, 1, "12", "1"]);
  assert.equal(differenceOf("12 3", "12 34"), ["wrong_token", 1, 4, "3", "34"]);
  assert.equal(differenceOf("12 3", "12"), ["wrong_token", 1, 3, "3", ""]);
});

test("every token of a long answer counts", () => {
  const rows = times(100_000, (row) => row);
  assert.is(verbs.compare(lines(rows), rows.join(" ")), null);
  for (const row of [0, 12_773, 12_774, 50_000, 99_999])
    assert.equal(differenceOf(lines(rows), lines(rows.with(row, "x"))), ["wrong_token", row + 1, 1, `${row}`, "x"]);
  assert.is(verbs.compare(lines(rows), lines(rows.slice(0, -1))).params.expected, "99999");
});

test("every byte of a long token counts, and the message shows where they differ", () => {
  const right = `${"ø".repeat(100_000)}\n`;
  assert.is(verbs.compare(right, right), null);
  for (const place of [0, 13, 14, 16, 17, 32_768, 99_999]) {
    const [code, , column, expected, found] = differenceOf(right, [...right].with(place, "å").join(""));
    assert.equal([code, found[place + 1 - column]], ["wrong_token", "å"]);
    assert.match(expected, /^ø+…?$/);
  }
  for (const answer of [right.slice(1), `ø${right}`]) assert.is(verbs.compare(right, answer).code, "wrong_token");
});

const codeWith = (flags) => (right, answer) => verbs.compare(right, answer, flags.split(" "))?.code ?? "accepted";

test("flags make case or white space count", () => {
  const [cased, spaced] = [codeWith("case_sensitive"), codeWith("space_change_sensitive")];
  assert.equal(
    [cased("Ja 1\n", "Ja\t1"), cased("Ja", "JA"), cased("Ja", " ")],
    ["accepted", "wrong_token", "no_answer"],
  );
  assert.is(spaced(" Ja  1\n", " JA  1\n"), "accepted");
  for (const answer of ["a b", "a b\n\n", "a  b\n", "a\nb\n", " a b\n", "a b\r\n"])
    assert.is(spaced("a b\n", answer), "wrong_space", answer);
  const { line, column } = verbs.compare("a\nb c\n", "a\nb  c\n", ["space_change_sensitive"]);
  assert.equal([line, column], [2, 3]);
});

test("a number passes within either tolerance, and words are still compared as words", () => {
  const rows = [
    ["float_absolute_tolerance 0.5", "1000", ["1000.5", "+999.5", "1e3", "1000."], ["1000.51", "-1000"]],
    ["float_relative_tolerance 1e-2", "-1000", ["-1010", "-.99E+3"], ["-1011", "1000"]],
    ["float_relative_tolerance 1e-2", "0", ["-0.0", "0e999", "1e-999"], ["1e-30"]],
    [
      "float_tolerance 1e-6",
      "0",
      ["0.000001", "-1e-6"],
      ["0.0000011", "nan", "inf", "1e999", "0,0", ".", "0e", "0x", "--0", "0.0.0"],
    ],
    ["float_tolerance 1e-6", "1e300", [`1${"0".repeat(300)}`, `0.${"0".repeat(999)}1e1300`], ["1e299"]],
    ["float_tolerance 0", "0.1", [`0.1${"0".repeat(40)}`, "00.10", "1e-1"], ["0.100000000000001"]],
  ];
  for (const [flags, right, near, far] of rows) {
    for (const answer of near) assert.is(codeWith(flags)(`x ${right}`, `X ${answer}`), "accepted", answer);
    for (const answer of far) assert.is(codeWith(flags)(`x ${right}`, `X ${answer}`), "wrong_number", answer);
  }
  const loose = codeWith("float_tolerance 1");
  assert.equal(
    [loose("NaN", "nan"), loose("1st", "2st"), loose("1 2", "1")],
    ["accepted", "wrong_token", "wrong_number"],
  );
  assert.is(verbs.compare("1", "1.0").code, "wrong_token");
  for (const flags of ["exact", "float_tolerance", "float_tolerance x", "float_tolerance -1"])
    assert.throws(
      () => codeWith(flags)("1", "1"),
      (error) => error instanceof RangeError,
    );
});

test("numbers are read as JavaScript reads them", () => {
  const int = seeded(1);
  for (let round = 0; round < 2000; round++) {
    const [a, b] = times(2, () => `${int(-9999, 9999)}.${int(0, 10 ** int(0, 9))}e${int(-9, 9)}`);
    const error = Math.abs(a - b);
    assert.is(codeWith(`float_absolute_tolerance ${error}`)(a, b), "accepted", `${a} ${b}`);
    assert.is(codeWith(`float_absolute_tolerance ${error * (1 - 2 ** -52)}`)(a, b), "wrong_number", `${a} ${b}`);
    const wide = a * 10 ** int(-290, 290);
    assert.is(codeWith("float_relative_tolerance 2e-14")(`${wide}`, wide.toExponential(60)), "accepted", `${wide}`);
  }
});

/** Shrinks, and counts how many times the input is read. */
function shrinkCounting(task, input, from) {
  const bytes = Buffer.from(input);
  let read = 0;
  const readInto = (offset, target) => (read += bytes.copy(target, 0, offset));
  return { smaller: engine.shrink(task, { size: bytes.length, readInto }, from), passes: read / bytes.length };
}

const farFriends = (count) => lines([count, [1e6, 1e6], ...times(count - 2, (i) => [i % 99, 7]), [-1e6, -1e6]]);

test("an input that draws notices shrinks to a valid one in a few passes", () => {
  const noticed = [
    ["motested", farFriends(4000)],
    ["motested", farFriends(200_002)],
    ["flyttehjelp", lines([300_000, ...times(299_999, (corner) => [corner, corner + 1])])],
    ["ridderne", lines([3000, ...times(3000, () => [3, 1e9, 5, 5])])],
    ["fjellklatring", lines([[600, 2], ...times(600, () => [0, 2e9]), ...times(600, () => [1, 1])])],
    ["demning", lines(["300 300", "0 1", 5, ...times(300, () => "0".repeat(300))])],
  ];
  for (const [task, input] of noticed) {
    const { smaller, passes } = shrinkCounting(task, input);
    engine.validate(task, smaller.input);
    assert.ok(smaller.input.length < input.length && passes < 50, `${task} took ${passes} passes`);
  }
});

test("shrinking gives up in good time where no change is valid", () => {
  const street = lines([99_999, ...times(99_998, (corner) => [corner, corner + 1])]);
  assert.ok(shrinkCounting("flyttehjelp", street, 130_000).passes < 50); // one road fewer leaves two centres
  assert.is(engine.shrink("ridderne", "1\n2 7 1000000000\n"), null);
  assert.is(engine.shrink("brutopia", engine.generate("brutopia", { size: 200_000 }), 2 ** 31 - 1), null);
  assert.is(errorOf(() => engine.shrink("flyttehjelp", "4\n0 1\n1 2\n2 0\n")).code, "cycle");
});

test("normalizing gives back the contest's own layout", () => {
  for (const { id, shapes } of tasks)
    for (const shape of shapes) {
      const clean = text(engine.generate(id, { shape }));
      const pasted = `\ufeff ${clean.replaceAll(" ", "\u00a0 ").replaceAll("\n", "\t").replaceAll("-", "\u2212")}`;
      for (const input of [clean, pasted]) assert.is(text(verbs.normalize(id, input)), clean, `${id} ${shape}`);
    }
  assert.is(text(verbs.normalize("demning", "3 3 +0 01 2\r9 1 9\r9 0 8\r9 7 9")), "3 3\n0 1\n2\n919\n908\n979\n");
  for (const more of ["", `\n1${".".repeat(80)}`])
    assert.is(text(verbs.normalize("sudoku", ".".repeat(81) + more)), "0 0 0 0 0 0 0 0 0\n".repeat(9));
});

test("wrong use of the API is told apart from bad input, and says what is wrong", () => {
  const town = "1\n0 0\n";
  const mistakes = [
    [() => engine.solve("chess", "1"), RangeError, 'no task "chess"'],
    [() => engine.solve(undefined, "1"), RangeError, "task must be a name, not undefined"],
    [() => engine.solve("sudoku", 5), TypeError, "input must be a string or a Uint8Array, not 5"],
    [() => engine.solve("sudoku", new ArrayBuffer(1)), TypeError, "not a value of type ArrayBuffer"],
    [() => engine.solve("sudoku", { readInto() {} }), RangeError, "input's size must be a whole number"],
    [() => engine.check("motested", town), TypeError, "answer must be a string or a Uint8Array, not undefined"],
    [() => engine.check("motested", town, 0), TypeError, "answer must be"],
    [() => engine.shrink("motested"), TypeError, "input must be"],
    [() => engine.explain("motested", town, { x: 0, y: 0 }), RangeError, "window's width must be a number"],
    [() => engine.generate("kvadrater", 5), TypeError, "recipe must be an object"],
    [() => engine.generate("kvadrater", { size: "5" }), RangeError, 'from 1 to 1000, not the string "5"'],
    [() => engine.generate("kvadrater", { size: 1e9 }), RangeError, "size must be"],
    [() => engine.generate("kvadrater", { shape: "blob" }), RangeError, 'no shape "blob"'],
    ...[-1, 0.5, 5n].map((seed) => [() => engine.generate("kvadrater", { seed }), RangeError, "seed must be"]),
    ...[-1, 0.5, NaN, "1", 2 ** 32].map((from) => [() => engine.shrink("motested", town, from), RangeError, "(from)"]),
  ];
  for (const [run, type, words] of mistakes)
    assert.throws(run, (error) => error instanceof type && error.message.includes(words), `${run}`);
});

test.run();
