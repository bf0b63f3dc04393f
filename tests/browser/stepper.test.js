// Stepping through one's own Python. The tests share a page, as starting Python takes seconds.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { launchChromium } from "../support/browsers.js";
import { runtimePages } from "../support/judge.js";
import { controlsOf, eventually, serveDist } from "../support/page.js";
import { panelOf } from "../support/program-panel.js";

const INPUT = "2\n1 5\n3 4\n";
const errors = [];
let server, browser, ui, panel, stepper;

test.before(async () => {
  [server, browser] = await Promise.all([serveDist(await runtimePages()), launchChromium()]);
  const page = await browser.newPage({ viewport: { width: 1366, height: 680 }, locale: "en-GB" });
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.goto(`${server.url}#task=motested&mode=solve`);
  ui = controlsOf(page);
  panel = panelOf(ui.element);
  stepper = ui.element.getByRole("region", { name: "Your program, step by step" });
  await panel.choose("python");
  await ui.element.evaluate((element, input) => Object.assign(element, { input }), INPUT);
});
test.after(async () => {
  await browser.close();
  server.close();
});

const slider = () => stepper.getByRole("slider");
const caption = () => stepper.locator(".caption").innerText();
const texts = async (selector) =>
  (await stepper.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
const litLine = () => panel.judge.locator(".cm-step, .cm-problem").allInnerTexts();

async function stepThrough(source) {
  await panel.write(source);
  await stepper.waitFor({ state: "detached" });
  await panel.press("Step through");
  await stepper.waitFor();
}

async function seek(step) {
  await slider().fill(String(step));
  await eventually(() => slider().getAttribute("aria-valuetext"), new RegExp(`^${step} of`));
}

/** It draws in a microtask, so the page can go through all the steps by itself. */
const captions = () =>
  slider().evaluate(async (range) => {
    const all = [];
    for (let step = 0; step <= range.max; step++) {
      range.value = step;
      range.dispatchEvent(new Event("input"));
      await new Promise((resolve) => setTimeout(resolve));
      all.push(range.closest("section").querySelector(".caption").textContent);
    }
    return all.slice(1);
  });

test("each step says what its line did", async () => {
  await stepThrough(`n = int(input())
def double(x):
    return 2 * x
sums = [0 for _ in
        range(n)]
for i in range(n):
    if i == 1:
        break
    sums[i] = double(3)
try:
    sums.remove(9)
except ValueError:
    print(sums)`);
  assert.equal(await captions(), [
    "Line 1: it reads 2. n is now 2.",
    "Line 2: this defines something to use later.",
    "Line 4: sums now has 2 elements.",
    "Line 6: i is now 0.",
    "Line 7: the condition is false.",
    "Line 2: the program calls double(3).",
    "Line 3: the function double returns 6.",
    "Line 9: sums[0] goes from 0 to 6.",
    "Line 6: i goes from 0 to 1.",
    "Line 7: the condition is true.",
    "Line 8: the program leaves the loop.",
    "Line 10: nothing that is shown changes.",
    "Line 11: an error occurs: ValueError.",
    "Line 12: nothing that is shown changes.",
    "Line 13: it prints [6, 0].",
    "The program has ended.",
  ]);
});

test("the keys go forwards and backwards, with the line, the change, the calls and the output", async () => {
  await stepThrough(`def fill(table, r):
    table[r][1] = 7
    print("filled")
grid = [[0, 0], [0, 0]]
fill(grid, 1)`);
  for (let step = 0; step < 4; step++) await ui.page.keyboard.press("ArrowRight");
  await eventually(litLine, ["    table[r][1] = 7"]);
  assert.equal(await texts(".call h3"), ["fill()", "Main program waits on line 5"]);
  assert.equal(await texts(".running td.cell"), ["0", "0", "0", "7 (changed)"]);
  assert.equal(await texts(".running .pointer"), ["r=1"]);
  await ui.page.keyboard.press("ArrowRight");
  await eventually(() => panel.listing("Output so far"), "filled\n");
  await ui.page.keyboard.press("ArrowLeft");
  await ui.page.keyboard.press("ArrowLeft");
  await eventually(() => texts(".running td.cell"), ["0", "0", "0", "0"]);
  assert.is(await panel.listing("Output so far"), "(nothing)");
  await ui.page.keyboard.press("Escape");
  await stepper.waitFor({ state: "detached" });
  await eventually(() => panel.judge.locator(":focus").allInnerTexts(), ["Step through"]);
  assert.equal(await litLine(), []);
});

test("a crash opens on its line with its variables, also far past the cut", async () => {
  await stepThrough(
    "def main():\n    a = [4, 5]\n    for i in range(99999):\n        j = i // 20000\n        a[j] += 0\nmain()",
  );
  assert.match(await caption(), /^Line 5: index 2 is outside a, which has 2 elements/);
  await eventually(litLine, ["        a[j] += 0"]);
  assert.equal(await texts(".running .scalars .cell"), ["40000", "2"]);
  assert.match(await stepper.innerText(), "cut after 5,000 steps");
});

test("an endless loop and an endless recursion can both be stepped", async () => {
  await stepThrough("n = 0\nwhile True: n += 1");
  await stepper.getByRole("button", { name: "Last step" }).click();
  await eventually(caption, /^Line 2: the program was still running here/);
  await stepThrough("def f(n):\n    return f(n + 1)\nf(0)");
  assert.match(await caption(), /^Line 2: the recursion went past/);
  assert.is(await stepper.locator(".call").count(), 9);
  assert.match(await stepper.innerText(), /[\d,]{3,5} more calls/);
});

test("huge, circular and odd values are bounded, stay text, and run none of the program's code", async () => {
  await stepThrough(`class Loud:
    def __init__(self): self.me = self
    def __repr__(self): print("repr")
loud, big, text = Loud(), 7 ** 99999, "<b>\`" * 99999
row, grid = [0] * 10**6, [[1] * 999] * 999
ring = {"x": {1}}; ring["ring"] = ring`);
  await seek(Number(await slider().getAttribute("max")));
  const shown = await stepper.innerText();
  for (const part of ["+999,900 more", "+969 more rows", "≈ 2**280733", "'<b>`<b>`", "Loud(me=Loud("])
    assert.match(shown, part);
  assert.is(await stepper.locator(".cell").count(), 2 + 1 + 100 + 900 + 2);
  assert.is(await panel.listing("Output so far"), "(nothing)");
});

test("Find my bug's input is stepped with its picture beside it", async () => {
  await panel.write("n = int(input())\nprint(input())");
  await panel.run("Find my bug", /Wrong answer/);
  await panel.judge.locator(".results").getByRole("button", { name: /^Step/ }).click();
  await stepper.waitFor();
  await ui.viewport.waitFor();
  const input = await ui.input();
  assert.is.not(input, INPUT);
  assert.is(await stepper.locator(".streams i").textContent(), input);
});

test("it has no axe finding and needs no sideways scrolling at 320 px, light and dark", async () => {
  await stepThrough('seen = {"a": 1}\ngrid = [[0] * 20] * 2\nrow, i = [1, 2], 0\ni += 1; row[i] = 5; print(i)');
  await seek(4);
  await ui.page.setViewportSize({ width: 320, height: 700 });
  for (const colorScheme of ["light", "dark"]) {
    await ui.page.emulateMedia({ colorScheme });
    await ui.element.locator(`.${colorScheme}`).first().waitFor();
    await assertNoViolations(ui);
  }
  assert.is(await ui.page.evaluate(() => document.documentElement.scrollWidth), 320);
  assert.equal(errors, []);
});

test.run();
