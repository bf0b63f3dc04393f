import * as assert from "uvu/assert";
import { middleOf } from "../../../web/tasks/stigespill/board.js";
import { eventually, pageSuite } from "../../support/page.js";

const test = pageSuite("stigespill on the page");

async function openGame(open) {
  const ui = await open("#task=stigespill");
  await ui.paste("1 1\n5 10\n4\n");
  await eventually(ui.output, /^10 1/);
  return ui;
}

test("ladders are moved, drawn and removed, and one that meets another is refused", async ({ open }) => {
  const ui = await openGame(open);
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

test("a throw is chosen, taken back and left to the die", async ({ open }) => {
  const ui = await openGame(open);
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

test("the keyboard draws a ladder and throws", async ({ open }) => {
  const ui = await openGame(open);
  await ui.drawn();
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "ArrowUp", "Enter"]) await ui.viewport.press(key);
  await eventually(ui.input, "2 1\n5 10\n2 19\n4\n");
  await ui.drawn();
  await ui.viewport.press("1");
  await eventually(ui.output, /^10 19/);
});

test.run();
