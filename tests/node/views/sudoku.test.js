import { test } from "uvu";
import * as assert from "uvu/assert";
import { LIGHT } from "../../../web/draw/palette.js";
import samples from "../../../web/tasks/sudoku/samples.js";
import view from "../../../web/tasks/sudoku/view.js";
import { engine, errorOf, text, times } from "../../support/engine.js";
import { cellsOf, gridText, listText } from "../../support/sudoku.js";
import { contextFor } from "../../support/views.js";

const [{ input, output }] = samples;
const [PUZZLE, ANSWER] = [cellsOf(input), cellsOf(output)];
const EMPTY = PUZZLE.indexOf(0);
const { steps } = engine.explain("sudoku", input).trace;

const spotOf = (cell) => ({ x: cell % 9, y: Math.floor(cell / 9) });
const cellOf = ({ x, y }) => 9 * Math.floor(y) + Math.floor(x);
const at = (changes, shown = input) => contextFor("sudoku", view, shown, changes);
const atKind = (kind) => at({ step: steps.findIndex((step) => step.kind === kind) + 1 });
const labels = (context) => view.scene(context).filter(({ type, screen }) => type === "text" && !screen);
const redCells = (context) =>
  view.scene(context).flatMap((shape) => (shape.stroke === LIGHT.red && shape.width === 1 ? [cellOf(shape)] : []));

function drawnDigits(context) {
  const cells = Array(81).fill(0);
  for (const label of labels(context)) if (label.size > 0.5) cells[cellOf(label)] = label.text;
  return cells;
}

test("goes from the bare puzzle to the answer", () => {
  assert.equal(drawnDigits(at({ answerHidden: true })), PUZZLE);
  assert.is(labels(at({ step: 0 })).length, PUZZLE.filter(Boolean).length);
  assert.equal(drawnDigits(at()), ANSWER);
  assert.match(view.caption(at()), "only solution");
  assert.match(view.describe(at()), `Row 1: ${ANSWER.slice(0, 9).join(", ")}.`);
});

test("the pencil marks are those that the caption counts and inspection tells", () => {
  const marks = labels(at({ step: 1 })).filter(({ size }) => size < 0.5);
  assert.match(view.caption(at({ step: 1 })), `${marks.length} candidates`);
  const own = marks.filter((mark) => cellOf(mark) === EMPTY).map((mark) => mark.text);
  assert.match(view.inspect(spotOf(EMPTY), at({ step: 1 })), `empty, candidates ${own.join(" ")}`);
});

test("a wrong guess is taken back with all that followed from it", () => {
  const [guess, back] = [atKind("guess"), atKind("back")];
  assert.match(view.inspect(spotOf(guess.current.cell), guess), "a guess, rests on 1 guess");
  assert.equal(drawnDigits(back), drawnDigits(at({ step: guess.step - 1 })));
  assert.equal(redCells(back), [guess.current.cell]);
});

test("another solution is shown where it differs", () => {
  const context = at({}, gridText(ANSWER.map((digit) => (digit > 2 ? digit : 0))));
  const badges = labels(context).filter(({ size }) => size < 0.5);
  assert.match(view.caption(context), `differs from it in ${badges.length} cells`);
  for (const badge of badges) assert.is(badge.text + drawnDigits(context)[cellOf(badge)], 3);
});

test("keys and buttons write and erase givens", () => {
  const [spot, given] = [spotOf(EMPTY), PUZZLE.findIndex(Boolean)];
  const press = (id, selected) => view.edit({ type: "button", id }, at({ selected }));
  assert.is(view.edit({ type: "key", key: "7", spot }, at()), gridText(PUZZLE.with(EMPTY, 7)));
  assert.is(view.edit({ type: "key", key: "Delete", spot: spotOf(given) }, at()), gridText(PUZZLE.with(given, 0)));
  assert.is(view.edit({ type: "key", key: "x", spot }, at()), null);
  assert.is(press("7", spot), gridText(PUZZLE.with(EMPTY, 7)));
  assert.is(press("7", null), null);
  assert.is(press("clear", null), gridText(Array(81).fill(0)));
});

test("a rejected answer is drawn, with both clashing cells marked", () => {
  const wrong = ANSWER.with(EMPTY, ANSWER[8]);
  const context = at({ answerHidden: true, verdict: engine.check("sudoku", input, gridText(wrong)) });
  assert.equal([drawnDigits(context), redCells(context)], [wrong, [EMPTY, 8]]);
});

test("a typed digit that clashes is drawn on the last good picture", () => {
  const given = PUZZLE.findIndex(Boolean);
  const typed = PUZZLE.with(EMPTY, PUZZLE[given]);
  const context = at({ step: 0, verdict: errorOf(() => engine.solve("sudoku", gridText(typed))) });
  assert.equal([drawnDigits(context), new Set(redCells(context))], [typed, new Set([EMPTY, given])]);
});

test("any puzzle of a long list can be shown and opened", () => {
  const puzzles = times(1500, (seed) => cellsOf(text(engine.generate("sudoku", { size: 5, seed }))));
  const list = listText(puzzles);
  const context = at({ step: 700, settings: { member: 2 } }, list);
  context.detail = engine.explain("sudoku", list, view.window(context)).trace;
  assert.is(view.caption(context), "Puzzle 1,400 of 1,500 has 76 given digits and one solution.");
  assert.equal(drawnDigits(context), cellsOf(engine.solve("sudoku", gridText(puzzles[1399])).output));
  assert.is(view.edit({ type: "button", id: "open" }, context), gridText(puzzles[1399]));
});

test.run();
