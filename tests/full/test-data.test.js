// The large problem packages, from the page.
import * as assert from "uvu/assert";
import { eventually, pageSuite } from "../support/page.js";
import { assertZipIsExport, openTestData } from "../support/test-data-tab.js";

const test = pageSuite("large packages");

test("inputs that are zipped in several slices come out whole", async ({ open }) => {
  await assertZipIsExport(await openTestData(open, "brutopia"), "brutopia", "Kattis");
});

test("a long export shows progress, and can be cancelled", async ({ open }) => {
  const ui = await openTestData(open, "demning");
  await ui.button("Download as zip").click();
  await eventually(
    () => ui.element.getByRole("progressbar", { name: "Problem package" }).evaluate(({ value }) => value > 0),
    true,
  );
  await ui.button("Cancel").click();
  await ui.button("Download as zip").waitFor();
  await ui.paste("3 3\n0 1\n2\n909\n919\n999\n");
  await eventually(ui.output, "3");
  await eventually(() => ui.page.workers().length, 1);
  assert.is(await ui.element.locator(".message.error").count(), 0);
});

test.run();
