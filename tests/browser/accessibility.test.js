// WCAG 2.2 AA as far as axe-core can tell, and the layout from a phone to a laptop.
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { tasks } from "../support/engine.js";
import { eventually, pageSuite } from "../support/page.js";

const test = pageSuite("accessibility");

for (const colorScheme of ["light", "dark"]) {
  test(`${colorScheme}: none in the tabs, errors, practice or dialogs either`, async ({ open }) => {
    const ui = await open("#task=kvadrater", { colorScheme });
    await ui.element.getByRole("tab", { name: "Learn" }).click();
    for (const name of [
      ...[1, 2, 3].map((hint) => `Show hint ${hint} of 3`),
      "Show the explanation",
      "Shape, size and seed",
      "Practise",
      "Check",
    ])
      await ui.button(name).click();
    await ui.element.getByText("Wrong answer").waitFor();
    await assertNoViolations(ui);
    await ui.element.getByRole("tab", { name: "Test data" }).click();
    await ui.paste("8 x");
    await eventually(ui.problem, /Line 1/);
    await assertNoViolations(ui);
    for (const name of ["Share", "Embed"]) {
      await ui.page.getByRole("button", { name }).click();
      await ui.page.getByRole("dialog", { name }).waitFor();
      await assertNoViolations(ui);
      await ui.page.keyboard.press("Escape");
    }
  });
}

for (const { id } of tasks)
  test(`${id}: input, answer and picture fit a laptop, and nothing overflows 320 px`, async ({ open }) => {
    const ui = await open(`#task=${id}`);
    await ui.drawn();
    for (const part of [".editor", ".result", ".viewport", ".player"]) {
      const { y, height } = await ui.element.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= ui.page.viewportSize().height, part);
    }
    await ui.page.setViewportSize({ width: 320, height: 640 });
    for (const box of [ui.page.locator("html"), ui.element.locator(".frame")])
      await eventually(() => box.evaluate(({ scrollWidth }) => scrollWidth), 320);
    if (id === tasks[0].id) await assertNoViolations(ui);
  });

test("Tab goes through every control and out again", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  await ui.drawn();
  const visited = [];
  await ui.element.getByRole("tab", { name: "Task" }).focus();
  for (
    const focus = ui.element.locator(":focus");
    (await focus.count()) && visited.length < 60;
    await ui.page.keyboard.press("Tab")
  )
    visited.push(await focus.evaluate((control) => control.ariaLabel ?? control.textContent));
  assert.is(visited.at(-1), "Speed");
  for (const name of ["Input", "Run", "Picture", "Play"])
    assert.ok(
      visited.some((label) => label.startsWith(name)),
      name,
    );
});

test.run();
