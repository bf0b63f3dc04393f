// Practice, and the Learn and Test data tabs.
import * as assert from "uvu/assert";
import { eventually, pageSuite } from "../support/page.js";

const test = pageSuite("steps and learning");

async function openKvadrater(open, options) {
  const ui = await open("#task=kvadrater", options);
  await ui.drawn();
  return { ...ui, step: () => ui.element.evaluate(({ step }) => step) };
}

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
