import { eventually } from "../../support/page.js";

const MAP = "2 3\n1 2 9\n4 20 12\n1 0 0\n0 0 1\n";

async function openMap(show) {
  const ui = await show("fjellklatring", MAP);
  await eventually(ui.output, /^7\s*$/);
  return ui;
}

export default (test) => {
  test("hovering tells a cell's height, and a click makes it a sight", async ({ show }) => {
    const ui = await openMap(show);
    await ui.page.mouse.move(...(await ui.at(1.5, 1.5)));
    await eventually(ui.readout, "(2, 2): height 20");
    await ui.click(1.5, 1.5);
    await eventually(ui.input, MAP.replace("0 0 1", "0 1 1"));
    await eventually(ui.output, /^8\s*$/);
  });

  test("a stroke paints the brush's height, and one undo takes it back", async ({ show }) => {
    const ui = await openMap(show);
    await ui.button("Heights").click();
    await ui.slider("Brush").fill("50");
    await ui.drag([0.5, 0.5], [2.5, 0.5]);
    await eventually(ui.input, MAP.replace("1 2 9", "50 50 50"));
    await ui.viewport.press("ControlOrMeta+z");
    await eventually(ui.input, MAP);
  });

  test("the keyboard types a height and toggles a sight", async ({ show }) => {
    const ui = await openMap(show);
    await ui.drawn();
    for (const key of ["ArrowRight", "ArrowRight", "5"]) await ui.viewport.press(key);
    await eventually(ui.input, MAP.replace("1 2 9", "1 5 9"));
    await ui.drawn();
    await ui.keys("Enter", "Enter");
    await eventually(ui.input, MAP.replace("1 2 9", "1 5 9").replace("1 0 0", "1 1 0"));
  });

  test("a typed number replaces the height, Enter ends it, and one undo takes it back", async ({ show }) => {
    const ui = await openMap(show);
    await ui.viewport.focus();
    await ui.keys("ArrowRight", "ArrowRight", "ArrowDown", "3", "5", "Enter", "7", "1");
    await eventually(ui.input, MAP.replace("20", "71"));
    await ui.keys("ControlOrMeta+z");
    await eventually(ui.input, MAP.replace("20", "35"));
    await ui.keys("ControlOrMeta+z");
    await eventually(ui.input, MAP);
  });
};
