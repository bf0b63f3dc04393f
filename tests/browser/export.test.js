// The page's zip holds just what `nio export` writes.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { nio } from "../support/command.js";
import { eventually, pageSuite } from "../support/page.js";
import { scratchFolder } from "../support/scratch.js";

const test = pageSuite("export from the page");

async function openTestData(open, task) {
  const ui = await open(`#task=${task}&lang=en`);
  await ui.element.getByRole("tab", { name: "Test data" }).click();
  return ui;
}

// Brutopia's large inputs are zipped in several slices.
test("the zip unpacks to the same files as the command's", async ({ open }) => {
  const ui = await openTestData(open, "brutopia");
  const [download] = await Promise.all([ui.page.waitForEvent("download"), ui.button("Download as zip").click()]);
  assert.is(download.suggestedFilename(), "brutopia.zip");

  const [unpacked, written] = [scratchFolder(), scratchFolder()];
  execFileSync("python3", ["-m", "zipfile", "--extract", await download.path(), unpacked]);
  assert.is(nio(["export", "brutopia", join(written, "brutopia")]).status, 0);
  execFileSync("diff", ["--recursive", "--brief", unpacked, written]);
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
