// Sudoku files as people save them.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertRefused, engine, lines, times } from "../../support/engine.js";
import { FULL, gridText, listText, PUZZLE } from "../../support/sudoku.js";

const LINE = listText([PUZZLE]);
const solve = (input) => engine.solve("sudoku", input).output;

/** Another puzzle with one completion, whose first and last rows are empty but for one cell. */
const OTHER_FULL = FULL.map((digit) => 10 - digit);
const OTHER = OTHER_FULL.map((digit, cell) => (cell < 9 || cell === 80 ? 0 : digit));

const rowsOf = (cells, mark = ".", gap = "") =>
  times(9, (row) =>
    cells
      .slice(9 * row, 9 * row + 9)
      .map((digit) => digit || mark)
      .join(gap),
  );
const inBands = (rows, rule) => rows.flatMap((row, index) => (index === 3 || index === 6 ? [rule, row] : [row]));
const barred = (rows, bar) => rows.map((row) => row.match(/.../gu).join(bar));

const FORMS = [
  ...[..."._*?xX-0·•–"].flatMap((mark) => [
    (cells) => rowsOf(cells, mark),
    (cells) => rowsOf(cells, mark, " "),
    (cells) => [rowsOf(cells, mark).join("")],
    (cells) => inBands(barred(rowsOf(cells, mark), "|"), "---+---+---"),
  ]),
  ...[",", ";", "\t", ", "].flatMap((gap) => [(cells) => rowsOf(cells, 0, gap), (cells) => rowsOf(cells, "", gap)]),
  (cells) => inBands(rowsOf(cells), ""),
  (cells) => inBands(rowsOf(cells), "---------"),
  (cells) => inBands(barred(rowsOf(cells), " "), ""),
  (cells) => inBands(barred(rowsOf(cells), "│"), "───┼───┼───"),
  (cells) => ["*-----------*", ...inBands(barred(rowsOf(cells), "|"), "|---|---|---|"), "*-----------*"],
  (cells) => ["[", ...rowsOf(cells, 0, ", ").map((row) => `  [${row}],`), "]"],
  (cells) => rowsOf(cells).map((row, index) => `${row} # row ${index + 1}`),
];

test("every usual mark, separator and frame gives the clean input's answer", () => {
  for (const form of FORMS)
    for (const end of ["\n", "\r\n", "\r"]) {
      const input = form(OTHER).join(end);
      assert.equal(engine.solve("sudoku", input), { output: gridText(OTHER_FULL), notices: [] }, input);
    }
});

test("a spreadsheet may end each row with a separator, and have empty rows at the end", () => {
  const rows = [...rowsOf(OTHER, "", ";"), ";;;;;;;;", ";;;;;;;;"];
  for (const end of ["\n", ";\n"]) assert.is(solve(rows.join(end) + end), gridText(OTHER_FULL));
});

test("titles and notes around a grid are skipped", () => {
  const titles = ["Puzzle 3", "Grid 01", "Sudoku #12 (hard)", "Oppgave 123456", "3. Lett", "3)", "Øvelse 2", "Extra 1"];
  for (const title of [...titles, "--- Nr. 7 ---", "2027-01-04 Expert", "% 12", "quizzes,solutions"])
    for (const grid of [LINE, gridText(PUZZLE), lines(rowsOf(PUZZLE))])
      assert.is(solve(`${title}\n${grid}\n${title}`), gridText(FULL), title);
});

test("several grids are a list, in any form and whatever parts them", () => {
  for (const form of FORMS)
    for (const between of [[], [""], ["Grid 02"], ["", "==========", ""]])
      for (const count of [3, 9]) {
        const input = lines(times(count, (index) => [...between, ...form(index % 2 ? PUZZLE : OTHER)]).flat());
        assert.is(solve(input), listText(times(count, (index) => (index % 2 ? FULL : OTHER_FULL))), input);
      }
  assert.is(solve(LINE + gridText(OTHER) + LINE), listText([FULL, OTHER_FULL, FULL]));
});

test("a remark may follow a puzzle on its line", () => {
  const remarks = [" hard", "\t9.3", " # 12", "#12", " ED=11.9/1.2", ";rating 5", " - x", ":1", `,${FULL.join("")}`];
  for (const remark of remarks) {
    assert.is(solve(LINE.trim() + remark), gridText(FULL), remark);
    assert.is(solve(`${LINE.trim()}${remark}\n`.repeat(2)), listText([FULL, FULL]), remark);
  }
  assert.is(solve(`${PUZZLE.join(" ")} (hard, 1 of 2)`), gridText(FULL));
  assert.is(solve(listText([PUZZLE, OTHER]).replace("\n", " ")), listText([FULL, OTHER_FULL]));
});

test("a damaged puzzle in a list is never skipped as a title", () => {
  assertRefused("sudoku", `${LINE}${LINE.slice(0, 30)} hard\n${LINE}`, "not_a_cell", 2, 32);
  assertRefused("sudoku", `${LINE}ab${LINE.slice(2)}${LINE}`, "not_a_cell", 2, 1);
  assertRefused("sudoku", LINE + lines(rowsOf(PUZZLE, "o")), "not_a_cell", 2, 1);
  assertRefused("sudoku", `${PUZZLE.join(" ")} 7`, "line_length", 1, 1);
});

test("among several grids, the one at fault is pointed out", () => {
  const [rows, short] = [rowsOf(PUZZLE), rowsOf(PUZZLE).slice(1)];
  assert.is(assertRefused("sudoku", lines([...rows, "", ...short, "", ...rows]), "grid_rows", 11, 1).params.rows, 8);
  assertRefused("sudoku", lines(["Grid 1", ...short, "Grid 2", ...rows]), "grid_rows", 2, 1);
  assertRefused("sudoku", lines(["Grid 1", ...rows, rows[0], "Grid 2", ...rows]), "grid_rows", 2, 1);
  assertRefused("sudoku", lines([...rows, ...rows.with(2, "1234")]), "line_length", 12, 1);
  assertRefused("sudoku", lines(rows.with(2, "see below")), "not_a_cell", 3, 1);
  const clashing = rowsOf(PUZZLE.with(12, 5), "·", " ");
  assertRefused("sudoku", lines([...rows, "Grid 2", ...clashing]), "clash", 12, 7);
});

test("takes a grid in every usual form", () => {
  const rows = LINE.match(/.{9}/g);
  const rule = "+-------+-------+-------+";
  const framed = rows.flatMap((row, index) => [index % 3 ? [] : rule, `${row.replace(/.../g, "| $& ")}|`].flat());
  const forms = [
    LINE,
    LINE.trim().replaceAll(".", "0"),
    `# A title\n${LINE}# and a note`,
    lines(rows),
    lines([...framed, rule]),
    lines(LINE.match(/.{1,20}/g)),
    `\ufeff${gridText(PUZZLE).replaceAll(" ", "\u00a0").replaceAll("\n", "\r\n\r\n")}`,
    gridText(PUZZLE).replaceAll("0", "."),
    gridText(PUZZLE).replaceAll("7", "007").replaceAll("5", "+5"),
  ];
  for (const form of forms) assert.equal(engine.solve("sudoku", form), { output: gridText(FULL), notices: [] }, form);
});

test("a list gives a line for each puzzle, also across the reader's chunks", () => {
  assert.is(solve(`# two\r\n${LINE.trim()} \r\n#\r\n\r\n${LINE.trim()}`), listText([FULL, FULL]));
  for (const count of [81, 2000]) assert.is(solve(LINE.repeat(count)), listText([FULL]).repeat(count));
  const { cap } = engine.tasks.find(({ id }) => id === "sudoku").limits.puzzles;
  assertRefused("sudoku", LINE.repeat(cap + 1), "long_list", cap + 1, 1);
});

test("a grid of the wrong size is refused at the line to blame", () => {
  const rows = LINE.match(/.{9}/g);
  assertRefused("sudoku", lines(rows.with(3, "12345678")), "line_length", 4, 1);
  assertRefused("sudoku", lines(rows.with(3, "1234567890")), "line_length", 4, 1);
  assertRefused("sudoku", lines(rows.slice(1)), "missing_rows", 9, 1);
  assertRefused("sudoku", "# nothing else", "missing_rows", 1, 15);
  assertRefused("sudoku", `${gridText(PUZZLE)}5\n`, "left_over", 10, 1);
  assertRefused("sudoku", LINE + LINE.slice(1), "list_line_length", 2, 1);
  assertRefused("sudoku", LINE.slice(1) + LINE, "line_length", 1, 1);
});

test("what is not a cell is refused", () => {
  assertRefused("sudoku", LINE + LINE.replace("3", "q"), "not_a_cell", 2, 3);
  assertRefused("sudoku", LINE.replace("3", "-3"), "line_length", 1, 1);
  assertRefused("sudoku", gridText(PUZZLE.with(10, 12)), "out_of_range", 2, 3);
  assertRefused("sudoku", gridText(PUZZLE.with(10, 1.5)), "not_a_number", 2, 3);
});

test.run();
