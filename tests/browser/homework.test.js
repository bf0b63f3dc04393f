// A teacher has a class's programs judged.
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { eventually, pageSuite } from "../support/page.js";
import { openSolve, panelOf, RIGHT, WRONG } from "../support/program-panel.js";

const test = pageSuite("homework");

async function drop(target, files) {
  const entries = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  await target.evaluate((element, all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of all) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }));
  }, entries);
}

const dialogOf = (ui) => ui.element.getByRole("dialog", { name: "The class’s programs" });
const rowsOf = async (dialog) =>
  (await dialog.locator("tbody tr").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

test("a dropped zip gives a table, a row opens beside the draft, and the table saves as CSV", async ({ open }) => {
  const ui = await open("#task=motested", { acceptDownloads: true });
  const [dialog, panel] = [dialogOf(ui), panelOf(ui.element)];
  await ui.drawn();
  await ui.element.evaluate((element) => {
    element.program = "// mine";
    element.addEventListener("verdict", () => Object.assign(window, { told: true }));
  });
  const programs = { "Åse/a.js": RIGHT, "Ola/=1+1.js": "\nnull.x;", "Kari/<b>.js": "}", "Per/svar.docx": "" };
  const zip = zipSync(Object.fromEntries(Object.entries(programs).map(([path, text]) => [path, strToU8(text)])));
  await drop(ui.editor, { "lekser.zip": zip });
  await eventually(() => dialog.getByRole("status").innerText(), "3 of 3 programs judged, and 1 accepted.");
  const [kari, ola, per, åse] = await rowsOf(dialog);
  assert.match(kari, /^Kari <b>\.js ✗ Compile error Line 1: .* 0\/100$/);
  assert.match(ola, /^Ola =1\+1\.js ✗ Run-time error Sample 1\. Line 2: .* 0\/100$/);
  assert.match(per, /^Per svar\.docx \? Not judged Not a program/);
  assert.is(åse, "Åse a.js ✓ Accepted 100/100");

  await dialog.getByRole("button", { name: "Ola: =1+1.js" }).click();
  await eventually(panel.source, "\nnull.x;");
  assert.match(await panel.status(), /Run-time error\s+Sample 1/);
  assert.match(await panel.listing("Error output"), "TypeError");
  await panel.write("// tried out");
  assert.is(await ui.element.evaluate(({ program }) => program), "// mine");
  assert.is(await ui.page.evaluate(() => window.told), undefined);

  await panel.press("Back to the table");
  const [download] = await Promise.all([ui.page.waitForEvent("download"), ui.button("Save as CSV").click()]);
  const lines = readFileSync(await download.path(), "utf8").split("\r\n");
  assert.is(lines[0], '\ufeff"Student";"File";"Language";"Verdict";"Points";"Out of";"Failing test";"Reason"');
  assert.match(lines[2], `"Ola";"'=1+1.js";"JavaScript";"Run-time error";0;100;"Sample 1";"Line 2: `);
  assert.is(lines[4], '"Åse";"a.js";"JavaScript";"Accepted";100;100;"";""');

  await ui.page.setViewportSize({ width: 320, height: 640 });
  await assertNoViolations(ui);
  await ui.page.keyboard.press("Escape");
  await panel.press("Back to my program");
  assert.not.match(await panel.text(), "Ola");
});

test("Stop leaves the rest unjudged, and files can be added to the table", async ({ open }) => {
  const { panel, ...ui } = await openSolve(open, "motested", "javascript");
  const dialog = dialogOf(ui);
  await panel.write("// mine");
  await drop(panel.editor, { "a.js": "for (;;);", "b.js": WRONG });
  await dialog.getByRole("button", { name: "Stop" }).click();
  await eventually(() => rowsOf(dialog), ["a a.js · Not judged", "b b.js · Not judged"]);
  await dialog.getByRole("button", { name: "Judge the rest" }).click();
  await dialog.getByRole("progressbar").waitFor();
  await dialog.getByRole("button", { name: "Empty the table" }).click();
  await drop(dialog, { "c.js": ")" });
  await eventually(async () => (await rowsOf(dialog)).join(), /^c c\.js ✗ Compile error[^,]*, here or above\. 0\/100$/);
  await dialog.getByRole("button", { name: "Close" }).click();
  assert.is(await panel.source(), "// mine");
});

test.run();
