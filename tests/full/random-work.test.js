// A random walk through the page that must lose nothing. tests/node/store/ has a quick one on the store alone.
import * as assert from "uvu/assert";
import { pack } from "../../web/page/link.js";
import { seeded } from "../support/engine.js";
import { openHistory } from "../support/history.js";
import { controlsOf, eventually, pageSuite } from "../support/page.js";
import { openSolve, panelOf } from "../support/program-panel.js";

const test = pageSuite("random work");
const TURNS = Number(process.env.TURNS ?? 40);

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
