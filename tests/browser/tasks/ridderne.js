import { eventually } from "../../support/page.js";

async function openRing(show) {
  const ui = await show("ridderne", "3\n2 1 2\n2 2 3\n3 1 2 3\n");
  await eventually(ui.output, /^3\s*$/);
  return ui;
}

export default (test) => {
  test("hovering tells a count, and a click toggles armour or adds a kind", async ({ show }) => {
    const ui = await openRing(show);
    await ui.page.mouse.move(...(await ui.at(2.5, 1.5)));
    await eventually(ui.readout, /^Knight 3 in armour 2.*2 − 1 = 1/);
    await ui.click(0.5, 0.5);
    await eventually(ui.input, "3\n1 2\n2 2 3\n3 1 2 3\n");
    await ui.click(1.5, 3.5);
    await eventually(ui.input, "3\n1 2\n3 2 3 4\n3 1 2 3\n");
    await eventually(ui.output, /^3\s*$/);
  });

  test("a chosen knight is removed, and another added", async ({ show }) => {
    const ui = await openRing(show);
    await ui.click(0.5, -0.5);
    await ui.button("Remove knight 1").click();
    await eventually(ui.input, "2\n2 2 3\n3 1 2 3\n");
    await eventually(ui.output, /^4\s*$/);
    await ui.button("Add knight").click();
    await eventually(ui.input, "3\n2 2 3\n2 2 3\n3 1 2 3\n");
  });

  test("the keyboard toggles armour too", async ({ show }) => {
    const ui = await openRing(show);
    await ui.drawn();
    for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await ui.viewport.press(key);
    await eventually(ui.input, "3\n2 1 2\n3 1 2 3\n3 1 2 3\n");
  });

  test("a kind that is taken from its last owner comes back with a second click", async ({ show }) => {
    const input = "3\n2 1 2\n2 2 3\n2 2 3\n";
    const ui = await show("ridderne", input);
    const place = await ui.at(0.5, 0.5);
    await ui.page.mouse.click(...place);
    await eventually(ui.input, input.replace("2 1 2", "1 2"));
    await ui.drawn();
    await ui.page.mouse.click(...place);
    await eventually(ui.input, input);
  });
};
