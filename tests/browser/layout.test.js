// Explore and Solve on a laptop, a phone, a projector and paper, and in a course page's column.
import * as assert from "uvu/assert";
import { pack } from "../../web/page/link.js";
import { assertNoViolations } from "../support/axe.js";
import { controlsOf, eventually, pageSuite } from "../support/page.js";

const lesson = (attributes) =>
  `<!doctype html><html lang="en"><script src="/embed.js"></script><div style="width: 800px"><nio-task task="kvadrater" ${attributes}></nio-task></div>`;
const test = pageSuite("layout", { "/all": lesson(""), "/program": lesson('panels="statement judge"') });

const LAPTOP = { viewport: { width: 1366, height: 650 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const statementOf = (ui) => ui.element.getByRole("tabpanel", { name: "Task" });

test("Solve has the whole statement beside a large editor, and nothing of the method", async ({ open }) => {
  const ui = await open("#task=kvadrater", LAPTOP);
  await ui.page.getByRole("button", { name: "Solve", exact: true }).click();
  const editor = ui.element.locator(".solution .cm-editor");
  const { width, height, y } = await editor.boundingBox();
  assert.ok(width >= 640 && height >= 340 && y + height <= 650, `${width} × ${height}`);
  assert.match(
    await statementOf(ui).innerText(),
    /Sample 1.*8 8 4.*5 2 4.*Sample 2.*game over.*at most 10\s+20 points/is,
  );
  await eventually(
    () =>
      statementOf(ui)
        .getByRole("img")
        .evaluate((image) => image.naturalWidth > 0),
    true,
  );
  await assertNoViolations(ui);

  await ui.element.getByRole("tab", { name: "Input and picture" }).click();
  await eventually(() => ui.element.getByRole("status", { name: "Right answer" }).textContent(), "5 2 4");
  assert.is(await ui.element.locator(".pseudocode, .player").or(ui.button("Run")).count(), 0);
  await assertNoViolations(ui);
});

test("the panes can be resized by dragging and by keys, and that and the mode last", async ({ open }) => {
  const ui = await open("#task=kvadrater&mode=solve", LAPTOP);
  const bar = ui.element.getByRole("separator", { name: "Width of the task" });
  const place = async () => Math.round((await bar.boundingBox()).x / 13.66 / 5) * 5;
  await bar.hover();
  await ui.page.mouse.down();
  await ui.page.mouse.move(410, 300);
  await ui.page.mouse.up();
  await eventually(place, 30);
  await bar.press("ArrowLeft");
  await ui.page.reload();
  await eventually(place, 25);
});

test("the projector view enlarges the picture, follows a clicker, and shows the answer last", async ({ open }) => {
  const ui = await open("#task=kvadrater", LAPTOP);
  await ui.drawn();
  const before = await ui.viewport.boundingBox();
  await ui.button("Projector view").click();
  await eventually(async () => (await ui.viewport.boundingBox()).height > 1.3 * before.height, true);
  for (const key of ["PageDown", "PageDown", "PageUp"]) await ui.page.keyboard.press(key);
  await eventually(() => ui.element.evaluate(({ step }) => step), 1);
  assert.is(await ui.output(), "");
  await assertNoViolations(ui);
  await ui.button("Last step").click();
  await eventually(ui.output, "5 2 4");
  await ui.page.keyboard.press("Escape");
  await ui.editor.waitFor();
});

test("on a phone the name is whole, the picture is on the first screen, and a shared step is in sight", async ({
  open,
}) => {
  const ui = await open("#task=stigespill", PHONE);
  await ui.drawn();
  const name = await ui.page.getByRole("heading", { level: 1 }).boundingBox();
  assert.ok(name.x >= 0 && name.x + name.width <= 360);
  assert.ok((await ui.viewport.boundingBox()).y < 500);

  const shared = await open(`#task=kvadrater&step=1&input=${await pack("8 8 1\n2 2\n")}`, PHONE);
  await shared.drawn();
  for (const part of [shared.viewport, shared.element.locator(".caption")])
    await eventually(() => part.boundingBox().then(({ y, height }) => y >= 0 && y + height <= 740), true);
});

test("in a narrow column the statement says that there is more, and the element has its own switch", async ({
  open,
}) => {
  const { page } = await open("/all");
  const ui = controlsOf(page, page.locator("nio-task"));
  assert.not.match(await statementOf(ui).innerText(), /Limits/i);
  await ui.button("Read the whole task").click();
  await eventually(() => statementOf(ui).innerText(), /Limits/i);
  assert.ok(await statementOf(ui).evaluate((panel) => panel.scrollHeight <= panel.clientHeight));
  await ui.button("Solve").click();
  await page.reload();
  await ui.element.getByRole("textbox", { name: "My solution" }).waitFor();

  await page.goto(new URL("/program", page.url()).href);
  await ui.element.getByRole("textbox", { name: "My solution" }).waitFor();
  assert.is(await ui.button("Explore").count(), 0);
});

test("printing gives the statement alone, on white, from either mode", async ({ open }) => {
  const ui = await open("#task=kvadrater", { colorScheme: "dark" });
  for (const mode of ["Explore", "Solve"]) {
    await ui.page.emulateMedia({ media: "screen" });
    await ui.page.getByRole("button", { name: mode, exact: true }).click();
    await ui.element.getByRole("tab", { name: "Learn" }).click();
    await ui.page.emulateMedia({ media: "print" });
    await ui.element.locator("figure.for-light").waitFor();
    assert.match(await ui.element.locator(".frame").innerText(), /^Squares.*Sample 2.*unofficial\.$/is);
    assert.is(await ui.page.locator("button:visible, .for-dark:visible").count(), 0);
    assert.is(
      await ui.element.locator(".statement").evaluate((text) => getComputedStyle(text).color),
      "rgb(27, 36, 50)",
    );
  }
});

test.run();
