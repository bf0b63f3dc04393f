import { eventually } from "../../support/page.js";

const TWO_TRIPS = "10 2\n1 4\n5 7\n";

/** The middle of a lane, while there are five. */
const lane = (index) => 0.128 * (index + 0.5);

async function openTwoTrips(show) {
  const ui = await show("brutopia", TWO_TRIPS);
  await eventually(ui.caption, /1 \+ 1 = 2 tickets/);
  return ui;
}

export default (test) => {
  test("dragging an end closes the gap, and dragging the middle slides the trip", async ({ show }) => {
    const ui = await openTwoTrips(show);
    await ui.drag([4, lane(0)], [5, lane(0)]);
    await eventually(ui.input, "10 2\n1 5\n5 7\n");
    await eventually(ui.caption, /one unbroken run/);
    await ui.page.mouse.move(...(await ui.at(6, lane(1))));
    await eventually(ui.readout, /Friend 2 rides from 5 to 7, with T1 from friend 1/);
    await ui.drag([6, lane(1)], [8, lane(1)]);
    await eventually(ui.input, "10 2\n1 5\n7 9\n");
  });

  test("trips are added and removed", async ({ show }) => {
    const ui = await openTwoTrips(show);
    await ui.button("Add").click();
    await ui.drag([8, lane(2)], [3, lane(2)]);
    await eventually(ui.input, "10 3\n1 4\n5 7\n3 8\n");
    await ui.button("Remove").click();
    await ui.click(2, lane(0));
    await eventually(ui.input, "10 2\n5 7\n3 8\n");
  });

  test("the keyboard moves an end, removes a trip and lengthens the line", async ({ show }) => {
    const ui = await openTwoTrips(show);
    for (const key of ["ArrowRight", "Enter", "ArrowLeft", "Enter"]) await ui.viewport.press(key);
    await eventually(ui.input, "10 2\n0 4\n5 7\n");
    await ui.drawn();
    for (const key of ["ArrowDown", "Delete"]) await ui.viewport.press(key);
    await eventually(ui.input, "10 1\n0 4\n");
    await ui.drawn();
    await ui.slider("Stations").press("ArrowRight");
    await eventually(ui.input, "11 1\n0 4\n");
  });

  test("a trip of one stretch slides, and does not stretch", async ({ show }) => {
    const ui = await show("brutopia", "10 1\n4 5\n");
    await ui.drag([4.5, lane(0)], [6.5, lane(0)]);
    await eventually(ui.input, "10 1\n6 7\n");
  });
};
