import { engine, lines } from "../../support/engine.js";
import { eventually } from "../../support/page.js";

const mapText = (dam, level, top, middle) => lines(["3 7", dam, level, top, middle, 9999999]);
const START = mapText("0 1", 5, 9299999, 9116909);

async function openMap(show) {
  const ui = await show("demning", START);
  await eventually(ui.output, /^11\s*$/);
  await ui.drawn();
  return ui;
}

export default (test) => {
  test("a stroke digs a channel to a dry hollow, and one undo fills it in", async ({ show }) => {
    const ui = await openMap(show);
    await ui.page.mouse.move(...(await ui.at(5.5, 1.5)));
    await eventually(ui.readout, "(1, 5): height 0, but the water cannot get here");
    await ui.slider("Height").fill("3");
    await ui.drag([3.5, 1.5], [4.5, 1.5]);
    await eventually(ui.input, mapText("0 1", 5, 9299999, 9113309));
    await eventually(ui.output, /^20\s*$/);
    await ui.viewport.press("ControlOrMeta+z");
    await eventually(ui.input, START);
  });

  test("the keyboard types a height", async ({ show }) => {
    const ui = await openMap(show);
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "7"]) await ui.viewport.press(key);
    await eventually(ui.input, mapText("0 1", 5, 9299999, 9716909));
  });

  test("a click moves the dam", async ({ show }) => {
    const ui = await openMap(show);
    await ui.button("Move dam").click();
    await ui.click(5.5, 0.5);
    await eventually(ui.input, mapText("0 5", 5, 9999929, 9116909));
    await eventually(ui.output, /^8\s*$/);
  });

  test("the slider raises the water", async ({ show }) => {
    const ui = await openMap(show);
    await ui.slider("Water").fill("7");
    await eventually(ui.input, START.replace("\n5\n", "\n7\n"));
    await eventually(ui.output, /^18\s*$/);
  });

  test("zooming in on a large map brings the cells between the overview's samples", async ({ show }) => {
    const ui = await show("demning");
    await ui.openFile(engine.generate("demning", { shape: "lake", size: 2000 }));
    await eventually(ui.caption, /3,992,005 cells/);
    await ui.drawn();
    for (const key of ["+", "+", "+", "+", "+", "+", "ArrowRight"]) await ui.viewport.press(key);
    for (const key of ["ArrowRight", "ArrowDown"]) {
      await ui.viewport.press(key);
      await eventually(ui.readout, /height \d, holds 9 − \d = \d/);
    }
  });
};
