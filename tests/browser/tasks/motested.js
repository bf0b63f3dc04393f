import { eventually } from "../../support/page.js";

async function openSample(show) {
  const ui = await show("motested", "3\n-2 -3\n2 2\n3 -2\n");
  await eventually(ui.caption, /meet at \(2, -2\)/);
  return ui;
}

export default (test) => {
  test("hovering tells the total walk, and dragging a friend moves the meeting", async ({ show }) => {
    const ui = await openSample(show);
    await ui.page.mouse.move(...(await ui.at(3, 1)));
    await eventually(ui.readout, "(3, 1) · total walk 14");
    await ui.drag([2, 2], [0, 1]);
    await eventually(ui.input, "3\n-2 -3\n0 1\n3 -2\n");
    await eventually(ui.caption, /meet at \(0, -2\)/);
  });

  test("friends are added and removed", async ({ show }) => {
    const ui = await openSample(show);
    await ui.button("Add").click();
    await ui.click(-1, 0);
    await eventually(ui.input, "4\n-2 -3\n2 2\n3 -2\n-1 0\n");
    await ui.button("Remove").click();
    await ui.click(2, 2);
    await eventually(ui.input, "3\n-2 -3\n3 -2\n-1 0\n");
  });

  test("the keyboard moves and removes a friend", async ({ show }) => {
    const ui = await openSample(show);
    for (const key of ["ArrowRight", "Enter", "ArrowUp", "Enter"]) await ui.viewport.press(key);
    await eventually(ui.input, "3\n-2 -2\n2 2\n3 -2\n");
    await ui.drawn();
    await ui.viewport.press("Delete");
    await eventually(ui.input, "2\n2 2\n3 -2\n");
  });
};
