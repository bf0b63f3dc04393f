// <nio-task>'s attributes, properties and events, and many of them on one page.
import * as assert from "uvu/assert";
import { bundle } from "../../web/build/plugins.js";
import { times } from "../support/engine.js";
import { controlsOf, eventually, pageSuite } from "../support/page.js";

const hosts = {};
const test = pageSuite("<nio-task>", hosts);

/** Notes every event, and every key that reaches the host. */
const LISTEN = `window.heard = [];
  for (const type of ["result", "error"]) document.addEventListener(type, ({ detail }) => heard.push({ type, ...detail }), true);
  document.addEventListener("keydown", ({ key }) => heard.push(key));`;

async function openHost(open, body) {
  hosts["/host"] =
    `<!doctype html><html lang="en"><title>Course</title><script>${LISTEN}</script><script src="embed.js"></script>${body}`;
  const { page } = await open("host");
  return {
    page,
    nth: (index) => controlsOf(page, page.locator("nio-task").nth(index)),
    heard: () => page.evaluate(() => heard),
  };
}

test("starts from its text, tells its results and errors, and leaves the host alone", async ({ open }) => {
  const { page, nth, heard } = await openHost(open, '<nio-task task="kvadrater">\n    4 4 1\n    1 3\n  </nio-task>');
  const [ui, address] = [nth(0), page.url()];
  await ui.drawn();
  assert.is(await ui.input(), "4 4 1\n1 3\n");
  await ui.editor.press("x");
  await eventually(async () => (await heard()).length, 2);
  const [result, error] = await heard();
  assert.equal(
    [result.type, result.output, error.type, error.code, error.line],
    ["result", "1 1 2\n", "error", "not_a_number", 1],
  );
  assert.equal([page.url(), await page.title()], [address, "Course"]);
});

test("is driven by its properties", async ({ open }) => {
  const { nth } = await openHost(open, '<nio-task task="kvadrater"></nio-task>');
  const outputs = await nth(0).element.evaluate(async (element) => {
    element.input = "9 9 0";
    const first = await element.run();
    element.task = "motested";
    element.input = "1 5 6";
    return [first, await element.run(), element.output, element.input];
  });
  assert.equal(outputs, ["1 1 9\n", "5 6\n", "5 6\n", "1 5 6"]);
  await nth(0).element.evaluate((element) => Object.assign(element, { task: "kvadrater", lang: "nb", step: 0 }));
  await eventually(nth(0).caption, /^Et brett med 9 × 9/);
});

test("its properties work straight after it is made, while the task is still loading", async ({ open }) => {
  const { page } = await openHost(open, "<p>A course</p>");
  const seen = await page.evaluate(async () => {
    const element = Object.assign(document.createElement("nio-task"), { task: "kvadrater" });
    const sample = element.input;
    Object.assign(element, { input: "5 5 1 4 4", step: 1, program: "// mine" });
    const early = [sample.slice(0, 5), element.input, element.program];
    document.body.append(element);
    const judged = element.judge({ source: 'console.log("1 1 3")', language: "javascript", action: "input" });
    return [...early, await element.run(), element.step, (await judged).verdict, element.program];
  });
  assert.equal(seen, ["8 8 4", "5 5 1 4 4", "// mine", "1 1 3\n", 1, "accepted", "// mine"]);
});

test("the mode that a student chose outlives a reload, and yields to the host's", async ({ open }) => {
  const { page, nth } = await openHost(open, '<nio-task task="kvadrater"></nio-task>');
  const ui = nth(0);
  await ui.button("Solve").click();
  await page.reload();
  await ui.element.getByRole("textbox", { name: "My solution" }).waitFor();
  await ui.element.evaluate((element) => Object.assign(element, { mode: "explore" }));
  await ui.button("Run").waitFor();
});

test("a task with only the required parts is shown and practised", async ({ open }) => {
  const { outputFiles } = await bundle({ entryPoints: ["tests/fixtures/bare-task.js"], write: false });
  hosts["/bare.js"] = outputFiles[0].text;
  hosts["/bare"] = '<!doctype html><div id="bare" lang="en" practice></div><script src="bare.js"></script>';
  const { page } = await open("bare");
  const ui = controlsOf(page, page.locator("#bare"));
  await ui.paste("4");
  for (const [answer, verdict] of Object.entries({ 7: "That is not the double.", 8: "Correct!" })) {
    await ui.element.getByRole("textbox", { name: "Your answer" }).fill(answer);
    await ui.button("Check").click();
    await ui.element.getByText(verdict).waitFor();
  }
  assert.is(await ui.element.locator(".picture, .player").or(ui.button("New example")).or(ui.button("Run")).count(), 0);
});

test("attributes choose the panels, the theme and what is offered", async ({ open }) => {
  const { nth } = await openHost(
    open,
    `<nio-task task="kvadrater" panels="picture player" theme="dark" step="2" style="--nio-accent: rgb(1, 2, 3)"></nio-task>
     <nio-task task="kvadrater" readonly hints="off" solution="off"></nio-task>
     <nio-task task="chess"></nio-task>`,
  );
  const [bare, locked] = [nth(0), nth(1)];
  await eventually(bare.caption, /^Move 2/);
  assert.equal(
    [await bare.element.locator(".card").count(), await bare.element.locator(".frame.dark").count()],
    [2, 1],
  );
  assert.is(await bare.button("Play").evaluate((button) => getComputedStyle(button).backgroundColor), "rgb(1, 2, 3)");

  await locked.element.scrollIntoViewIfNeeded();
  await locked.drawn();
  const input = await locked.input();
  await locked.editor.press("7");
  await locked.paste("1 1 0");
  await locked.click(0.5, 0.5);
  await locked.drawn();
  assert.is(await locked.input(), input);
  assert.equal(await locked.element.getByRole("tab").allTextContents(), ["Task"]);
  await nth(2).element.scrollIntoViewIfNeeded();
  await nth(2).element.getByText('There is no task "chess"').waitFor();
});

test("many share one worker, start in view, keep their own drafts and clean up", async ({ open }) => {
  const { page, nth, heard } = await openHost(open, '<nio-task task="kvadrater"></nio-task>'.repeat(8));
  await nth(0).drawn();
  assert.ok((await heard()).length <= 3);
  for (const index of times(8, (value) => value)) {
    await nth(index).element.scrollIntoViewIfNeeded();
    await eventually(nth(index).output, "5 2 4");
  }
  assert.is(page.workers().length, 1);

  await nth(1).paste("6 6 0");
  await page.reload();
  assert.equal([await nth(0).input(), await nth(1).input()], ["8 8 4\n8 1\n3 6\n1 4\n2 1\n", "6 6 0"]);
  await eventually(nth(1).output, "1 1 6");
  await page.evaluate(() => document.body.replaceChildren());
  await eventually(() => page.workers().length, 0);
});

test("keeps its state when it is moved", async ({ open }) => {
  const { nth } = await openHost(open, '<nio-task task="kvadrater" draft="off"></nio-task><div></div>');
  await nth(0).paste("6 6 0");
  await nth(0).element.evaluate((element) => element.nextElementSibling.append(element));
  await nth(0).button("Run").click();
  await eventually(nth(0).output, "1 1 6");
});

test.run();
