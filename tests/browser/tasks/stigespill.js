import * as assert from "uvu/assert";
import { middleOf } from "../../../web/tasks/stigespill/board.js";
import { eventually } from "../../support/page.js";

async function openGame(show) {
  const ui = await show("stigespill", "1 1\n5 10\n4\n");
  await eventually(ui.output, /^10 1/);
  return ui;
}

export default (test) => {
  test("ladders are moved, drawn and removed, and one that meets another is refused", async ({ show }) => {
    const ui = await openGame(show);
    await ui.drag(middleOf(10), middleOf(45));
    await eventually(ui.output, /^45 1/);
    await ui.drag(middleOf(70), middleOf(5));
    await eventually(ui.readout, /Not changed.*starts on 5/);
    assert.is(await ui.input(), "1 1\n5 45\n4\n");
    await ui.drag(middleOf(70), middleOf(30));
    await eventually(ui.input, "2 1\n5 45\n70 30\n4\n");
    await ui.button("Remove ladders").click();
    await ui.click(...middleOf(45));
    await eventually(ui.input, "1 1\n70 30\n4\n");
  });

  test("a throw is chosen, taken back and left to the die", async ({ show }) => {
    const ui = await openGame(show);
    await ui.button("Throw a 6").click();
    await eventually(ui.output, /^10 7/);
    await ui.button("Take back").click();
    await eventually(ui.output, /^10 1/);
    await ui.button("Throw the die").click();
    await eventually(ui.input, /^1 2\n5 10\n4\n[1-6]\n$/);
    await ui.drawn();
    await ui.button("New game").click();
    await eventually(ui.input, "1 0\n5 10\n");
  });

  test("the keyboard draws a ladder and throws", async ({ show }) => {
    const ui = await openGame(show);
    await ui.drawn();
    for (const key of ["ArrowRight", "ArrowRight", "Enter", "ArrowUp", "Enter"]) await ui.viewport.press(key);
    await eventually(ui.input, "2 1\n5 10\n2 19\n4\n");
    await ui.drawn();
    await ui.viewport.press("1");
    await eventually(ui.output, /^10 19/);
  });

  test("a long list of throws is paged, and follows the player again", async ({ show }) => {
    const ui = await show("stigespill", `0 60\n${"1\n".repeat(60)}`);
    const rounds = () => ui.slider("Rounds").getAttribute("aria-valuetext");
    await eventually(rounds, "22–30 of 30");
    await ui.button("Earlier").click();
    await eventually(rounds, "13–21 of 30");
    await ui.button("First step").click();
    await eventually(rounds, "1–9 of 30");
  });

  test("the tools fit in one row", async ({ show }) => {
    const ui = await show("stigespill");
    const tops = await ui.element
      .locator(".picture .tools button")
      .evaluateAll((all) => all.map(({ offsetTop }) => offsetTop));
    assert.equal([tops.length, new Set(tops).size], [11, 1]);
  });
};
