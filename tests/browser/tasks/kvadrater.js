import * as assert from "uvu/assert";
import { eventually } from "../../support/page.js";

const MOVES = "8 1\n3 6\n1 4\n2 1\n";

export default (test) => {
  test("hovering tells a cell's square, a click plays it, and a taken cell is refused", async ({ show }) => {
    const ui = await show("kvadrater");
    await ui.page.mouse.move(...(await ui.at(2.5, 5.5)));
    await eventually(ui.readout, "(6, 3): gives a square of side 3");
    await ui.click(2.5, 5.5);
    await eventually(ui.input, `8 8 5\n${MOVES}6 3\n`);
    await ui.click(3.5, 6.5);
    await eventually(ui.readout, /Not changed.*taken by move 5/);
    assert.is(await ui.input(), `8 8 5\n${MOVES}6 3\n`);
  });

  test("the keyboard plays a move too", async ({ show }) => {
    const ui = await show("kvadrater");
    for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await ui.viewport.press(key);
    await eventually(ui.input, `8 8 5\n${MOVES}1 2\n`);
  });

  test("the solver answers a move, and one undo takes back both", async ({ show }) => {
    const ui = await show("kvadrater");
    await ui.button("Play the solver").click();
    await ui.click(0.5, 0.5);
    await eventually(ui.input, `8 8 6\n${MOVES}1 1\n5 2\n`);
    await ui.viewport.press("ControlOrMeta+z");
    await eventually(ui.input, `8 8 4\n${MOVES}`);
  });

  test("taking back after the game's end removes the last move alone", async ({ show }) => {
    const ui = await show("kvadrater", "1 3 0\n");
    await ui.button("Play the solver").click();
    await ui.click(2.5, 0.5);
    await eventually(ui.input, "1 3 2\n1 3\n1 1\n");
    await ui.click(1.5, 0.5);
    await eventually(ui.output, /game over/);
    await ui.button("Take back").click();
    await eventually(ui.input, "1 3 2\n1 3\n1 1\n");
    await ui.button("Take back").click();
    await eventually(ui.input, "1 3 0\n");
  });
};
