import { cornersOf } from "../../../web/tasks/flyttehjelp/town.js";
import { engine } from "../../support/engine.js";
import { eventually } from "../../support/page.js";

const TOWN = "7\n0 1\n1 4\n4 2\n2 3\n4 5\n1 6\n";
const corners = cornersOf(engine.explain("flyttehjelp", TOWN));
const placeOf = (id) => [corners.get(id).x, corners.get(id).y];

async function openTown(show) {
  const ui = await show("flyttehjelp", TOWN);
  await eventually(ui.output, /^4\s*$/);
  return ui;
}

export default (test) => {
  test("hovering tells a corner's distance, and a click builds a road from it", async ({ show }) => {
    const ui = await openTown(show);
    await ui.page.mouse.move(...(await ui.at(...placeOf(1))));
    await eventually(ui.readout, "Corner 1: 3 roads, layer 2, farthest corner 3 away");
    await ui.click(...placeOf(5));
    await eventually(ui.input, `8${TOWN.slice(1)}5 7\n`);
  });

  test("dragging joins a corner to another, and the centre follows", async ({ show }) => {
    const ui = await openTown(show);
    await ui.button("Move").click();
    await ui.drag(placeOf(1), placeOf(3));
    await eventually(ui.input, TOWN.replace("1 4", "1 3"));
    await eventually(ui.output, /^2\s*$/);
  });

  test("a corner is removed by a click, and by the keyboard", async ({ show }) => {
    const ui = await openTown(show);
    await ui.drawn();
    for (const key of ["ArrowRight", "ArrowLeft", "Delete"]) await ui.viewport.press(key);
    await eventually(ui.input, "6\n0 1\n1 4\n4 2\n2 3\n4 5\n");
    await ui.viewport.press("ControlOrMeta+z");
    await eventually(ui.input, TOWN);
    await ui.button("Remove").click();
    await ui.click(...placeOf(2));
    await eventually(ui.input, "6\n0 1\n1 4\n4 3\n4 5\n1 2\n");
  });
};
