// The program panel's verdicts, as a student and a course page meet them.
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { runtimePages } from "../support/judge.js";
import { eventually, pageSuite } from "../support/page.js";
import { openSolve, panelOf, RIGHT, WRONG } from "../support/program-panel.js";
import { builtInTasks } from "../support/tasks.js";

const lesson = (...elements) =>
  `<!doctype html><meta charset="utf-8"><script src="embed.js"></script>${elements.map((attributes) => `<nio-task lang="en" ${attributes}></nio-task>`).join("")}`;
const test = pageSuite("the program panel's verdicts", {
  ...(await runtimePages()),
  "/one": lesson('task="motested"'),
  "/two": lesson('task="motested" mode="solve"', 'task="kvadrater" mode="solve"'),
  "/practice": lesson('task="brutopia" mode="solve" practice'),
});

const setInput = (ui, input) => ui.element.evaluate((element, text) => Object.assign(element, { input: text }), input);
const shownWrong = (ui) => ui.element.locator(":not(.judge *).message.error").count();

test("judges the test set, tells the host, puts failures first and keeps the best score", async ({ open }) => {
  const { panel, ...ui } = await openSolve(open, "motested", "javascript");
  await ui.element.evaluate((element) =>
    element.addEventListener("verdict", ({ detail }) => Object.assign(window, { detail })),
  );
  await panel.write(RIGHT);
  await panel.run("Judge all tests", /Accepted\s+Next task.*100 of 100 points/s);
  assert.match(await panel.text(), /Limits on this machine: [\d.]+ m?s and 256 MB.*memory cannot be measured/s);
  assert.is(await panel.judge.locator("details[open]").count(), 0);
  const { groups, ...detail } = await ui.page.evaluate(() => window.detail);
  assert.equal(detail, {
    ...{ task: "motested", language: "javascript", source: RIGHT, action: "tests", verdict: "accepted" },
    ...{ message: "Accepted: 100 of 100 points.", points: 100, maxPoints: 100 },
  });
  assert.is(groups.length, builtInTasks.motested.groups.length + 1);

  await panel.write(`${RIGHT}\nif (points.length === 1000) console.log("debug");`);
  assert.match(await panel.text(), "The code has changed");
  const before = await ui.input();
  await panel.run("Judge all tests", /Wrong answer.*70 of 100 points.*also printed debug/s);
  assert.match(await panel.judge.locator("details").first().innerText(), /^✗ Group 2.*?\n+✗/s);
  assert.is(await ui.input(), before, "judging leaves the input alone");
  await panel.judge.locator(".case.error").nth(1).click();
  await eventually(ui.input, /^1000\n/);
  for (const colorScheme of ["light", "dark"]) {
    await ui.page.emulateMedia({ colorScheme });
    await assertNoViolations(ui);
  }
  await ui.page.setViewportSize({ width: 320, height: 640 });
  await assertNoViolations(ui);
  await ui.page.reload();
  await eventually(panel.text, /Best so far: 100 of 100 points/);
});

test("a bug is found, drawn and kept as a test, and its verdict goes when the program is mended", async ({ open }) => {
  const { panel, ...ui } = await openSolve(open, "motested", "javascript");
  await panel.write(WRONG);
  await panel.run("Find my bug", /Wrong answer/);
  const input = await ui.input();
  assert.equal([input.split("\n")[0], await panel.listing("Input")], ["2", input.trim()]);
  assert.is(await panel.listing("Right answer"), (await builtInTasks.motested.solve(input)).output.trim());
  assert.is.not(await panel.listing("My output"), await panel.listing("Right answer"));
  await eventually(() => shownWrong(ui), 1);
  await panel.press("Keep as my own test");

  await panel.write(RIGHT);
  await panel.run("Try on the input", /Accepted/);
  assert.match(await panel.text(), /My own tests\s+1 of 1 passed/);
  assert.is(await shownWrong(ui), 0);

  await ui.page.reload();
  await setInput(ui, "1\n5 5\n");
  await panel.write(WRONG);
  await panel.run("Try on the input", /Accepted.*1 of your own tests fails/s);
  await panel.press("Remove My test 1");
  assert.not.match(await panel.text(), "My own tests");
});

test("the program gets loose input in the contest's form, and bad input is refused", async ({ open }) => {
  const { panel, ...ui } = await openSolve(open, "motested", "javascript");
  await panel.write(RIGHT);
  await setInput(ui, "2   +1\t−2 3\n\n4");
  await panel.run("Try on the input", /Accepted/);
  assert.equal([await panel.listing("Input"), await panel.listing("My output")], ["2\n1 -2\n3 4", "1 -2"]);
  await setInput(ui, "2\n0 0\n");
  await panel.run("Try on the input", /input is not valid.*end of the text/);
});

test("a double click starts one run, another task's run waits and says so, and Stop stops", async ({ open }) => {
  const { page } = await open("two");
  const [first, second] = [0, 1].map((index) => panelOf(page.locator("nio-task").nth(index)));
  await page.locator("nio-task").last().scrollIntoViewIfNeeded();
  await second.choose("javascript");
  await second.write("console.log(1)");
  await first.choose("python");
  await page.route(/python-/, () => {}); // so that the first run lasts until it is stopped
  await first.button("Try on the input").dblclick();
  await eventually(first.text, /Downloading/);
  await second.press("Try on the input");
  await eventually(second.text, /Waiting for another program/);
  await first.run("Stop", /Stopped/);
  await eventually(second.status, /Wrong answer/);
});

test("while the answer is hidden, no result shows it", async ({ open }) => {
  const { page } = await open("practice");
  const element = page.locator("nio-task");
  const panel = panelOf(element);
  await setInput({ element }, `2 37\n${"0 1\n".repeat(37)}`);
  await panel.choose("javascript");
  await panel.write("console.log(5)");
  await panel.run("Try on the input", /Wrong answer/);
  assert.not.match(await panel.status(), /37(?! ms)/);
  assert.match(await panel.listing("Right answer"), "hidden");
  assert.not.match((await element.evaluate((task) => task.judge({ action: "input" }))).message, "37");
});

test("element.judge() waits for the task, gives the detail and leaves the draft alone", async ({ open }) => {
  const { page } = await open("one");
  const judge = (request) =>
    page.locator("nio-task").evaluate((element, asked) => element.judge(asked).catch(String), request);
  const crash = await judge({ source: "\nnull.x", language: "javascript", action: "input" });
  assert.equal([crash.verdict, crash.line, crash.source, crash.points], ["run-time-error", 2, "\nnull.x", undefined]);
  assert.match(crash.message, /^Run-time error\. Line 2: /);
  const mistake = await judge({ source: "\n\nlet 5;", language: "javascript" });
  assert.equal([mistake.action, mistake.verdict, mistake.line], ["tests", "compile-error", 3]);
  assert.match(await judge({ source: "", language: "java" }), /RangeError.*cpp, c, python, javascript/);
  assert.not.match(await page.evaluate(() => JSON.stringify(localStorage)), /null\.x|let 5/);
});

test("after a time-out, what was printed is shown, and the growth is plotted", async ({ open }) => {
  const { panel, ...ui } = await openSolve(open, "stigespill", "javascript");
  await panel.write(
    'console.log("start");\nif (Number(require("fs").readFileSync(0, "utf8").split(/\\s+/)[1]) > 1) for (;;);',
  );
  await panel.run("Try on the input", /Time limit exceeded/);
  assert.is(await panel.listing("My output"), "start");
  await panel.press("Why is it slow?");
  await eventually(panel.text, /looks like an endless loop/);
  assert.is(await panel.judge.getByRole("img", { name: /time against/ }).count(), 1);
  await assertNoViolations(ui);
});

test("C starts to load at the first keystroke, and its faults are marked on their lines", async ({ open }) => {
  const { panel, ...ui } = await openSolve(open, "motested", "c");
  await eventually(panel.text, /downloads \d+ MB/);
  assert.is(await ui.page.locator("iframe").count(), 0);
  await Promise.all([ui.page.waitForRequest(/runtimes\/clang/), panel.write("int main() {\n  return missing;\n}")]);
  await panel.editor.press("ControlOrMeta+Enter");
  await eventually(panel.status, /Compile error\s+Line 2: .*missing/);
  assert.is(await ui.element.locator(".cm-problem").innerText(), "  return missing;");

  await panel.write(`#include <stdio.h>
int seen[3];
int main() {
  int count;
  scanf("%d", &count);
  seen[count] = 1;
  puts("-1 -1");
}`);
  assert.is(await ui.element.locator(".cm-problem").count(), 0);
  await panel.run("Try on the input", /Run-time error.*MB.*Line 6: index 6 is outside an array of 3.*may or may not/s);
  assert.is(await ui.element.locator(".cm-problem").innerText(), "  seen[count] = 1;");
  await assertNoViolations(ui);
});

test.run();
