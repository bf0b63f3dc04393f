// Earlier versions, the zip of all work, and a random walk that must lose nothing.
import * as assert from "uvu/assert";
import { pack } from "../../web/page/link.js";
import { assertNoViolations } from "../support/axe.js";
import { seeded } from "../support/engine.js";
import { controlsOf, eventually, pageSuite } from "../support/page.js";
import { openSolve, panelOf, RIGHT } from "../support/program-panel.js";

const test = pageSuite("earlier versions");
const TURNS = Number(process.env.TURNS ?? 40);

async function openHistory({ element }) {
  await element.getByRole("button", { name: "Earlier versions" }).first().click();
  const dialog = element.getByRole("dialog", { name: "Earlier versions" });
  await dialog.getByRole("button", { name: "Download all my work" }).waitFor();
  return dialog;
}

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

test("random edits, tabs, links, reloads and replacements leave all that was typed within reach", async ({ open }) => {
  const int = seeded(Number(process.env.SEED ?? 11));
  const first = await openSolve(open, "motested", "javascript");
  const second = controlsOf(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  const typed = [];

  for (let turn = 0; turn < TURNS; turn++) {
    const ui = [first, second][int(0, 1)];
    const [{ page }, panel, mark] = [ui, panelOf(ui.element), `${900 + turn}${"1".repeat(20)}`];
    const inMode = (mode) => page.getByRole("button", { name: mode, exact: true }).click();
    async function type(mode, key) {
      await inMode(mode);
      await (mode === "Solve" ? panel.editor : ui.editor).press(key);
      await page.keyboard.insertText(` ${mark} `);
      typed.push(mark);
    }
    async function follow(parameters) {
      const before = await ui.element.evaluateHandle(({ link }) => link);
      await page.evaluate((hash) => location.assign(hash), `#task=motested&${parameters}`);
      await eventually(() => ui.element.evaluate(({ link }, old) => link !== old, before), true);
      await ui.element.evaluate((element) => element.run());
    }
    const moves = [
      () => type("Solve", "ControlOrMeta+End"),
      () => type("Solve", "ControlOrMeta+a"),
      () => type("Explore", "ControlOrMeta+End"),
      () => type("Explore", "ControlOrMeta+a"),
      () => inMode("Explore").then(() => ui.button(["Sample 1", "New example"][turn % 2]).click()),
      () => ui.element.evaluate((element) => Object.assign(element, { program: "// from the host" })),
      async () => follow(`input=${await pack(`1\n${turn} 0\n`)}`),
      async () => follow(`language=javascript&program=${await pack(`// link ${turn}`)}`),
      () => page.goto(`${page.url().split(/[?#]/)[0]}?visit=${turn}#task=motested`),
      () => page.reload(),
    ];
    await page.bringToFront();
    await ui.element.locator(".panels").waitFor();
    await moves[int(0, moves.length - 1)]();
  }

  await first.page.bringToFront();
  await first.page.goto(`${first.page.url().split(/[?#]/)[0]}?at=last#task=motested`);
  const listed = await (await openHistory(first)).textContent();
  assert.equal([typed.filter((mark) => !listed.includes(mark)), typed.length > TURNS / 5], [[], true]);
});

test.run();
