import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import * as assert from "uvu/assert";
import { exported } from "./export-checks.js";

export async function openTestData(open, id) {
  const ui = await open(`#task=${id}&lang=en`);
  await ui.element.getByRole("tab", { name: "Test data" }).click();
  return ui;
}

/** Downloads a package, and compares it with the one from `nio export`. Only Kattis wants a folder in its zip. */
export async function assertZipIsExport(ui, id, judge) {
  await ui.element.getByRole("combobox", { name: "Judge system" }).selectOption(judge);
  const [download] = await Promise.all([ui.page.waitForEvent("download"), ui.button("Download as zip").click()]);
  assert.is(download.suggestedFilename(), `${id}.zip`);

  const zipped = unzipSync(readFileSync(await download.path()));
  const { paths, read } = exported(id, "--for", judge.toLowerCase());
  const files = paths.filter((path) => path !== `${id}.zip`);
  const inZip = (path) => (judge === "Kattis" ? `${id}/${path}` : path);
  assert.equal(Object.keys(zipped).sort(), files.map(inZip));
  for (const path of files) assert.ok(read(path, null).equals(zipped[inZip(path)]), path);
}
