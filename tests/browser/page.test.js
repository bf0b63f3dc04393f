// The main job: input in, answer and picture out, and nothing lost on the way.
import * as assert from "uvu/assert";
import { engine, taskFile, tasks, text } from "../support/engine.js";
import { eventually, pageSuite } from "../support/page.js";

const test = pageSuite("the page");

test("every task opens solved and drawn, and solves and draws what is pasted", async ({ open }) => {
  const ui = await open();
  for (const { id } of tasks) {
    await ui.page.evaluate((hash) => location.assign(hash), `#task=${id}&lang=en`);
    await eventually(ui.output, (await taskFile(id, "samples"))[0].output.trimEnd());
    await ui.drawn();
    const before = await ui.pixels();
    const input = text(engine.generate(id, { seed: 42 }));
    await ui.paste(input.replaceAll("\n", "\r\n"));
    await ui.button("Run").click();
    await eventually(ui.output, engine.solve(id, input).output.trimEnd());
    await ui.drawn();
    assert.ok((await ui.pixels()) !== before);
    const colors = await ui.element.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colors > 30, `${id}: ${colors} colours`);
  }
});

test("an error is underlined, the text stays and the old answer goes", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  await ui.drawn();
  await ui.paste("8 8 1\n3 x7\n");
  assert.is(await ui.output(), "");
  await eventually(ui.problem, /Line 2, column 3: Expected the column C of a move.*"x7"/);
  assert.is(await ui.element.locator(".cm-error").textContent(), "x7");
  assert.is(await ui.input(), "8 8 1\n3 x7\n");
  await ui.element.getByText("The picture is of earlier input").waitFor();
  await ui.button("Line 2, column 3:").click();
  await ui.page.keyboard.type("77");
  await ui.page.keyboard.press("Backspace");
  await eventually(ui.output, "1 1 6");
  assert.equal([await ui.problem(), await ui.element.locator(".cm-error").count()], ["", 0]);
});

test("a refused edit and the picture's spoken label do not outlive their input", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  await ui.click(0.5, 7.5);
  await eventually(ui.readout, /Not changed/);
  const label = () => ui.element.locator(".picture canvas").getAttribute("aria-label");
  assert.match(await label(), "8");
  await ui.paste("x");
  await eventually(ui.problem, /Line 1/);
  assert.not.match(`${await ui.readout()} ${await label()}`, /Not changed|8/);
});

test("Ctrl+Enter runs and adds no line, and Tab leaves the editor", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  await ui.drawn();
  const input = await ui.input();
  await ui.element.evaluate((element) =>
    element.addEventListener("result", () => element.toggleAttribute("data-ran", true)),
  );
  await ui.editor.press("ControlOrMeta+Enter");
  await eventually(() => ui.element.getAttribute("data-ran"), "");
  assert.is(await ui.input(), input);
  await ui.page.keyboard.press("Tab");
  assert.is(await ui.element.locator(":focus").textContent(), "Run");
});

test("the answer is copied as it is", async ({ open }) => {
  const ui = await open("#task=motested&lang=nb", { permissions: ["clipboard-read", "clipboard-write"] });
  await ui.element.evaluate((element) => Object.assign(element, { input: "1\n-2000 3" }));
  await ui.element.getByRole("status", { name: "Utdata" }).getByText("-2000 3").waitFor();
  await ui.button("Kopier svaret").click();
  await eventually(() => ui.page.evaluate(() => navigator.clipboard.readText()), "-2000 3\n");
});

test("the language follows the browser until one is picked, errors too", async ({ open }) => {
  const ui = await open("#task=kvadrater", { locale: "nn-NO" });
  await ui.element.getByRole("textbox", { name: "Inndata" }).fill("x");
  await eventually(ui.problem, /Linje 1, kolonne 1: Ventet antall rader/);
  await ui.page.getByRole("button", { name: "English" }).click();
  await eventually(ui.problem, /Expected the number of rows/);
  await ui.page.goto(ui.page.url().split("#")[0]);
  await ui.page.getByRole("list", { name: "Tasks" }).waitFor();
  assert.is(await ui.page.locator("html").getAttribute("lang"), "en");
});

test("each task keeps its text through a switch and a reload", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  await ui.paste("3 3 0\n");
  await ui.page.getByRole("button", { name: "Tasks" }).click();
  await ui.page.getByRole("link", { name: "Sudoku" }).click();
  await eventually(ui.input, (await taskFile("sudoku", "samples"))[0].input);
  await ui.page.goBack();
  await eventually(ui.output, "1 1 3");
  await ui.page.reload();
  await eventually(ui.output, "1 1 3");
});

test("a sample replaces the text, and undo brings it back", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  await ui.paste("3 3 0\n");
  await ui.button("Sample 2").click();
  await eventually(ui.output, "game over");
  await ui.button("Undo").click();
  await eventually(ui.output, "1 1 3");
});

test("New example follows its shape, size and seed, and saves with its answer", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  await ui.button("Shape, size and seed").click();
  await ui.element.getByRole("combobox", { name: "Shape" }).selectOption("ties");
  await ui.element.getByLabel("Longest side").fill("20");
  await ui.element.getByRole("spinbutton", { name: "Seed" }).fill("9");
  for (const seed of [9, 10]) {
    await ui.button("New example").click();
    await eventually(ui.input, text(engine.generate("kvadrater", { shape: "ties", size: 20, seed })));
  }
  await ui.drawn();
  const saved = async (name) => {
    const [download] = await Promise.all([ui.page.waitForEvent("download"), ui.button(name).click()]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  };
  assert.is(`${await saved("Save the answer")}`, engine.solve("kvadrater", await saved("Save the input")).output);
  assert.is(`${(await saved("Save as PNG")).subarray(1, 4)}`, "PNG");
});

test.run();
