import { eventually, pageSuite } from "../../support/page.js";

const test = pageSuite("fjellklatring on the page");
const MAP = "2 3\n1 2 9\n4 20 12\n1 0 0\n0 0 1\n";

async function openMap(open) {
  const ui = await open("#task=fjellklatring");
  await ui.paste(MAP);
  await eventually(ui.output, /^7\s*$/);
  return ui;
}

test("hovering tells a cell's height, and a click makes it a sight", async ({ open }) => {
  const ui = await openMap(open);
  await ui.page.mouse.move(...(await ui.at(1.5, 1.5)));
  await eventually(ui.readout, "(2, 2): height 20");
  await ui.click(1.5, 1.5);
  await eventually(ui.input, MAP.replace("0 0 1", "0 1 1"));
  await eventually(ui.output, /^8\s*$/);
});

test("a stroke paints the brush's height, and one undo takes it back", async ({ open }) => {
  const ui = await openMap(open);
  await ui.button("Heights").click();
  await ui.element.getByRole("slider", { name: "Brush" }).fill("50");
  await ui.drag([0.5, 0.5], [2.5, 0.5]);
  await eventually(ui.input, MAP.replace("1 2 9", "50 50 50"));
  await ui.viewport.press("ControlOrMeta+z");
  await eventually(ui.input, MAP);
});

test("the keyboard types a height and toggles a sight", async ({ open }) => {
  const ui = await openMap(open);
  await ui.drawn();
  for (const key of ["ArrowRight", "ArrowRight", "5"]) await ui.viewport.press(key);
  await eventually(ui.input, MAP.replace("1 2 9", "1 25 9"));
  await ui.drawn();
  await ui.viewport.press("Enter");
  await eventually(ui.input, MAP.replace("1 2 9", "1 25 9").replace("1 0 0", "1 1 0"));
});

test.run();
