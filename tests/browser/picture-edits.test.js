// An edit on the picture changes only what is pointed at, and can be undone.
import * as assert from "uvu/assert";
import { engine, lines, text, times } from "../support/engine.js";
import { eventually } from "../support/page.js";
import { pictureSuite } from "../support/picture.js";

const test = pictureSuite("edits on the picture");

const ROWS = ["9099999", "9111119", "9111119", "9111119", "9999999"];

/** A map for Demningen, with each of `changes` as [row, column, height]. */
function valley(changes = [], level = 5) {
  const rows = ROWS.map((row) => [...row]);
  for (const [row, column, height] of changes) rows[row][column] = height;
  return lines(["5 7", "0 1", level, ...rows.map((row) => row.join(""))]);
}

/** Shows that nothing before it has edited the map: edits wait in line, so any would be in by the time that this one is. */
async function assertUntouched(ui) {
  await ui.slider("Water").fill("6");
  await eventually(ui.input, valley([], 6));
}

async function dragMouse({ page: { mouse } }, ...points) {
  await mouse.move(...points[0]);
  await mouse.down();
  for (const point of points.slice(1)) await mouse.move(...point, { steps: 3 });
  await mouse.up();
}

async function zoomIn(ui) {
  await ui.button("Zoom in").press("Enter");
  await ui.drawn();
}

test("a slider that went there and back does not bring back the map that it was moved on", async ({ show }) => {
  const ui = await show("demning", valley());
  const { x, y, width, height } = await ui.slider("Water").boundingBox();
  const at = (share) => [x + share * width, y + height / 2];
  await dragMouse(ui, at(0.5), at(0.9), at(0.5));
  await ui.paste(valley([[2, 2, 7]]));
  await ui.drawn();
  await dragMouse(ui, at(0.5), at(0.7), at(1));
  await eventually(ui.input, valley([[2, 2, 7]], 9));
  await ui.keys("ControlOrMeta+z");
  await eventually(ui.input, valley([[2, 2, 7]]));
});

test("the water goes down four steps and up four, and leaves the map as it was", async ({ show }) => {
  const ui = await show("demning", valley());
  await ui.slider("Water").focus();
  await ui.keys(...times(4, () => "ArrowLeft"));
  await eventually(ui.input, valley([], 1));
  await ui.keys(...times(4, () => "ArrowRight"));
  await eventually(ui.input, valley());
});

test("a digit lands in the cell that was clicked last, and not where the arrows were", async ({ show }) => {
  const ui = await show("demning", valley());
  await ui.viewport.press("ArrowRight");
  await ui.click(3.5, 2.5);
  await ui.page.mouse.move(...(await ui.at(5.5, 3.5)));
  await ui.keys("4");
  await eventually(ui.input, valley([[2, 3, 4]]));
});

test("the cursor outlives Undo and a trip with Tab, and Undo works from a button", async ({ show }) => {
  const ui = await show("demning", valley());
  await ui.click(3.5, 2.5);
  await ui.page.mouse.move(0, 0);
  await ui.keys("ControlOrMeta+z", "2");
  await eventually(ui.input, valley([[2, 3, 2]]));
  await ui.keys("ArrowRight", "Tab", "Shift+Tab", "3");
  await eventually(
    ui.input,
    valley([
      [2, 3, 2],
      [2, 4, 3],
    ]),
  );
  await ui.button("Paint").press("ControlOrMeta+z");
  await eventually(ui.input, valley([[2, 3, 2]]));
  await ui.keys("ControlOrMeta+y");
  await eventually(
    ui.input,
    valley([
      [2, 3, 2],
      [2, 4, 3],
    ]),
  );
});

test("no quick click on a large map is dropped, and each is undone by itself", async ({ show }) => {
  const flat = (sights) =>
    lines([[50, 50], ...times(50, () => times(50, () => 7)), ...times(50, (y) => times(50, (x) => +sights(x, y)))]);
  const clicked = (count) => flat((x, y) => y === 20 && x % 4 === 0 && x < 4 * count);
  const ui = await show("fjellklatring", clicked(1));
  const [[left, y], [next]] = [await ui.at(0.5, 20.5), await ui.at(4.5, 20.5)];
  const { mouse } = ui.page;
  await Promise.all(times(10, (i) => [mouse.move(left + (i + 1) * (next - left), y), mouse.down(), mouse.up()]).flat());
  await eventually(ui.input, clicked(11));
  await ui.keys("ControlOrMeta+z");
  await eventually(ui.input, clicked(10));
});

test("a map that is too large for the tools takes no digits", async ({ show }) => {
  const input = text(engine.generate("fjellklatring", { size: 60 }));
  const ui = await show("fjellklatring", input);
  await ui.viewport.focus();
  await ui.keys("ArrowRight", "5", "ArrowRight");
  await eventually(ui.readout, /^\(1, 2\)/);
  await ui.element.evaluate((element) => element.run());
  assert.is(await ui.input(), input);
});

test("zoomed in, the mouse pans, the margins take no paint, and Shift draws", async ({ show }) => {
  const ui = await show("demning", valley());
  const [[x, y], [nextX]] = [await ui.at(3.5, 2.5), await ui.at(4.5, 2.5)];
  const aCellLeft = [x - 2 * (nextX - x), y];
  await zoomIn(ui);
  const box = await ui.viewport.boundingBox();
  await ui.page.mouse.click(x, box.y + box.height - 18); // on the volume's bar
  await dragMouse(ui, [x, y], aCellLeft);
  await eventually(ui.readout, /^\(2, 3\)/);
  await assertUntouched(ui);
  await ui.page.keyboard.down("Shift");
  await dragMouse(ui, aCellLeft, [x, y]);
  await ui.page.keyboard.up("Shift");
  await eventually(
    ui.input,
    valley(
      [
        [2, 3, 9],
        [2, 4, 9],
      ],
      6,
    ),
  );
});

test("a refusal and the spoken label do not outlive their input", async ({ show }) => {
  const ui = await show("kvadrater");
  await ui.click(0.5, 7.5);
  await eventually(ui.readout, /Not changed/);
  await ui.paste("nonsense");
  await eventually(
    () => ui.element.locator(".picture canvas").getAttribute("aria-label"),
    "The picture is of earlier input",
  );
  assert.not.match(await ui.readout(), /Not changed|taken/);
});

test("a swipe scrolls the page and a pinch zooms, and neither paints", async ({ show }) => {
  const ui = await show("demning", valley(), "phone");
  const scrolled = () => ui.page.evaluate(() => scrollY);
  const [before, [x, y]] = [await scrolled(), await ui.at(3.5, 3.5)];
  await ui.touch([
    [
      [x - 60, y],
      [x + 60, y],
    ],
  ]);
  await ui.touch([
    [
      [x, y],
      [x, y - 120],
    ],
  ]);
  await eventually(async () => (await scrolled()) > before, true);
  const [middleX, middleY] = await ui.at(3.5, 2.5);
  await ui.touch(
    [-1, 1].map((side) => [
      [middleX + 20 * side, middleY],
      [middleX + 70 * side, middleY],
    ]),
  );
  await eventually(() => ui.button("Zoom out").getAttribute("aria-disabled"), "false");
  await ui.touch([
    [
      [middleX, middleY],
      [middleX + 60, middleY],
    ],
  ]);
  await assertUntouched(ui);
});

test("a tap paints a cell, and a finger that rests first paints a stroke", async ({ show }) => {
  const ui = await show("demning", valley(), "phone");
  await ui.page.touchscreen.tap(...(await ui.at(5.5, 1.5)));
  await eventually(ui.input, valley([[1, 5, 9]]));
  await ui.touch([[await ui.at(3.5, 3.5), await ui.at(3.5, 1.5)]], 0.6);
  await eventually(
    ui.input,
    valley([
      [1, 5, 9],
      [1, 3, 9],
      [2, 3, 9],
      [3, 3, 9],
    ]),
  );
});

test("a finger pulls a ladder's end sideways, but a swipe over the board draws none", async ({ show }) => {
  const ui = await show("stigespill", "1 0\n2 41\n", "phone");
  await ui.touch([[await ui.at(2.5, 2.5), await ui.at(7.5, 2.5)]]);
  await ui.touch([[await ui.at(1.5, 9.5), await ui.at(5.5, 9.5)]]);
  await eventually(ui.input, "1 0\n6 41\n");
});

test.run();
