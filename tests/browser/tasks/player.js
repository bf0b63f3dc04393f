// The player and zooming, which all tasks share.
import * as assert from "uvu/assert";
import { eventually } from "../../support/page.js";

export default (test) => {
  test("the player steps both ways and scrubs, by mouse and by keyboard", async ({ show }) => {
    const ui = await show("kvadrater");
    await ui.button("First step").click();
    await ui.button("Next step").click();
    await eventually(ui.caption, /^Move 1 picks \(8, 1\)/);
    assert.is(await ui.element.locator(".pseudocode [aria-current]").textContent(), "play each move, mark its square");
    await ui.page.keyboard.press("ArrowRight");
    await ui.page.keyboard.press("ArrowRight");
    await ui.button("Previous step").click();
    assert.is(await ui.step(), 2);
    await ui.element.getByRole("slider", { name: "Step" }).press("End");
    await eventually(ui.caption, /^The best move is \(5, 2\)/);
  });

  test("it plays to the end at the chosen speed, and pauses, by touch", async ({ show }) => {
    const ui = await show("kvadrater", "", "phone");
    await ui.button("Play").tap();
    await eventually(ui.caption, /^Move/);
    await ui.button("Pause").tap();
    assert.ok((await ui.step()) < 46);
    await ui.element.getByRole("combobox", { name: "Speed" }).selectOption("8");
    await ui.button("Play").tap();
    await eventually(ui.step, 46);
    await ui.button("Play").waitFor();
  });

  test("zooming and panning move the picture, and make no edit", async ({ show }) => {
    const ui = await show("kvadrater");
    const [input, whole] = [await ui.input(), await ui.pixels()];
    await ui.button("Zoom in").click();
    await ui.drawn();
    const close = await ui.pixels();
    await ui.drag([4.5, 6.5], [4.5, 3.5]);
    await ui.page.mouse.move(0, 0);
    await ui.drawn();
    assert.is(new Set([whole, close, await ui.pixels()]).size, 3);
    await ui.button("Show it all").click();
    await eventually(async () => (await ui.pixels()) === whole, true);
    assert.is(await ui.input(), input);
  });

  test("the canvas is sharp on a dense screen", async ({ show }) => {
    const ui = await show("kvadrater", "", "phone");
    assert.is(
      await ui.element.locator("canvas").evaluate(({ width, clientWidth }) => Math.round(width / clientWidth)),
      2,
    );
  });
};
