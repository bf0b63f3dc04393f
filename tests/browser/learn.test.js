// The Learn tab.
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { eventually, pageSuite } from "../support/page.js";

const test = pageSuite("Learn", {
  "/no-solution.html":
    '<script src="embed.js"></script><main><nio-task task="motested" lang="en" solution="off"></nio-task></main>',
});

async function openLearnPastHints(open, address) {
  const ui = await open(address);
  await ui.element.getByRole("tab", { name: "Task" }).press("ArrowRight");
  for (const number of [1, 2, 3]) {
    await ui.button(`Show hint ${number} of 3`).click();
    await eventually(() => ui.element.locator(".hints li").count(), number);
  }
  return ui;
}

test("hints come one at a time, then the explanation, a plain solution and last the engine's C", async ({ open }) => {
  const ui = await openLearnPastHints(open, "#task=motested&lang=en");
  const code = (name) => () => ui.element.getByRole("textbox", { name, exact: true }).innerText();
  await ui.button("Show the explanation").click();
  await ui.element.getByRole("heading", { name: "The usual mistake" }).waitFor();
  assert.is(await ui.element.locator(".source").count(), 0);

  await ui.button("Show a solution").click();
  await eventually(code("A solution in C++"), /cout << x\[middle\]/);
  assert.is(await ui.element.locator(":focus").textContent(), "A solution");
  await ui.button("Python").click();
  await eventually(code("A solution in Python"), /# The median is best.*print\(x\[middle\]/s);
  await ui.button("C").click();
  await eventually(code("A solution in C"), /qsort\(x/);
  assert.is(await ui.button("solve.c").count(), 0);

  await ui.button("Show this page's own solver").click();
  await ui.button("solve.c").click();
  await eventually(code("The solver's file solve.c"), /#include "tasks\/motested/);
  await assertNoViolations(ui);

  await ui.element.evaluate((element) => element.setAttribute("lang", "nb"));
  await eventually(code("Løsningsforslag i C"), /\/\/ Forteller qsort/);
});

test("with the solution off, nothing follows the hints", async ({ open }) => {
  const ui = await openLearnPastHints(open, "no-solution.html");
  assert.is(await ui.element.getByRole("tabpanel").getByRole("button").count(), 0);
});

test.run();
