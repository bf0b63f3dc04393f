// The program panel's editor, files and drafts. No program runs here.
import { readFileSync } from "node:fs";
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { eventually, pageSuite } from "../support/page.js";
import { openSolve, panelOf, RIGHT } from "../support/program-panel.js";

const test = pageSuite("the program panel's editor");

const focusedText = (ui) => ui.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement.ariaLabel);

test("the editor is large, and types as people expect", async ({ open }) => {
  const { panel, page, ...ui } = await openSolve(open, "motested", "python", {
    viewport: { width: 1366, height: 650 },
  });
  const { width, height } = await panel.judge.locator(".cm-editor").boundingBox();
  assert.ok(width >= 640 && height >= 340, `${width} × ${height}`);

  await panel.write("");
  await page.keyboard.type("vennene = max(1");
  await page.keyboard.press("End");
  await page.keyboard.type("\nven");
  await page.getByRole("option", { name: "vennene" }).waitFor();
  // The list takes no keys in its first moments, so that it never swallows one that was already on its way.
  await page.waitForTimeout(200);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  assert.is(await panel.source(), "vennene = max(1)\n    vennene");

  // This is what a Norwegian keyboard sends for Ctrl+Shift+7.
  await panel.editor.dispatchEvent("keydown", { key: "/", code: "Digit7", keyCode: 55, ctrlKey: true, shiftKey: true });
  assert.is(await panel.source(), "vennene = max(1)\n    # vennene");

  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("vennene");
  await eventually(() => panel.judge.locator(".cm-searchMatch").count(), 2);
  await assertNoViolations({ page });
  await page.keyboard.press("Escape");

  assert.match(await panel.text(), "Esc, then Tab, leaves the editor");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.is(await focusedText(ui), "Size of the editor and the results");
  await page.keyboard.press("ArrowUp");
  await eventually(async () => (await panel.judge.locator(".cm-editor").boundingBox()).height < height, true);
});

test("each language keeps a draft that every tab shows, and the language follows to the next task", async ({
  open,
  url,
}) => {
  const { panel, page } = await openSolve(open, "motested", "python");
  await panel.write("# mine");
  await panel.choose("javascript");
  await panel.write("// also mine");

  const otherPage = await page.context().newPage();
  await otherPage.goto(page.url());
  const other = panelOf(otherPage.locator("nio-task:not([hidden])"));
  await other.editor.press("End");
  await otherPage.keyboard.type("!");
  await eventually(panel.source, "// also mine!");

  await page.reload();
  await panel.example("starter.js");
  await panel.example("accepted/solution.py");
  await panel.press("Bring it back");
  assert.is(await panel.source(), "# mine");
  await otherPage.goto(`${url}#task=kvadrater&mode=solve`);
  await eventually(other.source, /input\(\)/);
});

test("files open by the button and by a drop, and one that cannot be read rightly is refused", async ({ open }) => {
  const { panel, page, ...ui } = await openSolve(open, "motested");
  async function choose(name, buffer) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), panel.press("Open a program")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  }
  await choose("Main.java", Buffer.from("class Main {}"));
  await eventually(panel.status, /ends in \.c, \.cpp/);
  await choose("gammel.py", Buffer.from("høyde = 1", "latin1"));
  await eventually(panel.status, /gammel\.py is not saved as UTF-8/);
  await choose("MINE.JS", Buffer.from(`\uFEFF${RIGHT.replaceAll("\n", "\r\n")}`));
  await eventually(panel.source, RIGHT);
  const [download] = await Promise.all([page.waitForEvent("download"), panel.press("Save the program")]);
  assert.equal([download.suggestedFilename(), readFileSync(await download.path(), "utf8")], ["motested.js", RIGHT]);

  const input = await ui.input();
  await panel.editor.evaluate((target) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["print('dropped')"], "dropped.py"));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true }));
  });
  await eventually(panel.source, "print('dropped')");
  assert.is(await ui.input(), input);
});

test("nothing is fetched ahead when the browser asks to save data", async ({ open }) => {
  const init = () => Object.defineProperty(navigator, "connection", { value: { saveData: true } });
  const { panel, page } = await openSolve(open, "motested", "python", { init });
  await panel.write("print(1)");
  assert.is(await page.locator("iframe").count(), 0);
});

test("the editor's own words are Norwegian too", async ({ open }) => {
  const { element, page } = await open("#task=motested&mode=solve", { locale: "nb-NO" });
  await element.getByRole("textbox", { name: "Min løsning" }).press("ControlOrMeta+f");
  await page.getByRole("button", { name: "Erstatt alle" }).waitFor();
});

test("several lines that a keyboard inserts at once change nothing else in a long program or input", async ({
  open,
}) => {
  const ui = await openSolve(open, "motested", "python");
  const long = Array.from({ length: 200 }, (_, line) => `${line} 1\n`).join("");
  await ui.element.evaluate((element, text) => Object.assign(element, { program: text, input: text }), long);
  await ui.element.getByRole("tab", { name: "Input and picture" }).click();
  for (const [name, editor] of Object.entries({ program: ui.panel.editor, input: ui.editor })) {
    await editor.press("ControlOrMeta+End");
    await ui.page.keyboard.insertText("\n5 5");
    await eventually(() => ui.element.evaluate((element, property) => element[property], name), `${long}\n5 5`);
  }
});

test.run();
