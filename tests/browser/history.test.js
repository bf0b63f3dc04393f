// Earlier versions, and the zip of all work.
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { openHistory } from "../support/history.js";
import { eventually, pageSuite } from "../support/page.js";
import { openSolve, RIGHT } from "../support/program-panel.js";

const test = pageSuite("earlier versions");

test("a judged program is listed with its time and score, and all comes back from the zip", async ({ open }) => {
  const ui = await openSolve(open, "motested", "javascript", { viewport: { width: 320, height: 640 } });
  await ui.element.evaluate((element, program) => Object.assign(element, { program, input: "1\n7 7\n" }), RIGHT);
  const { points } = await ui.element.evaluate((element) => element.judge());
  await ui.panel.write("// a fresh start");
  await ui.panel.choose("python");
  const dialog = await openHistory(ui);
  const judged = dialog.getByRole("listitem").filter({ hasText: "median" });
  assert.match(await judged.innerText(), new RegExp(`${new Date().getFullYear()}.*JavaScript · ${points} of 100`, "s"));
  await assertNoViolations(ui);
  const [download] = await Promise.all([
    ui.page.waitForEvent("download"),
    dialog.getByRole("button", { name: "Download all my work" }).click(),
  ]);
  await judged.getByRole("button", { name: "Restore" }).click();
  await eventually(() => ui.element.evaluate(({ program }) => program), RIGHT);

  const elsewhere = await open("#task=motested");
  await elsewhere.openFile(Buffer.from("no zip"), "other.zip");
  await elsewhere.element.getByText("Nothing was changed").waitFor();
  await elsewhere.button("Close").click();
  await elsewhere.openFile(Buffer.concat(await (await download.createReadStream()).toArray()), "work.zip");
  await elsewhere.element.getByText("Your work is back").waitFor();
  assert.equal(await elsewhere.element.locator("dialog pre").allTextContents(), ["1\n7 7", "// a fresh start", RIGHT]);
  await elsewhere.button("Close").click();
  await eventually(elsewhere.output, "7 7");
});

test.run();
