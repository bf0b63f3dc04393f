// Share links.
import { deflateSync } from "node:zlib";
import * as assert from "uvu/assert";
import { pack } from "../../web/page/link.js";
import { engine, text } from "../support/engine.js";
import { eventually, pageSuite } from "../support/page.js";
import { openSolve } from "../support/program-panel.js";

const test = pageSuite("sharing");

const pageButton = ({ page }, name) => page.getByRole("button", { name, exact: true });

test("a link holds the task, input and step, and leaves the receiver's draft alone", async ({ open }) => {
  const sender = await open("#task=kvadrater");
  await sender.paste("5 5 1\n4 4\n");
  await eventually(sender.output, "1 1 3");
  await sender.drawn();
  await sender.element.getByRole("slider", { name: "Step" }).fill("1");
  await pageButton(sender, "Share").click();
  const link = await sender.page.getByRole("textbox", { name: "Link" }).inputValue();

  const receiver = await open("#task=kvadrater");
  await receiver.paste("7 7 0\n");
  await receiver.page.goto(link); // in the tab that is open
  await eventually(receiver.caption, /^Move 1 picks \(4, 4\)/);
  await receiver.paste("2 2 0\n");
  await eventually(() => receiver.page.url() === link, false);
  await receiver.page.reload();
  await eventually(receiver.output, "1 1 2");
  await receiver.page.getByRole("link", { name: "Back to my draft" }).click();
  await eventually(receiver.output, "1 1 7");
});

test("a link carries a program, which neither runs nor replaces the receiver's", async ({ open }) => {
  const sender = await openSolve(open, "kvadrater", "javascript");
  await sender.panel.write("// hjælp meg");
  await pageButton(sender, "Share").click();
  const linkField = sender.page.getByRole("textbox", { name: "Link" });
  const link = await linkField.inputValue();
  await sender.page.getByText("This link works only on this computer").waitFor();
  await sender.page.getByRole("checkbox", { name: "Include my program" }).uncheck();
  assert.not.match(await linkField.inputValue(), "program=");

  const receiver = await openSolve(open, "kvadrater", "javascript");
  await receiver.panel.write("// my own");
  await receiver.page.goto(link);
  await eventually(receiver.panel.source, "// hjælp meg");
  await receiver.panel.write("// try this");
  await eventually(() => receiver.page.url() === link, false);
  await receiver.page.reload();
  await eventually(receiver.panel.source, "// try this");
  assert.equal([(await receiver.panel.status()).trim(), await receiver.page.locator("iframe").count()], ["", 0]);
  await receiver.panel.press("Back to my program");
  await eventually(receiver.panel.source, "// my own");
});

test("input that is too big for a link is offered as a file", async ({ open }) => {
  const ui = await open("#task=motested");
  await ui.paste(text(engine.generate("motested", { size: 9000 })));
  await pageButton(ui, "Share").click();
  const [download] = await Promise.all([ui.page.waitForEvent("download"), pageButton(ui, "Save as a file").click()]);
  assert.is(download.suggestedFilename(), "motested.in");
});

test("a bad link gets a message, and the page works", async ({ open }) => {
  const links = {
    [`task=kvadrater&input=${(await pack("3 3 0\n")).slice(0, -3)}`]: "damaged",
    [`task=kvadrater&input=1.${deflateSync(Buffer.alloc(5e6, "1")).toString("base64url")}`]: "more than 1 MB",
    "task=kvadrater&input=7.abc": "newer version",
    [`task=kvadrater&mode=explore&language=cobol&program=${await pack("STOP RUN.")}`]: "damaged",
    "task=chess": "does not exist",
  };
  const ui = await open();
  for (const [fragment, message] of Object.entries(links)) {
    await ui.page.evaluate((hash) => location.assign(hash), `#${fragment}`);
    await ui.page.getByRole("alert").getByText(message).waitFor();
    if (fragment === "task=chess") await ui.page.locator("main a[href='#task=kvadrater']").first().click();
    await eventually(ui.output, "5 2 4");
  }
});

test.run();
