import * as assert from "uvu/assert";
import samples from "../../../web/tasks/sudoku/samples.js";
import { eventually } from "../../support/page.js";
import { cellsOf, gridText, listText } from "../../support/sudoku.js";

const [PUZZLE, ANSWER] = [cellsOf(samples[0].input), cellsOf(samples[0].output)];
const BLANK = Array(81).fill(0);

export default (test) => {
  test("digits are typed and erased with the keyboard, and undone", async ({ show }) => {
    const ui = await show("sudoku");
    const { keyboard } = ui.page;
    await ui.click(0.5, 0.5);
    await keyboard.press(`${ANSWER[0]}`);
    const typed = PUZZLE.with(0, ANSWER[0]);
    await eventually(ui.input, gridText(typed));
    await ui.drawn();
    await keyboard.press("ArrowRight");
    await eventually(ui.readout, /\(1, 2\): 5, given/);
    await keyboard.press("Backspace");
    await eventually(ui.input, gridText(typed.with(1, 0)));
    await keyboard.press("ControlOrMeta+z");
    await eventually(ui.input, gridText(typed));
  });

  test("a puzzle is typed in at full speed, with no digit lost", async ({ show }) => {
    const ui = await show("sudoku");
    await ui.button("Clear").click();
    await eventually(ui.caption, /another solution/);
    await ui.click(0.5, 0.5);
    for (const digit of "123456789") {
      await ui.page.keyboard.press(digit);
      await ui.page.keyboard.press("ArrowRight");
    }
    await eventually(ui.input, gridText(BLANK.map((_, cell) => (cell < 9 ? cell + 1 : 0))));
  });

  test("digits are written and erased by touch", async ({ show }) => {
    const ui = await show("sudoku", "", "phone");
    await ui.viewport.scrollIntoViewIfNeeded();
    await ui.page.touchscreen.tap(...(await ui.at(0.5, 0.5)));
    await ui.button(`Write ${ANSWER[0]}`).tap();
    await eventually(ui.input, gridText(PUZZLE.with(0, ANSWER[0])));
    await ui.drawn();
    await ui.button("Erase").tap();
    await eventually(ui.input, gridText(PUZZLE));
  });

  test("a clashing digit is refused, naming both cells", async ({ show }) => {
    const ui = await show("sudoku");
    await ui.click(0.5, 0.5);
    await ui.page.keyboard.press("5");
    await eventually(ui.readout, /Row 1 has two 5s, at \(1, 1\) and \(1, 2\)/);
    assert.is(await ui.input(), samples[0].input);
  });

  test("a puzzle of a list opens on its own", async ({ show }) => {
    const ui = await show("sudoku");
    await ui.paste(listText([PUZZLE, cellsOf(samples[1].input)]));
    await eventually(ui.caption, /Puzzle 2 of 2/);
    await ui.button("Open this puzzle").click();
    await eventually(ui.input, samples[1].input);
    await eventually(ui.output, /^(\d\s){80}\d/);
  });
};
