// The home page, at the plain address.
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { engine } from "../support/engine.js";
import { eventually, pageSuite } from "../support/page.js";
import { panelOf, RIGHT } from "../support/program-panel.js";

const test = pageSuite("home page");

const cardsOf = (page) => page.getByRole("list", { name: "Tasks" }).getByRole("listitem");
const cardFor = (page, title) => cardsOf(page).filter({ hasText: title });

function countColours(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

test("every task has a card with a picture, from the easiest, and none is wider than a phone", async ({ open }) => {
  const { page } = await open("", { viewport: { width: 320, height: 640 } });
  await eventually(() => cardsOf(page).count(), engine.tasks.length);
  const levels = (await cardsOf(page).allInnerTexts()).map((text) => text.match(/Easy|Medium|Hard/)[0]);
  assert.match(levels.join(" "), /^(Easy )+(Medium )+(Hard ?)+$/);
  for (const canvas of await cardsOf(page).locator("canvas").all())
    await eventually(async () => (await canvas.evaluate(countColours)) > 30, true);
  assert.is(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await assertNoViolations({ page });
  await page.getByRole("button", { name: "Dark theme" }).click();
  await assertNoViolations({ page });
});

test("a card opens Explore in one click, and Back returns to the list", async ({ open }) => {
  const ui = await open();
  await cardFor(ui.page, "Squares").getByRole("link", { name: "Explore" }).click();
  await eventually(ui.output, "5 2 4");
  await ui.page.goBack();
  await cardFor(ui.page, "Squares").waitFor();
  assert.is(await ui.element.count(), 0);
});

test("full points offer the next task, and a returning student sees the score and goes on", async ({ open, url }) => {
  const ui = await open();
  await cardFor(ui.page, "The meeting place").getByRole("link", { name: "Solve" }).click();
  const panel = panelOf(ui.element);
  await panel.choose("javascript");
  await panel.write(RIGHT);
  await panel.run("Judge all tests", /Accepted/);
  await panel.press(/The dam/);
  await eventually(() => ui.page.title(), /^The dam/);

  await ui.page.goto(url);
  await eventually(() => cardFor(ui.page, "The meeting place").innerText(), /✓ Best: 100 of 100/);
  assert.match(await cardFor(ui.page, "The dam").innerText(), /No score yet/);
  await ui.page.getByRole("link", { name: "Go on with The dam" }).click();
  await panel.editor.waitFor();
});

test("it works in the single file too", async ({ open }) => {
  const ui = await open(new URL("../../dist/nio-playground.html", import.meta.url).href);
  const card = cardFor(ui.page, "Squares");
  await eventually(async () => (await card.locator("canvas").evaluate(countColours)) > 30, true);
  await card.getByRole("link", { name: "Explore" }).click();
  await eventually(ui.output, "5 2 4");
});

test.run();
