// The player, zooming, practice and the Learn tab.
import * as assert from "uvu/assert";
import { eventually, pageSuite } from "../support/page.js";

const test = pageSuite("steps and learning");

async function openKvadrater(open, options) {
  const ui = await open("#task=kvadrater", options);
  await ui.drawn();
  return { ...ui, step: () => ui.element.evaluate(({ step }) => step) };
}

test("the player steps both ways and scrubs, by mouse and by keyboard", async ({ open }) => {
  const ui = await openKvadrater(open);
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

test("it plays to the end at the chosen speed, and pauses, by touch", async ({ open }) => {
  const ui = await openKvadrater(open, { hasTouch: true, reducedMotion: "reduce" });
  await ui.button("Play").tap();
  await eventually(ui.caption, /^Move/);
  await ui.button("Pause").tap();
  assert.ok((await ui.step()) < 46);
  await ui.element.getByRole("combobox", { name: "Speed" }).selectOption("8");
  await ui.button("Play").tap();
  await eventually(ui.step, 46);
  await ui.button("Play").waitFor();
});

test("zooming and panning move the picture, and make no edit", async ({ open }) => {
  const ui = await openKvadrater(open);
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

test("the canvas is sharp on a dense screen", async ({ open }) => {
  const ui = await openKvadrater(open, { deviceScaleFactor: 2 });
  assert.is(
    await ui.element.locator("canvas").evaluate(({ width, clientWidth }) => Math.round(width / clientWidth)),
    2,
  );
});

test("practice hides the answer, and explains a wrong one in words and on the picture", async ({ open }) => {
  const ui = await openKvadrater(open);
  await ui.button("Practise").click();
  await ui.drawn();
  assert.not.match(await ui.element.locator(".panels").innerText(), /5 2 4|\(5, 2\)/);
  const bare = await ui.pixels();
  const answer = ui.element.getByRole("textbox", { name: "Your answer" });
  await answer.fill("6 3 3");
  await ui.button("Check").click();
  await ui.element.getByText("(6, 3) gives only a square of 3").waitFor();
  await eventually(async () => (await ui.pixels()) === bare, false);
  await answer.fill("5 2 4");
  await answer.press("Enter");
  await ui.element.getByText("Correct!").waitFor();
});

test("hints come one at a time, and then the explanation with the C source", async ({ open }) => {
  const ui = await openKvadrater(open);
  await ui.element.getByRole("tab", { name: "Task" }).press("ArrowRight");
  for (const number of [1, 2, 3]) {
    await ui.button(`Show hint ${number} of 3`).click();
    assert.is(await ui.element.locator(".hints li").count(), number);
  }
  await ui.button("Show the explanation").click();
  await ui.button("solve.c").click();
  await eventually(() => ui.element.locator(".source").textContent(), /The largest free square/);
});

test("a test case opens, and the problem package downloads", async ({ open }) => {
  const ui = await openKvadrater(open);
  await ui.element.getByRole("tab", { name: "Test data" }).click();
  await ui.button("Full board 1,000").click();
  await eventually(ui.output, "game over");
  const [download] = await Promise.all([ui.page.waitForEvent("download"), ui.button("Download as zip").click()]);
  assert.ok(Buffer.concat(await (await download.createReadStream()).toArray()).includes("problem.yaml"));
});

test.run();
