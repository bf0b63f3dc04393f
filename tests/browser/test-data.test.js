// The Test data tab. tests/full/test-data.test.js has the large packages.
import * as assert from "uvu/assert";
import { eventually, pageSuite } from "../support/page.js";
import { assertZipIsExport, openTestData } from "../support/test-data-tab.js";

const test = pageSuite("Test data");

test("a test case opens, and in practice neither its answer nor the package is there", async ({ open }) => {
  const ui = await openTestData(open, "kvadrater");
  await ui.button("Full board · 1,000").click();
  await eventually(ui.output, "game over");

  await ui.button("Practise").click();
  await ui.element.getByText("cannot be downloaded while").waitFor();
  await ui.button("Full board · 10").click();
  await eventually(ui.input, /^\d\d? \d\d? /);
  assert.is(await ui.button("Download as zip").count(), 0);
  assert.is(await ui.element.getByText("game over", { exact: true }).filter({ visible: true }).count(), 0);
});

test("each judge's zip holds just what the command writes", async ({ open }) => {
  const ui = await openTestData(open, "stigespill");
  await assertZipIsExport(ui, "stigespill", "Kattis");
  await assertZipIsExport(ui, "stigespill", "DOMjudge");
});

test.run();
