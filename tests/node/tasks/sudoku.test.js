import { existsSync, readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertRefused, assertWrong, engine, errorOf, lines, seeded, text, times } from "../../support/engine.js";
import {
  CROWDED,
  cellsOf,
  disguised,
  FULL,
  gridText,
  KNOTTED,
  listText,
  MISLEADING,
  PUZZLE,
} from "../../support/sudoku.js";

const SHARED = new URL("../../../../shared/cases/", import.meta.url);
const TASK = engine.tasks.find(({ id }) => id === "sudoku");
const generated = (shape, size, seed) => cellsOf(text(engine.generate("sudoku", { shape, size, seed })));
const solve = (input) => engine.solve("sudoku", input).output;
const stepsOf = (cells) => engine.explain("sudoku", gridText(cells)).trace.steps;
const emptyCount = (cells) => cells.filter((digit) => digit === 0).length;

const LINE = listText([PUZZLE]);

const places = (cell) => [Math.floor(cell / 9), cell % 9, Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)];
const sees = (a, b) => a !== b && places(a).some((place, kind) => place === places(b)[kind]);
const PEERS = times(81, (cell) => times(81, (other) => other).filter((other) => sees(cell, other)));
const fits = (cells, cell, digit) => PEERS[cell].every((peer) => cells[peer] !== digit);
const options = (cells, cell) => times(9, (index) => index + 1).filter((digit) => fits(cells, cell, digit));

/** Up to two completions, by plain backtracking. */
function completions(cells, found = []) {
  const open = cells.flatMap((digit, cell) => (digit ? [] : [{ cell, digits: options(cells, cell) }]));
  if (open.length === 0) return [...found, cells];
  const { cell, digits } = open.reduce((a, b) => (b.digits.length < a.digits.length ? b : a));
  return digits.reduce((all, digit) => (all.length < 2 ? completions(cells.with(cell, digit), all) : all), found);
}

function assertCompletes(puzzle, cells) {
  const isRight = (digit, cell) => digit > 0 && [0, digit].includes(puzzle[cell]) && fits(cells, cell, digit);
  assert.ok(cells.length === 81 && cells.every(isRight), listText([puzzle, cells]));
}

/** Holds the fast solver and the taught one to a known number of completions. */
function assertSolved(puzzle, count) {
  if (count === 0) return assert.match(errorOf(() => solve(gridText(puzzle))).code, /no_completion|clash/);
  const { output, trace } = engine.explain("sudoku", gridText(puzzle));
  assertCompletes(puzzle, cellsOf(output));
  assert.equal([...trace.arrays.digits.slice(-81)], cellsOf(output));
  assert.is(trace.steps.at(-1).kind, count === 1 ? "unique" : "several");
  if (count === 1) return;
  assertCompletes(puzzle, [...trace.arrays.other]);
  assert.not.equal([...trace.arrays.other], cellsOf(output));
}

test("agrees with plain backtracking on puzzles with no, one and many completions", () => {
  const seen = [0, 0, 0];
  for (let seed = 0; seed < 2000; seed++) {
    const int = seeded(seed);
    const puzzle = generated("easy", 0, seed);
    for (let holes = int(0, 85); holes > 0; holes--) puzzle[int(0, 80)] = 0;
    for (let cell = int(0, 80), tries = int(0, 6); tries > 0; tries--, cell = int(0, 80))
      puzzle[cell] = options(puzzle, cell).at(-1) ?? 0;
    const count = completions(puzzle).length;
    assertSolved(puzzle, count);
    seen[count]++;
  }
  assert.ok(Math.min(...seen) > 50, `${seen}`);
});

test("finds that sparse puzzles have no completion, however they are turned", () => {
  const int = seeded(1);
  for (const puzzle of [...CROWDED, KNOTTED])
    for (let turn = 0; turn < 30; turn++) assertSolved(disguised(int, puzzle), 0);
});

test("completes sparse puzzles that stall plain backtracking", () => {
  for (const puzzle of [...MISLEADING, Array(81).fill(0)]) assertSolved(puzzle, 2);
});

test("each forced step is forced, and each dead end is one", () => {
  const kinds = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const { steps, arrays } = engine.explain("sudoku", gridText(generated("expert", 64, seed))).trace;
    for (const [index, { kind, cell, digit, unit }] of steps.entries()) {
      kinds.add(kind);
      const before = (array) => arrays[array].subarray(81 * index - 81, 81 * index);
      const inUnit = (other) => places(other)[[2, 0, 1][Math.floor(unit / 9)]] === unit % 9;
      const holders = () =>
        times(81, (other) => other).filter(
          (other) => inUnit(other) && (before("candidates")[other] >> (digit - 1)) & 1,
        );
      if (kind === "only_candidate") assert.is(before("candidates")[cell], 1 << (digit - 1));
      if (kind === "no_candidate") assert.is(before("candidates")[cell] + before("digits")[cell], 0);
      if (kind === "only_place") assert.equal(holders(), [cell]);
      if (kind === "no_place") assert.equal(holders(), []);
      if (kind === "guess" || kind.startsWith("only")) assert.ok(fits(before("digits"), cell, digit));
    }
  }
  assert.is(kinds.size, 9);
});

if (existsSync(SHARED)) {
  const rows = (path) => readFileSync(new URL(path, SHARED), "utf8").trim().split("\n");

  test("agrees with the known counts of completions in ../shared", () => {
    for (const [puzzle, count] of rows("outside/sudoku/tdoku-test_puzzles.txt").map((row) => row.split(":")))
      assertSolved(cellsOf(puzzle), Number(count));
  });

  test("solves the lists in ../shared", () => {
    for (const name of ["17-clue", "top1465", "hardest"]) {
      const puzzles = rows(`sudoku-lists/${name}.txt`);
      const answers = solve(lines(puzzles)).split("\n");
      for (const [index, puzzle] of puzzles.entries()) assertCompletes(cellsOf(puzzle), cellsOf(answers[index]));
      for (const puzzle of puzzles.slice(0, 30)) assertSolved(cellsOf(puzzle), 1);
    }
  });
} else test.skip("the puzzles in ../shared");

test("generated puzzles have one solution, and the size and difficulty asked for", () => {
  const needs = { easy: ["only_place", false], medium: ["guess", false], hard: ["guess", true] };
  for (const shape of TASK.shapes.filter((name) => name !== "several"))
    for (let seed = 0; seed < 6; seed++) {
      const puzzle = generated(shape, 45, seed);
      assert.equal([emptyCount(puzzle), completions(puzzle).length], [45, 1]);
      const [kind, needed] = needs[shape] ?? ["unique", true];
      const kinds = stepsOf(puzzle).map((step) => step.kind);
      assert.is(kinds.includes(kind), needed, shape);
    }
});

test("the test set goes from a full grid to puzzles with no given to spare, and some have several completions", () => {
  const recipes = TASK.groups.flatMap(({ cases }) => cases);
  const puzzles = recipes.map(({ shape, size, seed }) => generated(shape, size, seed));
  assert.is(emptyCount(puzzles[0]), 0);
  assert.ok(recipes.some(({ shape }) => shape === "several"));
  for (const [index, { shape }] of recipes.entries())
    assert.is(stepsOf(puzzles[index]).at(-1).kind, shape === "several" ? "several" : "unique");
  const last = puzzles.at(-1);
  for (const cell of last.keys()) if (last[cell]) assert.is(stepsOf(last.with(cell, 0)).at(-1).kind, "several");
});

test("clashing givens are both named, and a puzzle with no completion is pointed out", () => {
  const clashing = Array(81).fill(0).with(28, 7).with(33, 7);
  const { message } = assertRefused("sudoku", gridText(clashing), "clash", 4, 13);
  assert.is(message, "Row 4 has two 7s, at (4, 2) and (4, 7).");
  assertRefused("sudoku", listText([PUZZLE, clashing]), "clash", 2, 34);
  assertRefused("sudoku", listText([PUZZLE, PUZZLE, CROWDED[0]]), "no_completion", 3, 1);
});

test("the checker takes any completion, and says what is wrong with the rest", () => {
  const blank = gridText(Array(81).fill(0));
  for (const answer of [gridText(FULL), listText([FULL.toReversed()])])
    assert.ok(engine.check("sudoku", blank, answer).accepted);
  const swapped = FULL.with(0, FULL[1]).with(1, FULL[0]);
  const latin = times(81, (cell) => ((cell + Math.floor(cell / 9)) % 9) + 1);
  assert.match(assertWrong("sudoku", blank, gridText(FULL.with(0, 2)), "clash").message, "Row 1 has two 2s");
  assert.match(assertWrong("sudoku", blank, gridText(swapped), "clash").message, "Column 1 has two 2s");
  assert.match(assertWrong("sudoku", blank, gridText(latin), "clash").message, "Box 1 has two 2s");
  assertWrong("sudoku", LINE, gridText(swapped), "changed");
  assertWrong("sudoku", LINE, gridText(FULL).slice(0, -2), "not_a_digit");
  assertWrong("sudoku", LINE, `${gridText(FULL)}1`, "long_answer");
  assert.match(assertWrong("sudoku", LINE + LINE, listText([FULL, PUZZLE]), "unfilled").message, "Puzzle 2: (1, 1)");
});

test.run();
