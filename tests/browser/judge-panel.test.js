// The "My solution" tab, as a student and a course page use it.
import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { engine } from "../support/engine.js";
import { runtimeFiles } from "../support/judge.js";
import { eventually, pageSuite } from "../support/page.js";
import { ROOT } from "../support/scratch.js";

const RIGHT = `const [, ...points] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" "));
const median = (axis) => points.map((point) => Number(point[axis])).sort((a, b) => a - b)[(points.length - 1) >> 1];
console.log(median(0), median(1));`;
const WRONG = RIGHT.replace("points.length - 1", "points.length");
const LISTEN = `<script>window.verdicts = []; addEventListener("message", ({ data }) => verdicts.push(data))</script>`;

const runtimes = await runtimeFiles();
const pages = Object.fromEntries(runtimes.map(({ path, file }) => [`/${path}`, readFileSync(file)]));
const test = pageSuite("my solution", pages);

function panelOf(element) {
  const editor = element.getByRole("textbox", { name: "My solution" });
  const status = element.getByRole("status", { name: "Verdict" });
  return {
    editor,
    status: () => status.innerText(),
    text: () => element.locator(".judge").innerText(),
    press: (name) => element.locator(".judge").getByRole("button", { name }).first().click(),
    choose: (language) => element.getByLabel("Programming language").selectOption(language),
    example: (path) => element.getByLabel("Example programs").selectOption(path),
    write: (source) => editor.fill(source),
  };
}

async function openPanel(element, language) {
  await element.getByRole("tab", { name: "My solution" }).click();
  const panel = panelOf(element);
  if (language) await panel.choose(language);
  return panel;
}

test("judges the test set, tells the host, and opens any case", async ({ open }) => {
  const ui = await open("#task=motested");
  const panel = await openPanel(ui.element, "javascript");
  await ui.element.evaluate((element) =>
    element.addEventListener("verdict", ({ detail }) => Object.assign(window, { detail })),
  );
  await panel.write(RIGHT);
  await panel.press("Judge all tests");
  await eventually(panel.status, /Accepted\s+100 of 100 points/);
  assert.match(await panel.text(), /Limits on this machine: [\d.]+ s and 256 MB/);
  const { groups, ...detail } = await ui.page.evaluate(() => window.detail);
  assert.equal(detail, {
    task: "motested",
    language: "javascript",
    action: "tests",
    verdict: "accepted",
    points: 100,
    maxPoints: 100,
  });
  assert.is(groups.length, engine.tasks.find(({ id }) => id === "motested").groups.length + 1);

  await panel.write(WRONG);
  assert.match(await panel.text(), "The code has changed");
  await panel.press("Judge all tests");
  await eventually(panel.status, /Wrong answer/);
  const before = await ui.input();
  await ui.element.locator(".case.error").nth(1).click();
  await eventually(() => ui.element.locator(".work").innerText(), /Wrong answer/);
  assert.is.not(await ui.input(), before);
  for (const colorScheme of ["light", "dark"]) {
    await ui.page.emulateMedia({ colorScheme });
    await ui.drawn();
    await assertNoViolations(ui);
  }
});

test("finds a bug in C++, and shows it in the editor and on the picture", async ({ open }) => {
  const ui = await open("#task=brutopia");
  const panel = await openPanel(ui.element);
  await eventually(panel.text, /downloads \d+ MB/);
  await panel.example("wrong_answer/overall_peak.cpp");
  await panel.press("Find my bug");
  await eventually(panel.status, /Wrong answer/);
  await eventually(ui.input, "4 2\n0 1\n2 3\n");
  assert.match(await panel.text(), /Your answer\s+1\s+Right answer\s+2/);
  await eventually(() => ui.element.locator(".work").innerText(), /Wrong answer/);

  await panel.write("int main() {\n  return missing;\n}");
  await panel.editor.press("ControlOrMeta+Enter");
  await eventually(panel.status, /Compile error\s+Line 2/);
  assert.is(await ui.element.locator(".cm-problem").innerText(), "  return missing;");
  await assertNoViolations(ui);
});

test("stops an endless loop, keeps a draft for each language, and runs nothing unasked", async ({ open }) => {
  const ui = await open("#task=motested");
  const panel = await openPanel(ui.element, "python");
  await panel.write("# mine");
  await panel.choose("javascript");
  await panel.write("for (;;);");
  await panel.press("Try on the input");
  await eventually(panel.text, /Running/);
  await panel.press("Stop");
  await eventually(panel.status, /Stopped/);

  await ui.page.reload();
  await openPanel(ui.element);
  assert.is(await panel.editor.innerText(), "for (;;);");
  assert.is(await ui.page.locator("iframe").count(), 0);
  await panel.example("starter.js");
  await panel.press("Bring it back");
  assert.is(await panel.editor.innerText(), "for (;;);");
  await panel.choose("python");
  assert.is(await panel.editor.innerText(), "# mine");
  await panel.editor.press("Tab");
  assert.is(await ui.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement.textContent), "Try on the input");
});

test("opens and saves files, and refuses to judge by bad input", async ({ open }) => {
  const ui = await open("#task=motested");
  const panel = await openPanel(ui.element);
  async function choose(name, text) {
    const [chooser] = await Promise.all([ui.page.waitForEvent("filechooser"), panel.press("Open a program")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }
  await choose("Main.java", "class Main {}");
  await eventually(panel.status, /ends in \.c, \.cpp/);
  await choose("MINE.JS", `\uFEFF${RIGHT.replaceAll("\n", "\r\n")}`);
  await eventually(() => panel.editor.innerText(), /median/);
  const [download] = await Promise.all([ui.page.waitForEvent("download"), panel.press("Save the program")]);
  assert.equal([download.suggestedFilename(), readFileSync(await download.path(), "utf8")], ["motested.js", RIGHT]);

  await ui.paste("2\n0 0\n");
  await panel.press("Try on the input");
  await eventually(panel.status, /input is not valid.*end of the text/);
});

test("a failed download can be tried again, and is then kept", async ({ open }) => {
  const ui = await open("#task=motested");
  const asked = [];
  ui.page.on("request", (request) => /python-/.test(request.url()) && asked.push(request.url()));
  await ui.page.route(/python-\w+-2\.js/, (route) => route.abort(), { times: 1 });
  const panel = await openPanel(ui.element, "python");
  await panel.write("\nprint(1 // 0)");
  await panel.press("Try on the input");
  await eventually(panel.status, /could not be downloaded/);
  await panel.press("Try again");
  await eventually(panel.status, /Run-time error[\s\S]*Line 2/);

  asked.length = 0;
  await ui.page.reload();
  await (await openPanel(ui.element)).press("Try on the input");
  await eventually(panel.status, /Run-time error/);
  assert.equal(asked, []);
});

test("judges Python through a script from another origin, without CORS", async ({ open, url }) => {
  pages["/course"] =
    `<script src="${url}embed.js"></script><nio-task task="motested" lang="en" panels="judge input output"></nio-task>`;
  const { page } = await open(`${url.replace("127.0.0.1", "localhost")}course`);
  const panel = panelOf(page.locator("nio-task"));
  await panel.example("accepted/solution.py");
  await panel.press("Try on the input");
  await eventually(panel.status, /Accepted/);
});

test("judges Python in a sandboxed iframe, whose host gets the verdict", async ({ open }) => {
  pages["/framed"] =
    `${LISTEN}<iframe sandbox="allow-scripts" width="1300" height="650" src="frame.html#task=motested&lang=en&panels=judge+input"></iframe>`;
  const { page } = await open("framed");
  const panel = panelOf(page.frameLocator("iframe").locator("nio-task"));
  await panel.example("accepted/solution.py");
  await panel.press("Try on the input");
  await eventually(
    () => page.evaluate(() => JSON.stringify(window.verdicts)),
    /"verdict":"accepted","subject":"nio.verdict"/,
  );
});

test("under a Content-Security-Policy, it runs with the documented sources and otherwise says why not", async ({
  open,
}) => {
  const outcomes = {
    "'unsafe-inline' 'unsafe-eval' blob:": /Accepted/,
    "'wasm-unsafe-eval'": /would not start the sandbox/,
  };
  for (const [sources, expected] of Object.entries(outcomes)) {
    pages["/strict"] =
      `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' ${sources}; worker-src blob:">
      <script src="embed.js"></script><nio-task task="motested" lang="en" panels="judge input"></nio-task>`;
    const panel = panelOf((await open("strict")).page.locator("nio-task"));
    await panel.choose("javascript");
    await panel.write(RIGHT);
    await panel.press("Try on the input");
    await eventually(panel.status, expected);
  }
});

test("the single file judges JavaScript, and says where to get the rest", async ({ open }) => {
  const ui = await open(`${pathToFileURL(`${ROOT}dist/nio-playground.html`)}#task=motested`);
  const panel = await openPanel(ui.element);
  await panel.write(RIGHT);
  await panel.press("Try on the input");
  await eventually(panel.status, /Accepted/);
  await panel.choose("cpp");
  assert.match(await panel.text(), /judges only JavaScript.*full site/);
});

test("no file of the runtimes is over 25 MB", () => {
  assert.ok(runtimes.length > 2);
  assert.equal(
    runtimes.filter(({ file }) => statSync(file).size > 25e6),
    [],
  );
});

test.run();
